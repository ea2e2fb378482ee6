"""The command line among other processes: pipes, signals and its own workers."""

import contextlib
import errno
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from tests.support import ROOT, ROWS_AS_REGIONS, SMALL_TEXT

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="it reads /proc")
# The number of jobs is never more than the cores, and these tests need two.
PROGRAM = (
    "import os, sys; os.cpu_count = lambda: 2; from starbattle3d.cli import main; sys.exit(main())"
)


@contextlib.contextmanager
def started(*arguments, code=PROGRAM, **streams):
    with subprocess.Popen(
        [sys.executable, "-c", code, *map(str, arguments)],
        cwd=ROOT,
        text=True,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        **{"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | streams,
    ) as program:
        try:
            yield program
        finally:
            program.kill()


def batch(folder, count, size=6):
    return started(
        "generate", "star-battle", "--size", size, "--seed", 1, "--count", count, "-o", folder
    )


def workers_of(program):
    while True:
        found = []
        for stat in Path("/proc").glob("[0-9]*/stat"):
            with contextlib.suppress(OSError):
                if int(stat.read_text().rpartition(")")[2].split()[1]) == program.pid:
                    found.append(int(stat.parent.name))
        if len(found) == 2:
            return found
        assert program.poll() is None
        time.sleep(0.01)


@pytest.fixture
def closed_pipe():
    reader, writer = os.pipe()
    os.close(reader)
    yield writer
    os.close(writer)


def test_a_batch_is_finished_though_nobody_reads_the_names(tmp_path, closed_pipe):
    command = "generate", "star-battle", "--size", 6, "--count", 5, "--jobs", 1, "-o", tmp_path
    with started(*command, stdout=closed_pipe) as program:
        assert (program.communicate(timeout=60)[1], program.returncode) == ("", 0)
    assert len(list(tmp_path.glob("*.json"))) == 5


def test_a_closed_pipe_does_not_hide_a_failure(tmp_path, closed_pipe):
    for command, status in [
        (("solve", ROWS_AS_REGIONS), 1),
        (("convert", "missing.json", SMALL_TEXT, "--to", "grid"), 2),
        (("export", "missing.json", SMALL_TEXT, "-o", tmp_path / "sheet.svg"), 2),
    ]:
        with started(*command, stdout=closed_pipe, stderr=closed_pipe) as program:
            assert program.wait(60) == status
    assert not (tmp_path / "sheet.svg").exists()


@pytest.mark.parametrize(("platform", "status"), [("win32", 0), ("linux", 2)])
def test_windows_calls_a_closed_pipe_an_invalid_argument(run, monkeypatch, platform, status):
    def refuse(*_):
        monkeypatch.setattr(sys, "platform", platform)
        raise OSError(errno.EINVAL, "Invalid argument")

    monkeypatch.setattr("starbattle3d.cli.arguments.say", refuse)
    assert run("solve", SMALL_TEXT).status == status


def test_a_batch_outlives_a_worker(tmp_path):
    with batch(tmp_path, 12) as program:
        os.kill(workers_of(program)[0], signal.SIGKILL)
        assert (program.communicate(timeout=60)[1], program.returncode) == ("", 0)
    assert len(list(tmp_path.glob("*.json"))) == 12


@pytest.mark.parametrize("ending", [signal.SIGTERM, signal.SIGKILL])
def test_no_worker_outlives_the_program(tmp_path, ending):
    with batch(tmp_path, 10**6) as program:
        program.stdout.readline()
        workers_of(program)
        program.send_signal(ending)
        # The workers share its standard error, which ends only when they all have.
        assert (program.communicate(timeout=30)[1], program.returncode) == ("", -ending)


def test_many_ctrl_cs_are_quiet_even_while_the_workers_start(tmp_path):
    with batch(tmp_path, 10**6) as program:
        workers_of(program)
        while program.poll() is None:
            os.killpg(program.pid, signal.SIGINT)
            time.sleep(0.001)
        assert program.communicate(timeout=30)[1] == ""
        assert program.returncode in (130, -signal.SIGINT)


def test_a_pattern_stands_for_its_files(run, tmp_path):
    folder = tmp_path / "mine [new]"
    folder.mkdir()
    for name in "b.txt", "a.txt", "c.svg":
        (folder / name).write_text(SMALL_TEXT)
    records = run("solve", folder / "*.txt", "--json").records
    assert [Path(record["source"]).name for record in records] == ["a.txt", "b.txt"]
    assert run("convert", folder / "?.txt", "--to", "puzzlink").out.count("puzz.link") == 2
    assert "one of the inputs" in run("export", folder / "*", "-o", folder / "c.svg").err
    assert "no such file" in run("solve", folder / "*.json").err
    (folder / "*.txt").write_text(ROWS_AS_REGIONS)
    assert [r["status"] for r in run("solve", folder / "*.txt", "--json").records] == ["multiple"]
