import pytest

from starbattle3d.drawing import Showing, draw
from starbattle3d.formats import library
from starbattle3d.games import games
from starbattle3d.session.editing import blank
from starbattle3d.session.lessons import primer_lesson

ONE_OF_EACH = {(entry.game, entry.geometry): entry for entry in library().values()}


@pytest.mark.parametrize("game", games())
def test_every_board_gets_examples_that_could_be_played(game):
    puzzles = [entry.load() for (own, _), entry in ONE_OF_EACH.items() if own == game]
    for puzzle in [*puzzles, blank(game)]:
        *pages, last = primer_lesson(puzzle).pages
        assert len(pages) >= 2
        assert last.position is None
        for page in pages:
            assert not (page.position.placed | page.position.crossed) & ~puzzle.playable
            assert draw(puzzle, Showing(page.position, pointers=page.pointers)).bands or (
                not page.pointers.areas
            )


def test_only_the_example_of_a_clash_breaks_a_rule():
    for name in "cube-4-001", "moonlight-001", "akari-square-7-001":
        puzzle = library()[name].load()
        broken = [
            taught.title
            for taught in puzzle.primer()
            if puzzle.review(taught.example).text != "No rule is broken."
        ]
        assert broken == ["No bulb lights another"] * name.startswith("akari")
