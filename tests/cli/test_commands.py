import dataclasses
import json
import sys
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from starbattle3d.drawing import palette
from starbattle3d.formats import to_native
from tests.support import (
    NO_DISPLAY,
    ROWS_AS_REGIONS,
    SMALL_LINK,
    SMALL_STARS,
    SMALL_TEXT,
    read_one,
    run_program,
    start_xvfb,
)


def test_list_and_geometries(run):
    entries, boards = run("list", "--json").records, run("geometries", "--json").records
    assert set(entries[0]) >= {"id", "game", "geometry", "difficulty"}
    assert {entry["geometry"] for entry in entries} >= {board["name"] for board in boards}
    cube = next(board for board in boards if board["name"] == "cube-4")
    assert (cube["cells"], cube["lines"], cube["stars"]) == (96, 12, [1, 2, 3])
    assert "star-battle" in cube["games"]
    assert "mobius-18-001" in run("list").out
    assert "lines=belts|layers" in run("geometries").out


def test_info_is_enough_to_check_a_solution(run):
    (info,) = run("info", "mobius-18-001", "--json").records
    stars = run("solve", "mobius-18-001", "--json").records[0]["solution"]["stars"]
    for unit in info["lines"] + info["regions"]:
        assert unit["min"] <= len(set(unit["cells"]) & set(stars)) <= unit["max"]
    vertices = [vertex for star in stars for vertex in info["cells"][star]]
    assert len(vertices) == len(set(vertices)) == 4 * 18


def test_solve_draws_a_plain_grid_only_for_a_terminal(run, monkeypatch):
    assert run("solve", SMALL_LINK).out.splitlines()[1:] == ["  stars: 1 9 12 15 23"]
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    rows = [row.strip() for row in run("solve", SMALL_LINK).out.splitlines()[2:]]
    assert rows == [". * . . .", ". . . . *", ". . * . .", "* . . . .", ". . . * ."]
    rows = run("solve", "moonlight-001").out.splitlines()[3:]
    assert [(row.count("*"), row.count("o")) for row in rows] == [(1, 1)] * 6
    assert len(run("solve", "cube-4-001").out.splitlines()) == 2


def test_a_folder_is_refused_with_a_name_that_works(run, tmp_path):
    (tmp_path / "one.json").write_text(to_native(read_one(SMALL_TEXT)))
    refused = run("solve", tmp_path)
    assert refused.status == 2
    assert run("solve", refused.err.partition("such as ")[2].strip()).status == 0


def test_solve_answers_in_order_and_goes_on_past_bad_input(run):
    outcome = run(
        "solve", SMALL_LINK, "nothing.json", ROWS_AS_REGIONS, "starbattle/4/3/1/aid0", "--json"
    )
    unique, bad, multiple, none = outcome.records
    assert (unique["status"], unique["solution"]) == ("unique", {"stars": SMALL_STARS})
    assert "no such file" in bad["error"]
    assert multiple["status"] == "multiple"
    assert {tuple(multiple[k]["stars"]) for k in ("solution", "second_solution")} == {
        (1, 7, 8, 14),
        (2, 4, 11, 13),
    }
    assert (none["status"], none["solution"], outcome.status) == ("none", None, 2)


def test_exit_status(run):
    assert run("solve", SMALL_TEXT).status == 0
    assert run("solve", ROWS_AS_REGIONS).status == 1
    late = run("solve", "square-14-001", "--timeout", "1e-9", "--json")
    assert (late.status, late.records[0]["status"]) == (1, "timeout")


def test_standard_input():
    result = run_program("solve", "-", "--json", input=f"{SMALL_TEXT}\n\n{SMALL_LINK}\n")
    assert [json.loads(line)["status"] for line in result.stdout.splitlines()] == ["unique"] * 2


def test_generate_is_the_same_whatever_the_jobs(run, tmp_path):
    made = []
    for jobs in 1, 2:
        folder = tmp_path / str(jobs)
        options = "--geometry", "square:size=7", "--seed", 4, "--count", 3, "--jobs", jobs
        assert run("generate", "star-battle", *options, "-o", folder).status == 0
        made.append({path.name: path.read_text() for path in folder.iterdir()})
    assert made[0] == made[1]
    assert len(set(made[0].values())) == 3
    assert run("solve", *folder.iterdir()).status == 0


