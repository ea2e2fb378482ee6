"""Each way of designing, from a blank board to a puzzle."""

from starbattle3d.session.edit.events import Renamed
from starbattle3d.support.bits import mask_of
from tests.formats.text.test_shapeless import BLOCKED, GRID
from tests.support import read_one


def test_the_goal_is_in_view_and_refused_locks_can_be_saved(edit):
    ui = edit("square-10")
    assert ui.screen.goal == "2 stars in each row and column."
    ui.drag(0)
    assert ui.screen.goal == "2 stars in each row, column and region."
    ui.use("Select")
    ui.drag(0)
    ui.use("Lock")
    ui.use("Finish for me")
    assert ui.screen.message.tone == "warning"
    assert "draft_shown" in ui.screen.conditions


def test_forward_on_a_penrose_board(edit):
    ui = edit("penrose-115")
    ui.send(Renamed("Rhombs, uneven"))
    ui.open_tab("Stamp")
    ui.drag(0)
    (stamped,) = ui.regions
    ui.use("Select")
    ui.drag(0)
    ui.use("Lock")
    assert ui.design.locked == mask_of(stamped)
    ui.use("Finish for me")
    assert len(ui.regions) > 1
    ui.press("Reject")
    assert ui.regions == (stamped,)
    ui.use("Finish for me")
    ui.press("Accept")
    assert stamped in ui.regions
    assert ui.verdict.startswith("Unique:")
    assert ui.store.last_draft().design.puzzle.title == "Rhombs, uneven"


def test_nucleation_on_a_cube_with_a_cell_removed(edit):
    ui = edit("cube-4")
    ui.use("Remove cells")
    ui.drag(5)
    assert len(ui.screen.picture.board) == 96
    ui.open_tab("Stars")
    assert ui.screen.picture.board.recipe.removed == (5,)
    ui.use("Seed crystals")
    assert ui.screen.message.text == "Place a complete constellation first."
    ui.use("Let the solver complete", "Seed crystals", "Adjust until unique", "Grow")
    for crystal in ui.regions:
        ui.drag(crystal[0])
        if safe := ui.advice.tints["good"]:
            break
    ui.drag(safe[0])
    assert tuple(sorted((*crystal, safe[0]))) in ui.regions
    ui.use("Grow to the end")
    assert ui.verdict.startswith("Unique:")


def test_filters_groups_and_leaps(edit):
    ui = edit("square-10")
    ui.open_tab("Stamp")
    ui.pick("shape_size", "4 cells")
    assert len(ui.screen.tab.fields["shape"].choices) == 4
    ui.drag(44)
    assert list(map(len, ui.regions)) == [4]
    ui.pick("shape_size", "1 cell")
    assert not ui.screen.tab.fields["shape"].choices
    ui.give("undo")

    ui.use("Draw")
    ui.drag(0, 1, 2, 3)
    ui.use("Grouping")
    assert "shape" not in ui.screen.tab.fields
    ui.pick("group", "None left in 6 cells; row 1")
    assert ui.advice.deduced.crossed == 0b1111110000
    ui.give("undo")
    assert not ui.screen.tab.fields["group"].choices

    ui.use("Leap")
    ui.drag(44)
    leap = ui.advice.tints["good"][0]
    ui.drag(leap)
    assert ui.design.walk == (44, leap)
    ui.drag(leap, secondary=True)
    ui.use("Knight's method")
    assert (ui.design.walk[0], len(ui.design.walk)) == (44, 20)


def test_one_region_may_cover_a_whole_solid(edit):
    ui = edit("cube-4")
    ui.use("Fill")
    ui.drag(0)
    assert len(ui.regions[0]) == 96
    assert ui.verdict.startswith("No solution")


def test_a_drag_builds_when_it_ends_and_is_one_step_of_the_same_draft(edit):
    ui = edit("square:size=4")
    ui.drag(0, 1)
    name = ui.screen.draft_name
    ui.use("Add cells")
    assert len(ui.screen.picture.board) == 32
    ui.drag(0, 1, 2, 3)
    ui.use("Merge cells")
    ui.drag(8, 9, 10)
    assert (len(ui.design.puzzle.board), ui.regions, ui.screen.draft_name) == (18, ((4, 5),), name)
    ui.give("undo")
    assert str(ui.design.puzzle.board.recipe) == "square:width=4,height=5"


def test_a_shapeless_puzzle_opens_on_its_tab_and_the_verdict_follows_each_click(edit):
    ui = edit(read_one(GRID))
    assert ui.screen.tab.tool == "design:block_or_free"
    assert ui.verdict.startswith("Unique")
    assert "region" not in " ".join((ui.verdict, *ui.screen.verdict.notes))
    for blocked, verdict in (BLOCKED | {0}, "No solution"), (BLOCKED, "Unique"):
        ui.drag(0)
        assert ui.design.puzzle.board.blocked == blocked
        assert ui.verdict.startswith(verdict)


def test_a_blank_cube_is_blocked_until_it_is_unique(edit):
    ui = edit("cube-4")
    ui.use("Block or free")
    ui.drag(5)
    assert ui.verdict.startswith("Several")
    ui.use("Block until unique")
    ui.press("Accept")
    assert ui.design.puzzle.shapeless
    assert 5 in ui.design.puzzle.board.blocked
    assert ui.verdict.startswith("Unique:")
