"""How long a stroke in the editor holds the window at 10,000 cells. Needs a display."""

import sys
import tempfile
import time
from dataclasses import replace
from pathlib import Path
from statistics import median

from measure import row
from PySide6.QtCore import QEventLoop, QPoint, Qt
from PySide6.QtTest import QTest

from starbattle3d.games import games
from starbattle3d.session.editing import blank
from starbattle3d.viewer.application import TURN_SECONDS, application
from starbattle3d.viewer.window import Window

SIDE, DRAGS, MOVES = 100, 3, 4
LEFT, PLAIN = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier


def draft(game):
    puzzle = blank(game, f"square:size={SIDE}")
    if game != "star-battle":
        return puzzle
    blocks = {}
    for cell in range(SIDE * SIDE):
        blocks.setdefault((cell // SIDE // 10, cell % SIDE // 10), []).append(cell)
    return replace(puzzle, regions=tuple(map(tuple, blocks.values())))


def holds(app, editor):
    """Yield the time of each mouse event and of each turn of the event loop, by two clocks.

    Painting is left out, since without a graphics card it would be all that is measured.
    """
    view = editor.view

    def timed(work, *arguments):
        wall, cpu = time.perf_counter(), time.thread_time()
        work(*arguments)
        return 1000 * (time.perf_counter() - wall), 1000 * (time.thread_time() - cpu)

    view.setUpdatesEnabled(False)
    for drag in range(DRAGS):
        start = view.rect().center() + QPoint(-60, 40 * drag - 40)
        points = [start + QPoint(15 * move, 0) for move in range(MOVES + 1)]
        events = [(QTest.mousePress, view, LEFT, PLAIN, start)]
        events += [(QTest.mouseMove, view, point) for point in points[1:]]
        for event in [*events, (QTest.mouseRelease, view, LEFT, PLAIN, points[-1])]:
            yield timed(*event)
            while editor.mode.strokes.busy:
                time.sleep(0.005)
                yield timed(app.processEvents)
            yield timed(app.processEvents)
    view.setUpdatesEnabled(True)


def main():
    app = application()
    sys.setswitchinterval(TURN_SECONDS)
    row("Game", "Solve path", "Longest, ms", "Longest, CPU ms", "Median of the longest ten, ms")
    row(*["---"] * 5)
    with tempfile.TemporaryDirectory() as folder:
        window = Window(Path(folder))
        window.show()
        window.library.model.painter.cancel()
        for game in games():
            window.edit(draft(game))
            editor = window.editor
            while editor.view.stager.busy:
                app.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
            for path in "closed", "open":
                app.processEvents()
                before = editor.mode.design.puzzle
                wall, cpu = zip(*holds(app, editor), strict=True)
                assert editor.mode.design.puzzle != before, "the strokes missed the board"
                row(game, path, max(wall), max(cpu), median(sorted(wall)[-10:]))
                while editor.mode.editing.can_undo:
                    editor.mode.undo()
                editor.menus["solve_path"].trigger()
        window.close()


if __name__ == "__main__":
    main()
