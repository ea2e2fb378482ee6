import inspect
import json
import re

import numpy as np
import pytest

import starbattle3d
from starbattle3d.cli import main
from starbattle3d.solving import decide
from starbattle3d.support.budget import Budget, checkpoint
from tests.support import ROOT, SAMPLES, SMALL_LINK, SMALL_STARS

RELIED_ON = {"Puzzle": ("game", "title", "author", "difficulty", "board"), "Board": ("cells",)}


def test_the_manual_s_examples_run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    examples = re.findall(r"```python\n(.*?)```", (ROOT / "docs" / "api.md").read_text(), re.S)
    names = {}
    for example in examples:
        exec(example, names)
    assert "<svg" in (tmp_path / "cube.svg").read_text()
    assert decide(names["puzzle"].model(), Budget()).status == "unique"
    assert max(map(len, names["board"].neighbours)) == 6, "a brick meets two in each next course"


def test_polygons_give_the_same_board_as_a_builder():
    squares = [
        [(x, -y), (x + 1, -y), (x + 1, -y - 1), (x, -y - 1)] for y in range(8) for x in range(8)
    ]
    ours, built = starbattle3d.board_from_polygons(squares), starbattle3d.make_board("square-8")
    assert ours.touching == built.touching
    assert {frozenset(line.cells) for line in ours.lines} == {
        frozenset(line.cells) for line in built.lines
    }


@pytest.mark.parametrize(
    ("polygons", "lines", "message"),
    [
        ([], None, "no faces"),
        ([[(0, 0), (1, 0), (2, 0)]], None, "degenerate"),
        ([[(0, 0), (1, 0), (0, 1)]], [[0, 1]], "cell 1"),
    ],
)
def test_bad_polygons(polygons, lines, message):
    with pytest.raises(starbattle3d.PuzzleError, match=message):
        starbattle3d.board_from_polygons(polygons, lines)


def test_solve_and_grade():
    puzzle = starbattle3d.load(SMALL_LINK)
    found = starbattle3d.solve(puzzle)
    assert (found.status, found.pieces, found.rival) == ("unique", {"stars": SMALL_STARS}, None)
    graded = starbattle3d.grade(puzzle)
    assert (graded.status, graded.difficulty) == ("solved", "easy")
    assert starbattle3d.grade(puzzle, timeout=0).status == "timeout"
    impossible = starbattle3d.load("starbattle/4/3/1/aid0")
    assert starbattle3d.solve(impossible).status == starbattle3d.grade(impossible).status == "none"
    loose = starbattle3d.load("..\n..")
    assert starbattle3d.solve(loose).rival not in (None, starbattle3d.solve(loose).pieces)
    assert starbattle3d.grade(loose).status == "stuck"


def test_a_seed_fixes_the_puzzle_and_wrong_types_are_named():
    board = starbattle3d.make_board("square-8")
    made = [starbattle3d.generate("akari", board, seed=s) for s in (3, np.int64(3), None, None)]
    assert [made.count(puzzle) for puzzle in made] == [2, 2, 1, 1]
    with pytest.raises(TypeError, match="make_board"):
        starbattle3d.generate("akari", "square-8")
    with pytest.raises(starbattle3d.OutOfTimeError):
        starbattle3d.generate("akari", board, timeout=0)


def test_a_page_can_be_exported_without_its_answer(tmp_path):
    ours, full, commands = (tmp_path / f"{name}.html" for name in ("ours", "full", "commands"))
    starbattle3d.export(starbattle3d.load(SMALL_LINK), ours, hints=False)
    starbattle3d.export(starbattle3d.load(SMALL_LINK), full)
    main(["export", SMALL_LINK, "--no-hints", "-o", str(commands)])
    assert ours.read_bytes() == commands.read_bytes() != full.read_bytes()


def test_load_never_drops_a_puzzle():
    two = f"{SMALL_LINK}\n{SMALL_LINK}"
    assert len(starbattle3d.load_all(two)) == 2
    with pytest.raises(starbattle3d.PuzzleError, match="holds 2 puzzles"):
        starbattle3d.load(two)


def test_load_takes_what_the_source_does_not_say():
    grid = "AABBB\nCCBBB\nCCDDB\nCEEDB\nEEEEB"
    assert starbattle3d.solve(starbattle3d.load(grid, stars=2)).status == "none"
    with pytest.warns(UserWarning, match="with 1 it has one solution"):
        assert starbattle3d.load(grid) == starbattle3d.load(SMALL_LINK)


def public_surface(capsys):
    """Each public name and parameter, and each command, flag and JSON field, as a line."""
    lines = set()
    for name in starbattle3d.__all__:
        value = getattr(starbattle3d, name)
        fields = RELIED_ON.get(name) or getattr(value, "__dataclass_fields__", ())
        assert all(hasattr(value, f) or f in value.__annotations__ for f in fields)
        lines |= {name, *(f"{name}.{field}" for field in fields)}
        for place, p in enumerate(
            inspect.signature(value).parameters.values() if inspect.isfunction(value) else ()
        ):
            default = "" if p.default is p.empty else f"={p.default!r}"
            lines.add(f"{name}({'*' if p.kind is p.KEYWORD_ONLY else place}: {p.name}{default})")
    main(["--help"])
    for command in re.findall(r"^│ ([a-z]+) ", capsys.readouterr().out, re.M):
        main([command, "--help"])
        flags = re.findall(r"(?<![\w-])--?[a-z][a-z-]*", capsys.readouterr().out)
        lines |= {f"$ {command}", *(f"$ {command} {flag}" for flag in flags)}
    for command in "list", "geometries":
        lines |= json_fields(capsys, command)
    for name in "cube-4-001", "moonlight-001", "akari-square-7-001":
        for command in "info", "solve", "grade":
            lines |= json_fields(capsys, command, name)
    return lines | json_fields(capsys, "generate", "akari", "--size", "4", "-o", "new")


def json_fields(capsys, command, *arguments):
    def paths(value, path):
        if isinstance(value, dict):
            for key, inner in value.items():
                yield f"{path}.{key}"
                yield from paths(inner, f"{path}.{key}")
        elif isinstance(value, list) and value:
            yield from paths(value[0], path)

    main([command, *arguments, "--json"])
    return set(paths(json.loads(capsys.readouterr().out.splitlines()[0]), f"$ {command} --json "))


def test_nothing_public_goes_or_comes_unnoticed(capsys, monkeypatch, tmp_path):
    """Programs depend on every line of the sample, so a loss needs an upgrade step."""
    monkeypatch.setenv("COLUMNS", "300")
    monkeypatch.chdir(tmp_path)
    assert public_surface(capsys) == set((SAMPLES / "public.txt").read_text().splitlines())


def test_every_option_that_the_manual_shows_exists():
    shown = re.findall(r"(?<![\w-])--[a-z][a-z-]*", (ROOT / "docs" / "command-line.md").read_text())
    assert shown
    assert set(shown) <= {"--help", "--version", *(SAMPLES / "public.txt").read_text().split()}


@pytest.mark.parametrize(("function", "part"), [("solve", "model"), ("grade", "ladder")])
def test_the_timeout_covers_the_preparation_too(monkeypatch, function, part):
    def prepare(_):
        checkpoint()
        pytest.fail("no budget is in force")

    puzzle = starbattle3d.load("cube-4-001")
    monkeypatch.setattr(type(puzzle), part, prepare)
    assert getattr(starbattle3d, function)(puzzle, timeout=0).status == "timeout"