def test_generate_overwrites_nothing(run, tmp_path):
    command = "generate", "star-battle", "--geometry", "square-8", "--seed", 1, "-o", tmp_path
    run(*command)
    (first,) = tmp_path.iterdir()
    first.write_text("my own changes")
    run(*command)
    assert first.read_text() == "my own changes"
    assert len(list(tmp_path.iterdir())) == 2


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("slove x", "slove"),
        ("solve", "at least one puzzle"),
        ("solve cube-4-01", "Did you mean cube-4-0"),
        ("solve --jsn cube-4-001", "unknown option --jsn"),
        ("solve .", "this is a folder"),
        ("solve cube-4-001 --timeout 0", "more than 0"),
        ("solve cube-4-001 --game chess", "no game named"),
        ("generate star-battle --rows 6 --columns 7 --stars 1 -o unused", "nearest size"),
        ("generate star-battle --geometry cube-4 --stars 0 -o unused", "number of stars"),
        ("generate star-battle --geometry cube-4", "--output"),
        ("screenshot cube-4-001 -o cube.jpg", ".png"),
        ("screenshot torus-10-001 --view hemispheres -o unused.png", "use net or solid"),
        ("screenshot square-6-001 --view net -o unused.png", "it is flat"),
        ("play missing.json", "no such file"),
    ],
)
def test_mistakes_get_a_message(run, arguments, message):
    outcome = run(*arguments.split())
    assert outcome.status == 2
    assert message in outcome.err


def test_a_title_stays_text(run):
    puzzle = dataclasses.replace(read_one(SMALL_TEXT), title="[red]x\x1b[2J")
    assert "[red]x [2J\n" in run("info", to_native(puzzle)).out


def test_commands_that_draw_nothing_load_neither_qt_nor_vtk(tmp_path):
    code = f"""
import sys
from starbattle3d.cli import main
for command in "list", "geometries", "info cube-4-001", "solve cube-4-001", "--help":
    assert main(command.split()) == 0
assert main(["generate", "star-battle", "--geometry", "square-8", "-o", {str(tmp_path)!r}]) == 0
sys.exit(sorted({{"PySide6", "vtkmodules", "pyvista"}} & set(sys.modules)) or 0)
"""
    result = run_program(python=("-c", code))
    assert result.returncode == 0, result.stderr


def test_screenshot_needs_no_display(tmp_path):
    path = tmp_path / "torus.png"
    result = run_program("screenshot", "torus-10-001", "--solution", "-o", path, env=NO_DISPLAY)
    assert (result.returncode, result.stderr) == (0, "")
    pixels = np.array(Image.open(path).convert("RGB"))
    assert pixels.shape == (900, 1200, 3)
    assert all(
        (pixels == colour).all(axis=-1).sum() > 1000 for colour in (palette.GOLD, palette.INK)
    )


def refusal(*arguments, **options):
    result = run_program(*arguments, **options)
    assert result.returncode == 2, result.stderr
    assert "Traceback" not in result.stderr
    return result.stderr


def fallback(*arguments, env):
    """`true` stands in for the browser."""
    result = run_program(*arguments, env={"BROWSER": "true"} | env)
    assert result.returncode == 0, result.stderr
    assert Path(result.stdout.strip()).read_bytes().startswith(b"<!doctype html>")
    return result.stderr


def test_no_display():
    message = fallback(env=NO_DISPLAY | {"BROWSER": None})
    assert "there is no display" in message
    assert "open that file" in message


def test_a_display_without_opengl():
    env = NO_DISPLAY | {"DISPLAY": start_xvfb("-extension", "GLX"), "QT_XCB_GL_INTEGRATION": "none"}
    assert "OpenGL 3.2 is not available" in fallback("play", "cube-4-001", env=env)


def test_a_qt_platform_that_cannot_start():
    env = NO_DISPLAY | {"DISPLAY": start_xvfb(), "QT_QPA_PLATFORM": "nonesuch"}
    message = fallback("play", "cube-4-001", env=env)
    assert "nonesuch" in message
    assert "unset QT_QPA_PLATFORM" in message


def test_a_wayland_session_that_has_ended(tmp_path):
    env = NO_DISPLAY | {"WAYLAND_DISPLAY": "gone", "XDG_RUNTIME_DIR": str(tmp_path)}
    assert "Qt does not start" in refusal("edit", env=env)


def test_a_broken_library_that_only_qt_asks_for(tmp_path):
    (tmp_path / "libQt6XcbQpa.so.6").write_text("not a library")
    env = NO_DISPLAY | {"DISPLAY": start_xvfb(), "LD_LIBRARY_PATH": str(tmp_path)}
    message = refusal("edit", env=env)
    assert "libQt6XcbQpa.so.6" in message
    assert "unset LD_LIBRARY_PATH" in message


@pytest.mark.parametrize("arguments", [["edit"], ["screenshot", "cube-4-001", "-o", "unused.png"]])
def test_a_missing_library_is_named(tmp_path, arguments):
    (tmp_path / "libEGL.so.1").write_text("not a library")
    assert "apt-get install libegl1" in refusal(*arguments, env={"LD_LIBRARY_PATH": str(tmp_path)})
