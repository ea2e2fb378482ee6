import pytest

from starbattle3d.drawing import Showing, draw
from starbattle3d.formats import library
from starbattle3d.games import games
from starbattle3d.games.moonlight import Moonlight
from starbattle3d.session.edit.editing import blank
from starbattle3d.session.hints.explanations import explain_rules
from tests.support import board_for

ONE_OF_EACH = {(entry.game, entry.geometry): entry for entry in library().values()}


@pytest.mark.parametrize("game", games())
def test_every_board_gets_examples_that_could_be_played(game):
    puzzles = [entry.load() for (own, _), entry in ONE_OF_EACH.items() if own == game]
    for puzzle in [*puzzles, blank(game)]:
        *pages, last = explain_rules(puzzle).pages
        assert len(pages) >= 2
        assert last.position is None
        for page in pages:
            assert not (page.position.placed | page.position.crossed) & ~puzzle.playable
            assert draw(puzzle, Showing(page.position, highlights=page.highlights)).bands or (
                not page.highlights.areas
            )


def test_only_the_example_of_a_clash_breaks_a_rule():
    for name in "cube-4-001", "moonlight-001", "akari-square-7-001":
        puzzle = library()[name].load()
        # An example is not part of the solution, so it may well leave some line no room.
        faults = [
            how for kind, (_, how) in puzzle.rulebook().faults.items() if "starved" not in kind
        ]
        broken = [
            taught.title
            for taught in puzzle.tutorial()
            if any(how in puzzle.errors(taught.example).text for how in faults)
        ]
        assert broken == ["No bulb lights another"] * name.startswith("akari")


@pytest.mark.parametrize("blocked", [False, True])
def test_moonlight_says_that_blocked_cells_stop_light_where_there_are_any(blocked):
    board = board_for("square:size=6" + ",blocked=14+21" * blocked)
    puzzle = Moonlight(board=board, moons=((12, 0),))
    assert [ray.cells for ray in puzzle.rays if ray.side == 1] == [
        (13,) if blocked else (13, 14, 15, 16, 17)
    ]
    for text in puzzle.rules, " ".join(page.text for page in explain_rules(puzzle).pages):
        assert ("Blocked cells stop light" in text) == blocked
