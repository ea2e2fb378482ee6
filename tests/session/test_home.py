import datetime

import pytest

from starbattle3d.formats import library, numbered
from starbattle3d.formats.tour import tour
from starbattle3d.games import games
from starbattle3d.session.course.itinerary import Itinerary
from starbattle3d.session.course.syllabus import syllabus
from starbattle3d.session.home import Overview
from starbattle3d.session.play.game import Play
from starbattle3d.session.play.solves import Solve
from starbattle3d.session.storage.logbook import read_logbook
from starbattle3d.session.storage.store import Store
from starbattle3d.solving import LEVELS

TODAY = datetime.date(2026, 3, 1)


@pytest.fixture
def store(home):
    return Store(home, pytest.fail)


def after_solving(store, solves):
    """`solves` has the day on which each puzzle was solved, by the puzzle's id."""
    for id, day in solves.items():
        play = Play(library()[id].load())
        play.ever_solved, play.solves = True, (Solve(60, 0, day),)
        store.save(play)
    return Overview(read_logbook(store.progress_files()))


@pytest.mark.parametrize(
    ("days", "streak"),
    [
        ([], 0),
        (["2026-03-01", "2026-03-01"], 1),
        (["2026-02-27", "2026-02-28"], 2),
        (["2026-02-26", "2026-02-28", "2026-03-01"], 2),
        (["2026-02-27", "2026-03-02", ""], 0),
    ],
)
def test_the_streak_comes_from_stored_solves(store, days, streak):
    solves = {f"tour-0{number}": day for number, day in enumerate(days, 1)}
    assert after_solving(store, solves).streak(TODAY) == streak


def test_the_first_card_is_what_the_player_was_doing(store):
    course, play = Itinerary(store), Play(library()["tour-03"].load())

    def targets(play):
        return [card.target for card in Overview().cards(play, course, TODAY)]

    assert targets(None) == ["course", "daily", "stops"]
    assert targets(play) == ["continue", "daily", "stops", "course"]
    course.begin(syllabus()[1])
    assert targets(play) == ["course", "continue", "daily", "stops"]


def test_solves_show_on_the_tour_and_on_their_board(store):
    entry = numbered("akari")[0]
    overview = after_solving(store, dict.fromkeys(["tour-01", "tour-03", entry.id], "2026-03-01"))
    today, stops, _ = overview.cards(None, Itinerary(store), TODAY)
    assert (today.detail, stops.detail) == ("★ 1 day in a row", f"2 of {len(tour())}")
    assert overview.next_stop().id == "tour-02"
    begun = [tile for shelf in overview.boards("akari") for tile in shelf.tiles if tile.share]
    assert [(tile.target, tile.detail[:5]) for tile in begun] == [(entry.geometry, "1 of ")]


@pytest.mark.parametrize("game", games())
def test_every_listed_puzzle_stands_once_on_a_shelf_of_its_level(game):
    overview, found = Overview(), []
    for board in (tile.target for family in overview.boards(game) for tile in family.tiles):
        shelves = overview.shelves(game, board)
        titles = [shelf.title.lower() for shelf in shelves]
        assert titles == sorted(titles, key=LEVELS.index)
        found += [(t.target.id, shelf.title.lower()) for shelf in shelves for t in shelf.tiles]
    assert sorted(found) == sorted((entry.id, entry.difficulty) for entry in numbered(game))


def test_next_goes_along_a_boards_shelves_and_round_again():
    overview = Overview()
    shelved = [
        t.target for shelf in overview.shelves("star-battle", "square-7") for t in shelf.tiles
    ]
    assert [overview.after(entry.load()) for entry in shelved] == [*shelved[1:], shelved[0]]


def test_a_random_puzzle_is_another_and_unsolved():
    overview, (playing, unsolved, *solved) = Overview(), numbered("akari")
    overview.completions = {entry.identity: "solved" for entry in solved}
    assert {overview.at_random("akari", playing.load()).id for _ in range(9)} == {unsolved.id}


def test_moonlight_starts_on_a_random_square_and_akari_on_its_first():
    opened = [Overview().opening("moonlight") for _ in range(6)]
    assert len({entry.id for entry in opened}) > 1
    assert all(entry.geometry.startswith("square") for entry in opened)
    assert Overview().opening("akari") is numbered("akari")[0]
