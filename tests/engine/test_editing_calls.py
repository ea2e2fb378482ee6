"""The editor's calls, as a page makes them."""

import json
import re

import pytest

import starbattle3d
from starbattle3d.editor.registry import editor_for
from starbattle3d.engine import editing
from starbattle3d.engine.editing.controls import for_fingers
from starbattle3d.engine.editing.store import read_draft
from starbattle3d.engine.service import answer
from starbattle3d.errors import InputError
from starbattle3d.games import games
from starbattle3d.session.edit.requests import ApplyStroke
from starbattle3d.support.budget import Budget

LIFTED = {"type": "PenLifted"}


class CancelledAfter(Budget):
    """Is cancelled once it has been asked so many times, as a polled budget may be."""

    def __init__(self, polls):
        super().__init__(60)
        self.polls = polls

    @property
    def cancelled(self):
        self.polls -= 1
        return self.polls < 0

    spent = cancelled


class Page:
    """Keeps what a page keeps of the replies."""

    def __init__(self, game="star-battle", preset="square-6", draft=None):
        self.parts, self.shapes, self.replies, self.seen, self.mark = {}, {}, [], 0, 0
        self.call("edit_open", draft=draft)
        if not draft:
            self.send({"type": "DraftBegun", "game": game, "preset": preset})

    def call(self, name, budget=None, **arguments):
        for text in answer(name, json.dumps(arguments), budget or Budget(60)):
            reply = json.loads(text)
            self.replies.append(reply)
            self.seen = reply["number"]
            self.parts |= reply["parts"]
            if "board" in reply:
                self.board, self.shapes = reply["board"]["board"], {}
            assert self.shapes.keys().isdisjoint(reply["shapes"])
            self.shapes |= reply["shapes"]
            assert {layer["shape"] for layer in self.parts["glyphs"]} <= self.shapes.keys()
            if drafts := reply["drafts"]:
                for draft in filter(None, [drafts["opened"], *drafts["saved"]]):
                    self.draft = draft

    def send(self, *events):
        self.mark += 1
        self.call("edit", events=events, mark=self.mark, seen=self.seen)

    def work(self, budget=None):
        self.call("edit_work", budget, seen=self.seen)

    def stroke(self, *cells, begins=True):
        stroke = [cells, False, None, []]
        return {"type": "Drawn", "stroke": stroke, "begins": begins, "board": self.board}

    def press(self, label):
        buttons = (self.parts["message"] or {}).get("buttons", [])
        rows = (self.parts[row] for row in ("palette", "options", "aims", "more"))
        controls = [*buttons, *(control for row in rows for control in row)]
        self.send(next(control["event"] for control in controls if control["label"] == label))

    def choose(self, label, choice):
        self.work()
        menu = next(control for control in self.parts["aims"] if control["label"] == label)
        self.send(next(one["event"] for one in menu["choices"] if one["label"].startswith(choice)))

    @property
    def puzzle(self):
        return read_draft(self.draft["text"]).design.puzzle


@pytest.mark.parametrize(
    ("game", "cells"), [("star-battle", (0, 1, 7)), ("akari", (7, 8)), ("moonlight", (7,))]
)
def test_a_theme_with_a_symmetry_is_finished_at_a_level(game, cells):
    page = Page(game)
    page.choose("Symmetry", "Half-turn")
    page.choose("Level to aim at", "Easy")
    page.send(page.stroke(*cells), LIFTED)
    drawn = page.puzzle
    fills = page.parts["fills"]
    assert {c for c in range(36) if fills[c] != fills[2]} == {*cells, *(35 - c for c in cells)}
    page.press("Finish for me")
    assert page.parts["working"]
    assert not page.parts["tool"]["draws"]
    page.work()
    assert page.puzzle == drawn
    page.press("Accept")
    page.work()
    assert page.parts["verdict"]["text"].startswith("Unique: easy")
    assert starbattle3d.solve(page.puzzle).status == "unique"
    assert starbattle3d.grade(page.puzzle).difficulty == "easy"


def test_a_stroke_is_answered_before_any_search_and_a_drag_asks_for_none():
    page = Page()
    page.send(page.stroke(0), page.stroke(0, 1, begins=False))
    assert set(page.replies[-1]["parts"]) >= {"fills", "borders"}
    assert not page.replies[-1]["hasWork"]
    page.send(LIFTED)
    assert (page.replies[-1]["hasWork"], page.replies[-1]["mark"]) == (True, page.mark)
    assert page.parts["verdict"]["status"] == "unknown"
    page.work()
    assert page.parts["verdict"]["status"] == "multiple"
    assert not page.replies[-1]["hasWork"]
    # One board came with the opening, and one with the new draft.
    assert sum("board" in reply for reply in page.replies) == 2


