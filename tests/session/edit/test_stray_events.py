"""Events that must leave the editor as it is."""

from starbattle3d.session.edit.events import DraftOpened
from starbattle3d.session.events import Clicked, Pointed
from tests.support import SMALL_TEXT, read_one


def test_the_pointed_cell_stays_lit_while_the_board_is_the_same(edit):
    ui = edit()
    ui.send(Pointed(3))
    ui.drag(0, 1)
    assert ui.controller.display.cursor == 3


def test_only_a_middle_click_asks_why_without_the_tool(edit):
    ui = edit(read_one(SMALL_TEXT))
    ui.give("solve_path")
    ui.send(Clicked(1, "primary"), Clicked(1, "secondary"))
    assert "explaining" not in ui.screen.conditions
    ui.send(Clicked(1, "middle"))
    assert "explaining" in ui.screen.conditions


def test_a_draft_that_has_gone_leaves_the_open_one_in_place(edit):
    ui = edit()
    ui.drag(0, 1)
    before = ui.screen
    ui.send(DraftOpened("gone"))
    assert (ui.screen.draft, ui.screen.drafts_opened) == (before.draft, before.drafts_opened)
