import pytest

from starbattle3d.builders import recipe_for
from starbattle3d.games.star_battle import GAME
from starbattle3d.session.hints.explanations import replay_pages
from starbattle3d.solving import grade
from starbattle3d.support.budget import Budget


@pytest.mark.parametrize(("geometry", "level"), [("square-8", "hard"), ("cube-4", "medium")])
def test_no_word_of_a_shapeless_puzzle_speaks_of_regions(geometry, level):
    puzzle = GAME.generate(GAME.request(recipe_for(geometry), 1, level, shapeless=True), Budget())
    ladder = puzzle.ladder()
    pages = replay_pages(grade(ladder, Budget()).steps, ladder.terms)
    texts = [f"{page.title} {page.text} {page.glossary}" for page in pages]
    assert len(texts) > 10
    texts += [puzzle.goal, puzzle.rules, *ladder.terms.values()]
    texts += [f"{page.title} {page.text}" for page in puzzle.tutorial()]
    assert [text for text in texts if "region" in text.lower()] == []
