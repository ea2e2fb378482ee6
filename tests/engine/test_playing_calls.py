"""The calls that a player's page makes, answered natively and through JSON."""

import json
from dataclasses import replace

import pytest

import starbattle3d
from starbattle3d.builders import presets
from starbattle3d.engine import service
from starbattle3d.errors import InputError, OutOfTimeError
from starbattle3d.exporting.html.boards import board_record
from starbattle3d.exporting.html.document import puzzle_record
from starbattle3d.formats import library, to_native
from starbattle3d.formats.link import from_link_data, link_data, to_link
from starbattle3d.games import games
from starbattle3d.session.hints.tutor import Tutor
from starbattle3d.solving import Position
from starbattle3d.support.bits import mask_of, members
from starbattle3d.support.budget import Budget
from tests.support import ROWS_AS_REGIONS, SMALL_LINK, SMALL_STARS, SMALL_TEXT, read_one

SMALL = read_one(SMALL_TEXT)


def call(name, budget=None, **arguments):
    (text,) = service.answer(name, json.dumps(arguments), budget or Budget(float("inf")))
    return json.loads(text)


def as_sent(record):
    return json.loads(json.dumps(record, default=lambda array: array.tolist()))


def first_of(game, geometry, level):
    wanted = game, geometry, level
    return next(e for e in library().values() if (e.game, e.geometry, e.difficulty) == wanted)


def ask(puzzle, kind, *positions, followed=()):
    spots = [[members(mask) for mask in position] for position in (Position(), *positions)]
    return call("ask", link=link_data(puzzle), kind=kind, positions=spots, followed=followed)


@pytest.mark.parametrize("game", games())
def test_a_link_gives_the_records_of_a_site_without_hints(game):
    puzzle = first_of(game, "square-6", "easy").load()
    opened = call("open", link=(link := link_data(puzzle)))
    assert opened["puzzle"] == as_sent(puzzle_record(puzzle, False, Budget(), [])) | {"link": link}
    assert opened["board"] == as_sent(board_record(puzzle.board))
    assert (opened["game"], opened["doubt"]) == (game, "")


@pytest.mark.parametrize("ending", ["&fbclid=abc", ").", "%20"])
def test_what_an_address_gained_on_its_way_is_dropped(ending):
    assert call("open", link=link_data(SMALL) + ending)["puzzle"]["link"] == link_data(SMALL)


@pytest.mark.parametrize(
    ("link", "fault"),
    [(link_data(SMALL)[:-3], "cut short"), ("<b>", "damaged"), ("v1" * 10**6, "too large")],
    ids=["cut", "damaged", "large"],
)
def test_a_bad_link_names_its_fault(link, fault):
    with pytest.raises(InputError, match=fault):
        call("open", link=link)


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_a_link_is_graded_as_the_library_grades_it(level):
    link = link_data(first_of("star-battle", "square-8", level).load())
    assert call("judge", link=link) == {"level": level, "doubt": ""}


@pytest.mark.parametrize(
    ("text", "doubt"),
    [(ROWS_AS_REGIONS, "has several solutions"), ("2 2 1\n1 1\n2 2", "has no solution")],
)
def test_a_puzzle_that_is_not_unique_says_so_and_has_no_level(text, doubt):
    link = link_data(read_one(text))
    assert call("open", link=link)["doubt"] == doubt
    assert call("judge", link=link) == {"level": "", "doubt": doubt}


def test_a_cancelled_grading_is_not_taken_for_a_verdict():
    (budget := Budget()).cancel()
    with pytest.raises(OutOfTimeError, match="cancelled"):
        call("judge", budget, link=link_data(SMALL))


@pytest.mark.parametrize(
    ("game", "geometry", "level"),
    [
        ("star-battle", "square-8", "hard"),
        ("akari", "square-6", "medium"),
        ("moonlight", "square-6", "medium"),
    ],
)
def test_hints_are_the_tutors_and_bring_every_shape_that_they_draw(game, geometry, level):
    puzzle, position = first_of(game, geometry, level).load(), Position()
    tutor, known = Tutor(puzzle), call("open", link=link_data(puzzle))["puzzle"]["art"]["shapes"]
    while not puzzle.is_solved(position):
        hint, told = ask(puzzle, "hint", position), tutor.hint([position], Budget())
        drawn = {layer["shape"] for looks in hint["looks"] for x in looks.values() for layer in x}
        for page, (title, text, lit, *_, glossary) in zip(hint["pages"], told.pages, strict=True):
            assert (page["title"], page["text"], page["glossary"]) == (title, text, glossary)
            assert [tuple(area["cells"]) for area in page["areas"]] == [a.cells for a in lit.areas]
            marks = [mask_of(page[name]) for name in ("ringed", "concluded", "known", "aim")]
            assert marks == [lit.ringed, lit.concluded, lit.known, lit.aim]
            drawn |= {f"text:{area['label']}" for area in page["areas"] if "label" in area}
            drawn |= {f"text:{tag}" for _, tag, _ in page["tags"]}
            drawn |= {stamp[0] for way, _ in (page["ways"] or [[]])[-1] for stamp in way}
        assert drawn <= {*known, *hint["shapes"]}
        position = Position(*map(mask_of, hint["offer"]["position"]))
        assert position == told.offer.position


