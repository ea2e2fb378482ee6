"""The `site` command."""

from collections import deque
from contextlib import closing

from starbattle3d.cli.arguments import NO_FLAGS, Hints, Output, ReadFlags, Source
from starbattle3d.cli.exporting import readable_puzzles, report_export
from starbattle3d.cli.output import FINE
from starbattle3d.cli.progress import with_progress
from starbattle3d.errors import InputError


def site(
    *puzzle: Source,
    output: Output,
    title: str | None = None,
    hints: Hints = True,
    reading: ReadFlags = NO_FLAGS,
) -> int:
    """Write a static web site of the puzzles, or of the whole library if none is given.

    Parameters
    ----------
    output
        The folder to write. No file in it is replaced or removed unless this command wrote it.
    title
        The site's heading.
    hints
        Give the puzzles hints. A site with hints also holds the answers.
    """
    from starbattle3d.exporting.site import Site, SiteFolder
    from starbattle3d.exporting.site.folder import INDEX

    if not puzzle and reading != NO_FLAGS:
        raise InputError("options such as --game say how to read a PUZZLE, and none is given")
    folder = SiteFolder(output)
    puzzles = readable_puzzles(puzzle, reading.options())
    contents = Site(puzzles if puzzle else None, folder.numbers(), title, hints)
    # Ctrl-C closes the generator, which ends the workers.
    with closing(contents.make()) as made:
        deque(with_progress(made, len(contents.entries), "Making the site"), maxlen=0)
    folder.write(contents.files, contents.numbers)
    report_export([output / INDEX], contents.warnings)
    return FINE
