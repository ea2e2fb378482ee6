import pytest
from PySide6.QtCore import Qt

from starbattle3d.viewer.background import close_workers
from starbattle3d.viewer.library.new_puzzle import NewPuzzleDialog
from starbattle3d.viewer.widgets.basics import choose
from tests.support import answer


@pytest.fixture
def create(qtbot):
    def create_(board, count=1, **texts):
        dialog, made = NewPuzzleDialog(None, several=count > 1), []
        qtbot.addWidget(dialog, before_close_func=close_workers)
        dialog.made.connect(made.append)
        dialog.ask()
        choose(dialog.form.board, board)
        dialog.form.count.setValue(count)
        qtbot.waitUntil(lambda: not dialog.form.surveyor.busy)
        for setting, field in dialog.form.fields.items():
            if setting.name in texts:
                row = field.findText(texts[setting.name], Qt.MatchFlag.MatchContains)
                assert row >= 0
                field.setCurrentIndex(row)
        qtbot.mouseClick(dialog.create_button, Qt.MouseButton.LeftButton)
        qtbot.waitUntil(lambda: not dialog.maker.busy, timeout=60_000)
        assert len(made) == count, dialog.note.text()
        assert not dialog.isVisible()
        return made

    return create_


def test_a_batch_of_shapeless_puzzles(create):
    made = create("square-8", 3, shapeless="Yes")
    assert len({puzzle.identity for puzzle in made}) == 3
    assert all(puzzle.shapeless and answer(puzzle) for puzzle in made)


def test_symmetric_regions(create):
    (puzzle,) = create("square-8", symmetry="half")
    assert {tuple(63 - c for c in reversed(r)) for r in puzzle.regions} == set(puzzle.regions)


def test_more_and_smaller_regions(create):
    (puzzle,) = create("cube-4", stars="smaller regions")
    assert puzzle.region_stars < puzzle.line_stars
    assert len(puzzle.regions) * puzzle.region_stars == len(answer(puzzle))
