from starbattle3d.session.edit.editing import blank
from tests.support import SMALL_LINK
from tests.viewer.driver import Designer


def test_a_drag_builds_when_it_ends_and_is_one_step_of_the_same_draft(open_window):
    player = open_window(SMALL_LINK)
    player.window.edit(blank("star-battle", "square:size=4"))
    designer = Designer(player)
    designer.stroke([0, 1])
    editing = designer.editor.mode.editing
    name = editing.name
    designer.open_page("Board")
    designer.use("Add cells")
    assert len(designer.view.scene.picture.board) == 32
    designer.stroke([0, 1, 2, 3])
    designer.use("Merge cells")
    designer.stroke([8, 9, 10])
    puzzle = designer.design.puzzle
    assert (len(puzzle.board), puzzle.regions, editing.name) == (18, ((4, 5),), name)
    designer.editor.mode.undo()
    assert str(designer.design.puzzle.board.recipe) == "square:width=4,height=5"
