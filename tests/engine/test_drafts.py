"""The drafts that the engine hands to the page, and the files and links that it makes of them."""

import base64
import json
from dataclasses import replace

import pytest

from starbattle3d.editor.spec import Design
from starbattle3d.engine.editing.sharing import CALLS
from starbattle3d.engine.editing.store import PageStore, for_page, read_draft
from starbattle3d.errors import InputError
from starbattle3d.formats import library, load_content, to_native
from starbattle3d.formats.link import from_link_data
from starbattle3d.meshes.recipes import geometry_recipe
from starbattle3d.session.edit import events as ev
from starbattle3d.session.edit.editing import Editing, blank
from starbattle3d.session.edit.versions import Aims
from starbattle3d.session.storage.store import Store
from starbattle3d.support.bits import mask_of
from starbattle3d.support.budget import Budget
from tests.session.edit.setter import Setter
from tests.support import ROWS_AS_REGIONS, SAMPLES, SMALL_LINK, SMALL_TEXT, answer, read_one


def call(call_name, /, **arguments):
    *_, last = CALLS[call_name](Budget(60), **arguments)
    return json.loads(json.dumps(last))


def opened_file(content, **choice):
    return call("draft_from_file", content=base64.b64encode(content).decode(), **choice)


def text_of(design):
    return for_page(Editing(design))["text"]


def changes(ui):
    return ui.store.changes(ui.controller)


def test_a_draft_is_handed_over_once_and_only_between_strokes():
    ui = Setter(PageStore())
    first = changes(ui)
    assert (first["opened"]["game"], first["saved"]) == ("Star Battle", [])
    ui.drag(0, 1, 2, lift=False)
    assert changes(ui) is None
    ui.send(ev.PenLifted())
    [saved] = changes(ui)["saved"]
    assert read_draft(saved["text"]).design.puzzle.regions == ((0, 1, 2),)
    assert (saved["name"], saved["writer"]) == (first["name"], first["opened"]["writer"])
    assert (changes(ui)["opened"], changes(ui)["saved"]) == (None, [])


def test_a_new_worker_and_the_desktop_both_go_on_with_undo_and_the_level(home):
    ui = Setter(PageStore())
    ui.send(ev.SettingChanged("level", "hard"))
    ui.drag(0, 1)
    ui.drag(4, 5)
    [saved] = changes(ui)["saved"]
    again = Setter(PageStore(saved | {"base": "7"}))
    assert changes(again)["opened"] == saved | {"base": "7"}
    again.give("undo")
    assert (again.regions, again.draft.editing.aims.level) == (((0, 1),), "hard")
    (home / "drafts").mkdir(parents=True)
    (home / "drafts" / "a.json").write_text(saved["text"])
    desktop = Store(home, pytest.fail).draft("a")
    assert (desktop.design.puzzle, len(desktop.past)) == (ui.design.puzzle, 3)


def test_a_change_of_board_hands_over_both_drafts():
    ui = Setter(PageStore())
    ui.drag(0, 1)
    ui.send(ev.BoardChosen(geometry_recipe("square-6")))
    handed = changes(ui)
    drafts = {draft["name"]: read_draft(draft["text"]).design.puzzle for draft in handed["saved"]}
    assert len(drafts.pop(handed["name"]).board) == 36
    assert [old.regions for old in drafts.values()] == [((0, 1),)]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ('{"version": 3, "puzz', "damaged"),
        ('{"version": 3, "puzzle": 1}', "damaged"),
        ("[]", "damaged"),
        ("{}", "damaged"),
        ('{"version": 99}', "a later release"),
    ],
)
def test_a_draft_that_cannot_be_read_is_refused(text, words):
    with pytest.raises(InputError, match=words):
        PageStore({"name": "a", "text": text})


