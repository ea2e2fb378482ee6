"""Each guide, followed through the controller from a blank board to a puzzle."""

from starbattle3d.editor.registry import editor_for
from starbattle3d.games import games
from starbattle3d.meshes.recipes import geometry_recipe
from starbattle3d.session.edit import events as ev
from starbattle3d.session.events import Pointed
from starbattle3d.solving import Position
from starbattle3d.support.bits import mask_of


def guided(edit, board, guide):
    ui = edit(board)
    ui.release("verdict")
    ui.send(ev.GuideOpened(guide))
    return ui


def place(ui):
    return ui.screen.guide.step, ui.screen.tab.tool


def offered(ui, command):
    assert command in [control.id for control in ui.screen.guide.controls]
    ui.give(command)


def stamp_until_the_next_step(ui):
    """Stamp on free cells, and undo what leaves no solution, as the guide says."""
    step = ui.screen.guide.step
    for cell in range(0, len(ui.design.puzzle.board), 7):
        if ui.screen.guide.step == step and not any(cell in region for region in ui.regions):
            ui.drag(cell)
            if ui.screen.verdict.status == "none":
                assert ui.screen.guide.step == step
                ui.give("undo")


def finish(ui):
    drawn, step = ui.regions, ui.screen.guide.step
    offered(ui, "design:finish_for_me")
    assert ui.screen.guide.step == step
    ui.press("Accept")
    assert set(drawn) <= set(ui.regions)


def assert_ended(ui):
    assert ui.screen.guide.step == ui.screen.guide.steps
    assert ui.screen.verdict.text.startswith("Unique:")
    assert not ui.design.puzzle.uncovered


def test_a_penrose_by_forward_design(edit):
    ui = guided(edit, "penrose-115", "forward")
    for step in 0, 1:
        assert place(ui) == (step, "design:stamp")
        stamp_until_the_next_step(ui)
    assert (ui.screen.guide.step, len(ui.regions)) == (2, 3)
    # The last stamp cuts a cell off, so the setter takes it back.
    offered(ui, "design:finish_for_me")
    assert "Region C shuts in 1 cell" in ui.screen.message.text
    ui.press("Reject")
    ui.give("undo")
    finish(ui)
    assert_ended(ui)


def test_a_polycube_by_backward_design(edit):
    ui = guided(edit, "corner-2", "backward")
    assert ui.design.puzzle.board.recipe.builder == "polycube"
    assert place(ui) == (0, "design:stars")
    offered(ui, "design:let_the_solver_complete")
    stars = ui.design.target
    offered(ui, "design:seed_crystals")
    if ui.screen.verdict.status != "unique":
        offered(ui, "design:adjust_until_unique")
    assert place(ui) == (3, "design:grow")
    offered(ui, "design:grow_to_the_end")
    assert_ended(ui)
    assert ui.design.puzzle.is_solved(Position(stars))


def test_a_square_by_grouping(edit):
    ui = guided(edit, "square-8", "grouping")
    ui.drag(0, 1, 9)
    assert place(ui) == (0, "design:draw")
    ui.drag(4, 12, 13, lift=False)
    assert place(ui) == (0, "design:draw")
    ui.send(ev.PenLifted())
    assert place(ui) == (1, "design:grouping")
    ui.send(ev.ChoicePicked("group", 0))
    assert place(ui) == (2, "design:grouping")
    assert ui.advice.deduced.crossed == mask_of({*range(16)} - {0, 1, 9, 4, 12, 13})
    offered(ui, "design:draw")
    ui.drag(15, 23, 31)
    finish(ui)
    assert_ended(ui)


def test_back_stays_on_a_step_that_is_done_and_leaving_loses_nothing(edit):
    ui = guided(edit, "square-6", "backward")
    offered(ui, "design:let_the_solver_complete")
    design = ui.design
    ui.send(ev.GuideTurned(-1), ev.GuideTurned(-1))
    assert place(ui) == (0, "design:stars")
    ui.send(*[ev.GuideTurned(1)] * 3)
    assert place(ui) == (3, "design:grow")
    ui.send(ev.GuideOpened(None))
    assert (ui.screen.guide, ui.design, len(ui.draft.editing.past)) == (None, design, 1)
    ui.send(ev.GuideOpened("backward"))
    assert ui.screen.guide.step == 1
    ui.send(ev.DraftBegun("akari", geometry_recipe("square-6")))
    assert (ui.screen.guide, ui.screen.guides) == (None, ())


def test_every_step_names_tools_and_actions_that_exist():
    editors = map(editor_for, games())
    named = [(e, c) for e in editors for g in e.guides for s in g.steps for c in s.commands]
    assert named
    assert [c for e, c in named if c not in {*e.tools, *e.actions}] == []


def test_the_stamp_shows_the_forced_stars_while_the_pointer_is_off_the_board(edit):
    ui = guided(edit, "penrose-115", "forward")
    ui.drag(0)

    def marked_at(pointer):
        ui.send(Pointed(pointer))
        return {int(cell) for glyphs in ui.screen.picture.glyphs for cell in glyphs.cells}

    forced = marked_at(None)
    assert len(forced) == 2
    assert forced < set(ui.regions[0])
    assert marked_at(60) != forced
