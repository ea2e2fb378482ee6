"""Writes puzzles as whatever a file's name asks for: paper, a web page or a 3D model."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from starbattle3d.drawing import Showing, draw
from starbattle3d.errors import InputError
from starbattle3d.exporting import paper
from starbattle3d.exporting.html import page_of
from starbattle3d.exporting.html.addresses import numbers_in
from starbattle3d.exporting.paper.saving import SUFFIXES, check_flood_fill
from starbattle3d.formats.files import check_not_an_input, write_atomically
from starbattle3d.games import Puzzle
from starbattle3d.games.within_budget import verdict_on
from starbattle3d.solving import DOUBTS, Position
from starbattle3d.support.budget import Budget
from starbattle3d.support.wording import listed

_PAGE, _MODEL = (".html", ".htm"), ".glb"


class Exported(NamedTuple):
    paths: list[Path]
    warnings: list[str]


def check_request(path: Path, printing: paper.Printing) -> None:
    suffix = path.suffix.lower()
    if suffix not in (*SUFFIXES, *_PAGE, _MODEL):
        endings = listed([*SUFFIXES, _PAGE[0], _MODEL], "or")
        raise InputError(f"cannot tell the format of {path}: its name must end in {endings}")
    printing.check()
    check_flood_fill(path, printing.flood_fill)
    if printing.bare and suffix not in SUFFIXES:
        endings = listed(SUFFIXES, "or")
        raise InputError(f"a bare board is a picture, so the file's name must end in {endings}")
    if suffix in _PAGE and (printing.solution or printing.answers):
        raise InputError("a web page is for playing, so it cannot show the solution")


def export(
    puzzles: Sequence[Puzzle],
    path: Path,
    printing: paper.Printing,
    hints: bool = True,
    inputs: Iterable[Path] = (),
) -> Exported:
    check_request(path, printing)
    if path.suffix.lower() in SUFFIXES:
        document = paper.compose(puzzles, printing)
        return Exported(paper.save(document, path, inputs), document.warnings)
    check_not_an_input([path], inputs)
    if path.suffix.lower() == _MODEL:
        content, warnings = _model(puzzles, printing.solution)
    else:
        page, warnings = page_of(puzzles, hints=hints, earlier=numbers_in(path))
        content = page.encode()
    write_atomically(path, content)
    return Exported([path], warnings)


def _model(puzzles: Sequence[Puzzle], solution: bool) -> tuple[bytes, list[str]]:
    from starbattle3d.exporting.glb import glb_of

    if len(puzzles) != 1:
        raise InputError(f"a 3D model holds one puzzle, not {len(puzzles)}")
    verdict = verdict_on(puzzles[0], Budget())
    shown = Position(next(iter(verdict.solutions), 0) * solution)
    doubt = [] if verdict.status == "unique" else [f"the puzzle {DOUBTS[verdict.status]}"]
    return glb_of(draw(puzzles[0], Showing(shown, still=True))), doubt