@pytest.mark.parametrize("game", ["star-battle", "akari", "moonlight"])
def test_an_unfinished_design_goes_to_the_desktop_and_back(game):
    ui = Setter(PageStore(), blank(game, "cube-4"))
    ui.drag(0, 1, 2)
    assert ui.design.puzzle != blank(game, "cube-4")
    puzzle = replace(ui.design.puzzle, title='../<b>Zoë</b>: "A"')
    file = call("draft_file", text=text_of(Design(puzzle, target=1 << 40, locked=0b11)))
    assert (file["name"], "holds your target" in file["remark"]) == ("b-zoë-b-a-design.json", True)
    [loaded] = load_content("file", file["text"].encode())
    back = read_draft(opened_file(file["text"].encode())["draft"]["text"]).design
    for design in Design.opened(loaded.puzzle()), back:
        assert (design, design.puzzle.title) == (Design(puzzle, 1 << 40, 0b11), puzzle.title)


def test_saving_to_a_file_says_what_the_file_leaves_out():
    design = Design(read_one(SMALL_TEXT))
    assert call("draft_file", text=text_of(design))["remark"] == ""
    text = for_page(Editing(replace(design, filled=1), aims=Aims(level="hard")))["text"]
    remark = "It leaves out the level to aim at and which cells the program filled in."
    assert call("draft_file", text=text)["remark"] == remark


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_opens_as_an_editor_on_windows_saved_it(encoding):
    text = to_native(replace(read_one(SMALL_TEXT), title="Zoë")).replace("\n", "\r\n")
    draft = opened_file(text.encode(encoding))["draft"]
    assert (draft["title"], read_draft(draft["text"]).design.puzzle) == ("Zoë", read_one(text))


@pytest.mark.parametrize("version", [1, 2, 3])
def test_a_draft_from_the_desktops_folder_opens_with_its_history(version):
    content = (SAMPLES / f"draft-v{version}.json").read_bytes()
    original, back = read_draft(content.decode()), read_draft(opened_file(content)["draft"]["text"])
    assert (back.work, len(back.past)) == (original.work, len(original.past))


def test_a_file_that_is_not_one_puzzle_is_explained():
    assert "several puzzles" in opened_file(2 * to_native(read_one(SMALL_TEXT)).encode())["remark"]
    with pytest.raises(InputError, match="only the desktop"):
        opened_file(b"\x89PNG\r\n\x1a\n")
    with pytest.raises(InputError, match="cut off"):
        opened_file(to_native(read_one(SMALL_TEXT)).encode().split(b'"clues"')[0])


def test_a_file_that_could_be_two_games_is_asked_about():
    content = b"..#..\n.....\n#...#\n.....\n..#..\n"
    choices = dict(opened_file(content)["choices"])
    assert opened_file(content, **choices["Akari"])["draft"]["game"] == "Akari"


def test_what_is_shared_is_the_same_with_or_without_a_target():
    puzzle = read_one(SMALL_TEXT)
    text = text_of(Design(puzzle, target=mask_of(answer(puzzle)), locked=0b11))
    check = call("draft_check", text=text)
    shares = call("draft_shares", text=text, grade=check["grade"])
    assert shares == call("draft_shares", text=text_of(Design(puzzle)), grade=check["grade"])
    assert (check["unique"], read_one(shares["file"]["text"]).difficulty) == (True, "easy")
    assert from_link_data(shares["data"]) == puzzle
    puzzlink, penpa = (other["url"] for other in shares["others"])
    assert (puzzlink, read_one(penpa), "&a=" in penpa) == (SMALL_LINK, puzzle, False)


def test_a_cube_has_only_our_link_and_its_copy_opens():
    puzzle = library()["cube-4-001"].load()
    shares = call("draft_shares", text=text_of(Design(puzzle)), grade=[None, None])
    copy = call("draft_from_link", data=shares["data"])["draft"]
    assert (shares["others"], read_draft(copy["text"]).design.puzzle.identity) == (
        [],
        puzzle.identity,
    )


def test_a_puzzle_with_two_solutions_is_warned_of():
    check = call("draft_check", text=text_of(Design(read_one(ROWS_AS_REGIONS))))
    assert (check["unique"], check["text"]) == (
        False,
        "This puzzle is not unique. Several solutions.",
    )
