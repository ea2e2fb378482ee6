import pytest

from starbattle3d.formats import library
from starbattle3d.games.star_battle.techniques.phrases import TERMS
from starbattle3d.session.hints.tutor import Tutor
from starbattle3d.session.play.game import Play
from starbattle3d.session.storage.store import Store
from starbattle3d.solving import Position
from starbattle3d.support.bits import mask_of
from starbattle3d.support.budget import Budget
from tests.support import ROWS_AS_REGIONS, SMALL_STARS, SMALL_TEXT, read_one

IMPOSSIBLE = "2 2 1\n1 1\n2 2"


def played(text, stars=(), marks=()):
    play = Play(read_one(text))
    for spot in stars:
        play.click(spot)
    for spot in marks:
        play.click(spot, "secondary")
    return play, Tutor(play.puzzle)


@pytest.mark.parametrize("name", ["cube-4-001", "mobius-18-001", "akari-square-7-001"])
def test_hints_alone_solve_a_puzzle_and_take_plain_marks_as_known(name):
    play = Play(library()[name].load())
    tutor = Tutor(play.puzzle)
    while not play.solved:
        before, plain = play.position, play.puzzle.automatic_marks(play.position)
        explanation = tutor.hint(play.positions(), Budget())
        assert explanation.offer.label == "Apply"
        assert not explanation.pages[0].highlights.concluded
        assert {page.highlights.known for page in explanation.pages} == {plain & ~before.crossed}
        play.move_to(explanation.offer.position)
        assert play.position != before
        assert not play.position.crossed & ~before.crossed & plain


def test_a_special_word_is_explained_on_the_first_page_that_uses_it():
    play = Play(library()["square-10-006"].load())
    tutor, met = Tutor(play.puzzle), set()
    while not play.solved:
        explanation = tutor.hint(play.positions(), Budget())
        for word in "clump", "squeeze", "open cell":
            using = [p for p in explanation.pages if word in f"{p.title} {p.text}".lower()]
            assert [p for p in explanation.pages if TERMS[word] in p.glossary] == using[:1]
            met |= {word} if using else set()
        for page in explanation.pages:
            groups = [area for area in page.highlights.areas if area.role == "group"]
            assert groups or "clump" not in page.text
            assert ". " not in page.text
        play.move_to(explanation.offer.position)
    assert len(met) == 3


@pytest.mark.parametrize(
    ("stars", "marks", "wrong"), [([1, 0, 9], [], 0), ([1], [12, 3], 12)], ids=["star", "mark"]
)
def test_a_mistake_comes_first_with_the_way_back(stars, marks, wrong):
    play, tutor = played(SMALL_TEXT, stars, marks)
    hint, check = tutor.hint(play.positions(), Budget()), tutor.check(play.positions(), Budget())
    assert hint.pages[0].highlights is None
    for explanation, page in (hint, 1), (check, 0):
        assert explanation.pages[0].title == "There is a mistake"
        assert explanation.pages[page].highlights.wrong == 1 << wrong
        assert explanation.clearing.position == Position(
            *(part & ~(1 << wrong) for part in play.position)
        )
        assert explanation.offer.position == Position(1 << 1)


@pytest.mark.parametrize(("stars", "right"), [([1, 7], True), ([2, 4], True), ([1, 11], False)])
def test_a_position_is_right_if_any_solution_extends_it(stars, right):
    play, tutor = played(ROWS_AS_REGIONS, stars)
    tutor.solution(Position(), Budget())
    assert (tutor.check(play.positions(), Budget()).pages[0].title == "Right so far") == right


def test_where_no_technique_applies_a_cell_is_offered():
    play, tutor = played(ROWS_AS_REGIONS)
    labels = []
    while not play.solved:
        offer = tutor.hint(play.positions(), Budget()).offer
        labels.append(offer.label)
        play.move_to(offer.position)
    assert set(labels) == {"Apply", "Reveal a cell"}
    assert tutor.replay(Budget()).pages[-1].title == "No further step"


def test_a_puzzle_without_a_solution_is_not_the_players_fault():
    play, tutor = played(IMPOSSIBLE, [0])
    explanation = tutor.hint(play.positions(), Budget())
    assert (explanation.pages[0].title, explanation.offer) == ("No solution", None)


def test_a_replay_runs_from_nothing_to_the_solution():
    pages = played(SMALL_TEXT)[1].replay(Budget()).pages
    assert pages[0].position == Position()
    assert pages[-2].position.placed == pages[-1].position.placed == mask_of(SMALL_STARS)


def test_completions_come_from_the_disk_and_pass_over_damage(home):
    store = Store(home, pytest.fail)
    plays = [
        played(SMALL_TEXT, SMALL_STARS)[0],
        played(ROWS_AS_REGIONS, [1])[0],
        played(IMPOSSIBLE)[0],
    ]
    for play in plays:
        store.save(play)
    store.flush()
    (home / "progress" / "broken.json").write_text("{")
    identities = [play.puzzle.identity for play in plays]
    found = store.completions({*identities, "broken"})
    assert found == dict(zip(identities, ["solved", "begun", None], strict=True))
