from PySide6.QtWidgets import QLabel

from starbattle3d.session.edit.editing import blank
from tests.formats.text.test_shapeless import BLOCKED, GRID
from tests.support import SMALL_LINK
from tests.viewer.driver import Designer


def editing(player, puzzle):
    player.window.library.model.painter.cancel()
    player.window.edit(puzzle)
    return Designer(player)


def test_a_shapeless_puzzle_opens_on_its_tab_and_the_verdict_follows_each_click(open_window):
    player = open_window(GRID)
    designer = editing(player, player.play.puzzle)
    assert designer.editor.panel.page is designer.editor.panel.pages["Shapeless"]
    tabs = designer.editor.panel.tabs.tabBar()
    assert all(tabs.rect().contains(tabs.tabRect(n).center()) for n in range(tabs.count()))
    assert designer.verdict.startswith("Unique")
    assert not any("region" in w.text() for w in designer.editor.bar.findChildren(QLabel))
    for blocked, verdict in (BLOCKED | {0}, "No solution"), (BLOCKED, "Unique"):
        designer.click(0)
        designer.wait()
        assert designer.design.puzzle.board.blocked == blocked
        assert designer.verdict.startswith(verdict)


def test_a_blank_cube_is_blocked_until_it_is_unique(open_window):
    designer = editing(open_window(SMALL_LINK), blank("star-battle", "cube-4"))
    designer.open_page("Shapeless")
    designer.click(5)
    designer.wait()
    assert designer.verdict.startswith("Several")
    designer.use("Block until unique")
    designer.press("Accept")
    designer.wait()
    puzzle = designer.design.puzzle
    assert puzzle.shapeless
    assert 5 in puzzle.board.blocked
    assert designer.verdict.startswith("Unique:")
