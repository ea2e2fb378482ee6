"""How long a stroke in the editor holds the window at 10,000 cells.

It needs a display, unless the argument is `controller`, which measures only its share.
"""

import gc
import sys
import tempfile
import time
from collections import deque
from dataclasses import replace
from pathlib import Path

from measure import row
from PySide6.QtCore import QEventLoop, QPoint, Qt
from PySide6.QtTest import QTest

from starbattle3d.editor.registry import editor_for
from starbattle3d.editor.spec import Stroke
from starbattle3d.games import games
from starbattle3d.session.commands import COMMANDS
from starbattle3d.session.edit.controller import EditController
from starbattle3d.session.edit.editing import blank
from starbattle3d.session.edit.events import Drawn, PenLifted
from starbattle3d.session.edit.open_draft import STROKE
from starbattle3d.session.events import Answered, Commanded
from starbattle3d.session.storage.store import Store
from starbattle3d.support.budget import Budget
from starbattle3d.viewer.application import TURN_SECONDS, application
from starbattle3d.viewer.window import Window

SIDE, MOVES = 100, 3
FEW_TOOLS = {
    "star-battle": ("draw", "select", "stars", "erase", "block_or_free"),
    "akari": ("walls",),
    "moonlight": ("moons",),
}
# This is long enough for the verdict and the solve path to be at work when a stroke begins.
PAUSE_SECONDS = 0.7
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
    """Drag, and yield the time of each mouse event and turn of the event loop, by two clocks.

    Painting is left out, since without a graphics card it would be all that is measured.
    """
    view = editor.view

    def timed(work, *arguments):
        wall, cpu = time.perf_counter(), time.thread_time()
        work(*arguments)
        return 1000 * (time.perf_counter() - wall), 1000 * (time.thread_time() - cpu)

    points = [view.rect().center() + QPoint(15 * move - 20, 7) for move in range(MOVES + 1)]
    events = [(QTest.mousePress, view, LEFT, PLAIN, points[0])]
    events += [(QTest.mouseMove, view, point) for point in points[1:]]
    for event in [*events, (QTest.mouseRelease, view, LEFT, PLAIN, points[-1])]:
        yield timed(*event)
        while editor.jobs.is_running(STROKE) or view.stager.busy:
            time.sleep(0.005)
            yield timed(app.processEvents)
        yield timed(app.processEvents)


def controller_holds(controller, events):
    """Yield the CPU time of each call. Strokes are applied between the calls."""
    waiting = deque(events)
    while waiting:
        event, started = waiting.popleft(), time.thread_time()
        screen = controller.handle(event)
        yield 1000 * (time.thread_time() - started)
        for job in screen.jobs:
            if job.topic == STROKE and not isinstance(event, Answered):
                waiting.extendleft(reversed(list(job.events(Budget(job.seconds)))))


def controller_share():
    row("Game", "Tool", "Changed the draft", "Longest call, CPU ms")
    row(*["---"] * 4)
    cells = tuple(range(5048, 5049 + MOVES))
    drag = [Drawn(Stroke(cells[:n]), begins=n == 1) for n in range(1, len(cells) + 1)]
    with tempfile.TemporaryDirectory() as folder:
        store = Store(Path(folder), print)
        for game, tools in FEW_TOOLS.items():
            controller = EditController(store, draft(game))
            for tool in tools:
                controller.handle(Commanded(f"design:{tool}"))
                longest = max(controller_holds(controller, [*drag, PenLifted()]))
                row(game, tool, "can_undo" in controller.screen().conditions, longest)
                controller.handle(Commanded("undo"))
        store.flush()


def main():
    app = application()
    row("Game", "Tool", "Changed the draft", "Longest hold, ms", "In CPU ms")
    row(*["---"] * 5)
    with tempfile.TemporaryDirectory() as folder:
        window = Window(Path(folder))
        window.show()
        for game in games():
            window.edit(draft(game))
            editor = window.editor
            if editor.card.path.isHidden():
                editor.menus["solve_path"].trigger()
            for tool in editor_for(game).tools:
                editor.give(tool)
                app.processEvents()
                while editor.view.stager.busy:
                    app.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
                editor.view.setUpdatesEnabled(False)
                time.sleep(PAUSE_SECONDS)
                wall, cpu = zip(*holds(app, editor), strict=True)
                changed = "can_undo" in editor.finish_strokes().conditions
                row(game, COMMANDS[tool].label, changed, max(wall), max(cpu))
                editor.give("undo")
            editor.view.setUpdatesEnabled(True)
        window.close()


if __name__ == "__main__":
    # These are as the command sets them.
    sys.setswitchinterval(TURN_SECONDS)
    gc.set_threshold(20_000)
    if sys.argv[1:] == ["controller"]:
        controller_share()
    else:
        main()
