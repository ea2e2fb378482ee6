"""Opens a link for the light player, and says what kind of puzzle it is."""

from collections.abc import Iterator
from functools import lru_cache

from starbattle3d.errors import OutOfTimeError
from starbattle3d.exporting.html.artwork import Artwork
from starbattle3d.exporting.html.boards import board_record
from starbattle3d.exporting.html.document import playable_record
from starbattle3d.exporting.html.packing import Record
from starbattle3d.formats import ReadOptions
from starbattle3d.formats.link import link_data
from starbattle3d.formats.text import own_link
from starbattle3d.formats.text.rows import Rows
from starbattle3d.games import Puzzle
from starbattle3d.games.within_budget import verdict_on
from starbattle3d.limits import DEFAULT_SECONDS
from starbattle3d.solving import DOUBTS, grade
from starbattle3d.support.budget import Budget

SLOWNESS = 3
"""A browser takes about this many times as long as the desktop, so its searches get more time."""
SECONDS = SLOWNESS * DEFAULT_SECONDS
# Nearly every verdict takes less than this. A slower one comes when the board is already shown.
_SECONDS_AT_A_GLANCE = 1.0


@lru_cache(maxsize=2)
def puzzle_at(link: str) -> Puzzle:
    """An address may have gained an ending on its way, such as a full stop or a tracker."""
    return own_link.read(Rows(f"#p={link}"), ReadOptions())


def open_link(budget: Budget, link: str) -> Iterator[Record]:
    """Yield the records that a site has for a puzzle and its board, but with no answer."""
    with Budget(SECONDS, within=budget).enforced():
        puzzle = puzzle_at(link)
        record = playable_record(Artwork(puzzle)) | {"link": link_data(puzzle)}
        board = board_record(puzzle.board)
    status = verdict_on(puzzle, Budget(_SECONDS_AT_A_GLANCE, within=budget)).status
    doubt = "" if status == "timeout" else DOUBTS.get(status, "")
    yield {"puzzle": record, "board": board, "game": puzzle.game, "doubt": doubt}


def judge(budget: Budget, link: str) -> Iterator[Record]:
    """Yield the level that `grade` gives, or else a doubt. Both are blank if grading is stuck."""
    puzzle = puzzle_at(link)
    doubt, level = DOUBTS.get(verdict_on(puzzle, Budget(SECONDS, within=budget)).status, ""), ""
    if not doubt:
        try:
            with (share := Budget(SECONDS, within=budget)).enforced():
                graded = grade(puzzle.ladder(), share)
            level = graded.level if graded.solved else ""
        except OutOfTimeError:
            pass
    budget.check()
    yield {"level": level, "doubt": doubt}
