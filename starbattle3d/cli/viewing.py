"""The `play`, `edit` and `screenshot` commands."""

import os
import sys
from pathlib import Path
from typing import Annotated

from cyclopts import Parameter, validators

from starbattle3d.cli.arguments import NO_FLAGS, ReadFlags, Source, Switch, files_of, one_puzzle
from starbattle3d.cli.exporting import report_export
from starbattle3d.cli.output import FINE, NEGATIVE, complain
from starbattle3d.drawing.camera.views import View, views_of
from starbattle3d.errors import InputError, SetupError
from starbattle3d.formats.files import check_not_an_input
from starbattle3d.formats.library import first_puzzle, library, numbered
from starbattle3d.games import Puzzle
from starbattle3d.games.within_budget import verdict_on
from starbattle3d.session.storage.store import default_folder
from starbattle3d.solving import Position
from starbattle3d.support.budget import Budget

_Pixels = Annotated[int, Parameter(validator=validators.Number(gte=16, lte=8000))]


def play(
    puzzle: Source = "",
    /,
    *,
    browser: Annotated[Switch, Parameter(help="Play in the web browser instead.")] = False,
    reading: ReadFlags = NO_FLAGS,
) -> None:
    """Open the window: on a puzzle, or on Home."""
    chosen = one_puzzle(puzzle, reading.options()) if puzzle else None
    if not browser:
        from starbattle3d import viewer

        try:
            viewer.open_window(chosen, files_of(puzzle))
            return
        except SetupError as error:
            complain(str(error))
            complain("writing a page to play in a web browser instead")
    _play_in_browser([chosen] if chosen else _one_of_each_game())


def _one_of_each_game() -> list[Puzzle]:
    first = first_puzzle()
    others = dict.fromkeys(entry.game for entry in library().values() if entry.game != first.game)
    return [first, *(numbered(game)[0].load() for game in others)]


def _play_in_browser(puzzles: list[Puzzle]) -> None:
    import webbrowser

    from starbattle3d.exporting import by_suffix, paper

    # A puzzle always gets the same path, since a browser may keep progress by file.
    name = puzzles[0].identity if len(puzzles) == 1 else "library"
    path = (default_folder() / "pages" / f"{name}.html").absolute()
    report_export(*by_suffix.export(puzzles, path, paper.Printing()))
    # Without a desktop, Python would start a text browser, which cannot show the page.
    on_desktop = any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")))
    if not ((on_desktop or sys.platform != "linux") and webbrowser.open(path.as_uri())):
        complain("no browser could be started here; open that file in one, on any computer")


def edit(
    puzzle: Source = "",
    /,
    *,
    geometry: str | None = None,
    reading: ReadFlags = NO_FLAGS,
) -> None:
    """Open the editor: on a puzzle, on a new draft, or on the last one.

    Parameters
    ----------
    geometry
        Start a new draft on this board. --game chooses its game.
    """
    if puzzle and geometry:
        raise InputError("--geometry starts a new draft, so give either it or a puzzle")
    chosen = None
    if puzzle:
        chosen = one_puzzle(puzzle, reading.options())
    elif reading.stars:
        raise InputError("--stars goes with a puzzle; set a new draft's stars in the editor")
    elif reading.game or geometry:
        from starbattle3d.session.edit.editing import blank

        chosen = blank(reading.game, geometry)
    from starbattle3d import viewer

    viewer.edit(chosen, files_of(puzzle))


def screenshot(
    puzzle: Source,
    /,
    *,
    output: Annotated[Path, Parameter(alias="-o", help="The PNG file to write.")],
    solution: Annotated[Switch, Parameter(help="Show the solution.")] = False,
    view: Annotated[
        View | None, Parameter(help="The view to draw, if not the one that suits the board.")
    ] = None,
    width: _Pixels = 1200,
    height: _Pixels = 900,
    reading: ReadFlags = NO_FLAGS,
) -> int:
    """Save a view of the board as a picture. It needs no display."""
    if output.suffix.lower() != ".png":
        raise InputError(f"a screenshot is a PNG, so {output} should end in .png")
    check_not_an_input([output], files_of(puzzle))
    chosen = one_puzzle(puzzle, reading.options())
    views = views_of(chosen.board)
    if view and view not in views:
        others = (
            "it is flat, so leave out --view" if len(views) == 1 else f"use {' or '.join(views)}"
        )
        raise InputError(
            f"this board cannot be shown as {'a net' if view == 'net' else view}: {others}"
        )
    solutions = verdict_on(chosen, Budget()).solutions if solution else (0,)
    if not solutions:
        complain("no solution was found to show")
        return NEGATIVE
    from starbattle3d import drawing, viewer

    showing = drawing.Showing(Position(solutions[0]), notes=not solution)
    viewer.screenshot(drawing.draw(chosen, showing), output, width, height, view or views[0])
    return FINE