def test_a_mistake_can_be_cleared_or_gone_back_from():
    right, wrong = 1 << SMALL_STARS[0], 1 << 24
    answer = ask(SMALL, "check", Position(wrong), Position(wrong | right))
    assert [page["wrong"] for page in answer["pages"]] == [[24]]
    assert answer["offer"]["position"] == [[], []]
    assert answer["clearing"]["position"] == [SMALL_STARS[:1], []]
    assert ask(SMALL, "solution", Position(wrong))["solution"] == SMALL_STARS


@pytest.mark.parametrize(
    "text", [SMALL_TEXT, f" {SMALL_LINK}\n", to_native(SMALL), to_link(SMALL, "https://a.example/")]
)
def test_what_the_desktop_reads_becomes_a_link(text):
    assert call("read", text=text) == {"link": link_data(SMALL), "warnings": []}


def test_a_pasted_text_keeps_the_desktops_warnings():
    regions = SMALL_TEXT.partition("\n")[2]
    assert call("read", text=f"{regions}\n\n{ROWS_AS_REGIONS}") == {
        "link": link_data(SMALL),
        "warnings": [
            "The number of stars is not given; with 1 it has one solution.",
            "The text goes on after this puzzle, and only this one was opened.",
        ],
    }


@pytest.mark.filterwarnings("ignore:only the usual rules")
@pytest.mark.parametrize(
    ("text", "labels"),
    [
        (SMALL_LINK.replace("starbattle/", "starbattle/v:/"), ["Use the standard rules"]),
        ("\n".join(" ".join(row * 9) for row in "123456789"), ["1 star", "2 stars"]),
        ("3 3\n- - -\n- 1 -\n- - -", ["Akari", "Moonlight"]),
    ],
)
def test_a_flag_of_the_desktop_becomes_a_choice(text, labels):
    asked = call("read", text=text)
    assert "--" not in asked["question"]
    assert sorted(label for label, _ in asked["choices"]) == labels
    for _, choice in asked["choices"]:
        puzzle = from_link_data(call("read", text=text, **choice)["link"])
        assert puzzle.identity == starbattle3d.load_all(text, **choice)[0].identity


@pytest.mark.parametrize("text", [" \n", "cube-4-001", __file__, "hello\nthere"])
def test_other_text_is_refused_without_advice_that_only_the_desktop_can_follow(text):
    with pytest.raises(InputError) as refusal:
        call("read", text=text)
    assert not any(word in str(refusal.value) for word in ("--", "picture"))


def test_only_boards_and_levels_that_exist_are_offered():
    offers = call("offers")
    offered = {
        (game, board, level)
        for game, offer in offers.items()
        for board, about in offer["boards"].items()
        for level in about["levels"]
    }
    assert {(game, "cube-4", "medium") for game in games()} <= offered
    missing = {
        (game, name, level)
        for name, preset in presets().items()
        for game, levels in preset.missing_levels.items()
        for level in levels
    }
    assert missing
    assert not offered & missing
    assert {way[:2] for way in offered} == {(g, n) for n, p in presets().items() for g in p.games}


@pytest.mark.parametrize("game", games())
def test_a_seed_makes_the_desktops_puzzle(game):
    made = call("make", game=game, board="square-6", level="easy", seed=3)
    board = starbattle3d.make_board("square-6")
    same = starbattle3d.generate(game, board, difficulty="easy", seed=3)
    assert made == {"link": link_data(same), "level": "easy", "missed": ""}


def test_a_level_that_a_board_lacks_offers_the_nearest():
    game, name, level = next(
        (game, name, level)
        for name, preset in presets().items()
        for game, levels in preset.missing_levels.items()
        for level in levels
    )
    made = call("make", game=game, board=name, level=level, seed=0)
    assert made["missed"].endswith(f"the nearest here is {made['level']}.")
    assert call("judge", link=made["link"])["level"] == made["level"] != level


@pytest.mark.parametrize("rule", ["2-1", "1-shapeless", "numbered-1", "2-2"])
def test_another_like_this_keeps_the_board_and_the_rule(rule):
    alike = (e for e in library().values() if e.star_rule and e.star_rule.name == rule)
    model = replace(min(alike, key=lambda entry: len(entry.line)).load(), title="Mine")
    made = call("make", game=model.game, board=f"p={link_data(model)}", level=None, seed=1)
    puzzle = from_link_data(made["link"])
    assert (puzzle.goal, puzzle.title) == (model.goal, "")
    assert puzzle.board.recipe.unedited == model.board.recipe.unedited
    assert puzzle.identity != model.identity


@pytest.mark.parametrize(
    ("game", "board", "level", "cause"),
    [
        ("chess", "cube-4", "easy", "no game named 'chess'"),
        ("akari", "cube4", "easy", "no board called 'cube4'. Did you mean cube-4"),
        ("akari", "cube-4", "evil", "level must be easy, medium, hard or expert"),
        ("akari", f"p={link_data(SMALL)}", "easy", "is not Akari"),
    ],
)
def test_a_bad_address_names_its_fault(game, board, level, cause):
    with pytest.raises(InputError, match=cause):
        call("make", game=game, board=board, level=level)