@pytest.mark.parametrize("button", ["Stars", "Finish for me"])
def test_an_interruption_at_any_moment_is_never_taken_for_a_result(button):
    def begun():
        page = Page()
        editing._sitting.controller.draft.random.seed(1)
        page.send(page.stroke(0, 1), LIFTED)
        page.press(button)
        return page

    calm = begun()
    calm.work()
    page, polls = begun(), 0
    while page.replies[-1]["hasWork"]:
        page.work(CancelledAfter(polls))
        polls += 1 + polls // 3
    assert polls > 10
    assert page.parts == calm.parts
    assert not re.search("cancelled|No verdict", json.dumps(page.replies), re.IGNORECASE)


def test_replies_that_the_page_dropped_come_again():
    page = Page()
    page.send(page.stroke(0, 1), LIFTED)
    page.press("Erase")
    page.press("Clear")
    assert list(answer("edit_work", json.dumps({"seen": page.seen}), Budget(60)))
    assert page.puzzle.regions
    page.send()
    assert not page.puzzle.regions
    assert [reply["number"] for reply in page.replies] == list(range(1, page.seen + 1))


def test_events_for_a_board_or_a_control_that_has_gone_are_dropped():
    page = Page(preset="square-10")
    page.send(
        {"type": "DraftBegun", "game": "akari", "preset": "square-6"},
        page.stroke(0, 99),
        LIFTED,
        {"type": "SettingChanged", "name": "colour", "value": "shade"},
        {"type": "ChoicePicked", "name": "shape", "row": 3},
        {"type": "TabOpened", "index": 5},
        {"type": "Commanded", "command": "design:stamp"},
    )
    assert (page.puzzle.walls, page.parts["message"]) == ((), None)
    assert page.parts["palette"][0]["pressed"]


def test_a_new_worker_says_so_and_is_given_the_draft_and_the_tool(monkeypatch):
    page = Page()
    page.send(page.stroke(0, 1), LIFTED, {"type": "Commanded", "command": "show_solution"})
    page.press("Stamp")
    page.send({"type": "SettingChanged", "name": "shape_size", "value": 3})
    page.work()
    shapes = next(control for control in page.parts["options"] if control["kind"] == "list")
    assert [choice["outline"].count("M") for choice in shapes["choices"]] == [3, 3]
    monkeypatch.setattr(editing, "_sitting", None)
    assert list(answer("edit_work", '{"seen": 3}', Budget())) == ['{"lost":true}']
    again = Page(draft=page.draft)
    again.send(*page.parts["toolEvents"])
    again.work()
    # The outline of the region that was drawn last is no part of a draft.
    assert again.parts == page.parts | {"bands": []}


def test_a_damaged_draft_or_a_crash_leaves_the_open_draft_as_it_was(monkeypatch, capsys):
    page = Page()
    with pytest.raises(InputError, match="damaged"):
        page.call("edit_open", draft={"name": "mine", "text": "{"})
    page.send(page.stroke(0, 1), LIFTED)
    monkeypatch.setattr(ApplyStroke, "answers", lambda *_: 1 / 0)
    page.send(page.stroke(9), LIFTED)
    assert page.parts["message"]["text"] == "The program has a fault."
    assert "ZeroDivisionError" in capsys.readouterr().err
    assert [tuple(region) for region in page.puzzle.regions] == [(0, 1)]


@pytest.mark.parametrize("game", games())
def test_no_tool_speaks_to_fingers_of_a_mouse_or_a_key(game):
    pages = [page for page in editor_for(game).pages if page.place == "palette"]
    for tool in (tool for page in pages for tool in page.tools):
        assert not re.search(r"(?i)click|shift|\btype|point at|right drag", for_fingers(tool.help))


def test_a_board_that_needs_its_lines_numbered_is_offered_and_can_be_finished():
    (offer,) = map(json.loads, answer("edit_boards", "{}", Budget()))
    boards = {game["name"]: {board["name"] for board in game["boards"]} for game in offer["games"]}
    assert all("cube-4" in boards[game] for game in games())
    assert {"football", "cross-2"} <= boards["star-battle"]
    page = Page("star-battle", "cross-2")
    page.press("Finish for me")
    page.work()
    page.press("Accept")
    assert starbattle3d.solve(page.puzzle).status == "unique"
