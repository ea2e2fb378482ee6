"""The `export`, `site` and `convert` commands."""

import sys
from collections import deque
from collections.abc import Iterable
from contextlib import closing
from pathlib import Path
from typing import Annotated, Literal

from cyclopts import Parameter

from starbattle3d.cli.arguments import (
    NO_FLAGS,
    Hints,
    Output,
    ReadFlags,
    Source,
    Switch,
    files_of,
    load_each,
)
from starbattle3d.cli.output import (
    BAD_INPUT,
    FINE,
    complain,
    reader_may_leave,
    say,
    say_exactly,
    with_progress,
)
from starbattle3d.errors import InputError
from starbattle3d.formats import ReadOptions
from starbattle3d.formats.text.writing import FormatName, write_text
from starbattle3d.games import Puzzle


def export(
    *puzzle: Source,
    output: Output,
    paper: str = "a4",
    per_page: Literal[1, 2, 4, 6] = 1,
    whole_page_nets: Switch = False,
    colour: Annotated[Switch, Parameter(alias="--color")] = False,
    solution: Switch = False,
    answers: Annotated[bool | None, Parameter(negative="--no-answers")] = None,
    flood_fill: Switch = False,
    bare: Switch = False,
    hints: Hints = True,
    reading: ReadFlags = NO_FLAGS,
) -> int:
    """Put puzzles on paper (a sheet, a net to fold, a booklet) or in a page to play.

    Parameters
    ----------
    output
        The file to write: .svg, .png or .pdf; .html to play in a browser; .glb for a 3D model.
    paper
        The size of the pages: a name (a3, a4, a5, letter, legal…), or 6x9in, 150x200mm and so on.
    per_page
        How many puzzles go on a page.
    whole_page_nets
        Give each solid a page of its own, so that it is big enough to fold.
    colour
        Colour the regions.
    solution
        Draw the solution on each puzzle.
    answers
        Put the answers at the back. A booklet has them unless told not to.
    flood_fill
        Write a PNG for paint programs, in which one fill colours exactly one cell.
    bare
        Write the board alone, cropped, with no words. With --solution, write its answer.
    hints
        Put hints in a web page. A page with hints also holds the answer.
    """
    from starbattle3d.exporting import by_suffix
    from starbattle3d.exporting.paper import Printing

    printing = Printing(
        paper, per_page, colour, solution, answers, flood_fill, whole_page_nets, bare
    )
    by_suffix.check_request(output, printing)
    puzzles = readable_puzzles(puzzle, reading.options())
    report_export(*by_suffix.export(puzzles, output, printing, hints, files_of(*puzzle)))
    return FINE


def readable_puzzles(sources: Iterable[str], options: ReadOptions) -> list[Puzzle]:
    """Read every puzzle, or complain of each that cannot be read and raise InputError.

    An output made from the rest would replace a whole one with a shorter one.
    """
    puzzles, unread = [], 0
    for name, outcome in load_each(sources, options):
        if isinstance(outcome, InputError):
            complain(f"{name}: {outcome}")
            unread += 1
        else:
            puzzles.append(outcome)
    if unread:
        raise InputError(f"nothing was written, because {unread} of the inputs could not be read")
    return puzzles


def report_export(paths: list[Path], warnings: list[str]) -> None:
    with reader_may_leave(sys.stdout):
        for path in paths:
            say(str(path))
    for warning in warnings:
        complain(f"warning: {warning}")


def site(
    *puzzle: Source,
    output: Output,
    title: str | None = None,
    paper: str = "a4",
    hints: Hints = True,
    engine: Switch = False,
    reading: ReadFlags = NO_FLAGS,
) -> int:
    """Write a static web site of the puzzles, or of the whole library if none is given.

    Parameters
    ----------
    output
        The folder to write. No file in it is replaced or removed unless this command wrote it.
    title
        The site's heading.
    paper
        The size of the sheets that visitors print, such as letter, a5 or 6x9in.
    hints
        Give the puzzles hints. A site with hints also holds the answers.
    engine
        Add the engine, with which visitors open links, and make and edit puzzles. The first time,
        it is fetched with npm and pip.
    """
    from starbattle3d.exporting.paper import Printing
    from starbattle3d.exporting.site import Site, SiteFolder
    from starbattle3d.exporting.site.engine_files import engine_files
    from starbattle3d.exporting.site.folder import INDEX

    if not puzzle and reading != NO_FLAGS:
        raise InputError("options such as --game say how to read a PUZZLE, and none is given")
    printing = Printing(paper)
    printing.check()
    folder = SiteFolder(output)
    puzzles = readable_puzzles(puzzle, reading.options())
    gathered, had_engine = engine_files(complain) if engine else None, folder.has_engine()
    contents = Site(puzzles if puzzle else None, folder.numbers(), title, hints, gathered, printing)
    # Ctrl-C closes the generator, which ends the workers.
    with closing(contents.make()) as made:
        deque(with_progress(made, len(contents.entries), "Making the site"), maxlen=0)
    folder.write(contents.files, contents.numbers)
    if had_engine and not engine:
        contents.warnings.append("the site's engine was removed; give --engine to have it back")
    report_export([output / INDEX], contents.warnings)
    return FINE


def convert(
    *puzzle: Source,
    to: FormatName,
    site: str | None = None,
    hints: Hints = True,
    reading: ReadFlags = NO_FLAGS,
) -> int:
    """Print puzzles in another format.

    Parameters
    ----------
    to
        The format to print. Only native and link can hold every board and game.
    site
        The address of the web site that a link opens in, such as https://example.org/puzzles/.
    hints
        Put the answer check in a Penpa+ link, and the progress in pzprv3. Both can hold the answer.
    """
    if not puzzle:
        raise InputError("name at least one puzzle to convert")
    if site is not None:
        from starbattle3d.formats.link import site_address

        if to != "link":
            raise InputError("--site goes only with --to link")
        site = site_address(site)
    options, status, written = reading.options(), FINE, 0
    with reader_may_leave(sys.stdout):
        for name, outcome in load_each(puzzle, options):
            try:
                if isinstance(outcome, InputError):
                    raise outcome
                text = write_text(outcome, to, options.warn, hints=hints, site=site or "")
            except InputError as error:
                complain(f"{name}: {error}")
                status = BAD_INPUT
                continue
            if written and to == "grid":
                # Nothing else would tell where one grid ends and the next begins.
                text = f"\n--- puzzle {written + 1}\n{text}"
            say_exactly(text)
            written += 1
    return status
