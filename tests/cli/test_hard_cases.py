import subprocess
import sys
import tracemalloc
from pathlib import Path

import pytest

from starbattle3d.solving import Position
from tests.support import ROOT, SMALL_TEXT, read_one, run_program


def test_no_output_replaces_its_input(run, tmp_path):
    picture, sheet = tmp_path / "odd.png", tmp_path / "odd.svg"
    for path in picture, sheet:
        path.write_text(SMALL_TEXT)
    assert "one of the inputs" in run("screenshot", picture, "-o", picture).err
    with sheet.open() as stream:
        assert "one of the inputs" in run_program("export", "-", "-o", sheet, stdin=stream).stderr
    assert picture.read_text() == sheet.read_text() == SMALL_TEXT


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="it needs Linux")
@pytest.mark.parametrize(
    ("tail", "cause"),
    [("list >/dev/full", "No space"), ("solve - <&-", "is closed"), ("list >&-", "is closed")],
)
def test_a_stream_that_cannot_be_used(tail, cause):
    command = f"{sys.executable} -m starbattle3d {tail}"
    result = subprocess.run(command, shell=True, capture_output=True, text=True, cwd=ROOT)
    assert (result.returncode, result.stderr.count("\n")) == (2, 1)
    assert cause in result.stderr


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--size 6 --subdivide 2", "only a mesh"),
        ("--geometry square:size=6,size=7", "twice"),
        ("--size 1", "one cell"),
    ],
)
def test_orders_that_make_no_sense(run, tmp_path, options, cause):
    result = run("generate", "star-battle", *options.split(), "-o", tmp_path)
    assert result.status == 2
    assert cause in result.err


def test_a_large_moonlight_keeps_little_for_each_strip():
    rows = [["-"] * 60 for _ in range(60)]
    rows[30][30] = "9"
    ladder = read_one("60 60\n" + "\n".join(map(" ".join, rows))).ladder()
    tracemalloc.start()
    try:
        assert ladder.contradiction(Position()) is None
        assert tracemalloc.get_traced_memory()[1] < 30e6
    finally:
        tracemalloc.stop()
