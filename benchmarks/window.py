"""Python's share of a click, the time to the first frame, and CPU while idle. Needs a display."""

import compileall
import os
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

import numpy as np
from measure import row
from PySide6.QtCore import QEventLoop, QPoint, Qt, QTimer
from PySide6.QtTest import QTest

import starbattle3d
from starbattle3d.builders import build, recipe_for
from starbattle3d.games.akari.puzzle import Akari
from starbattle3d.games.star_battle import StarBattle
from starbattle3d.session.events import Pointed
from starbattle3d.solving import Position
from starbattle3d.support.bits import mask_of
from starbattle3d.viewer.application import application
from starbattle3d.viewer.play.clock_label import SECONDS_BEFORE_REST
from starbattle3d.viewer.window import Window

# Each child leaves as soon as it has drawn once.
LEAVE = """
import os
from pyvistaqt import QtInteractor
paint = QtInteractor.paintGL
QtInteractor.paintGL = lambda self: (paint(self), os._exit(0))
"""
BARE = """
import pyvista
from PySide6.QtWidgets import QApplication, QMainWindow
app = QApplication([])
window = QMainWindow()
view = QtInteractor(window, auto_update=False)
view.add_mesh(pyvista.Cube())
window.setCentralWidget(view)
window.resize(1280, 800)
window.show()
app.exec()
"""
OURS = "from starbattle3d.cli import main; main(['play', 'cube-4-001'])"


def first_frame(folder):
    # As pip does for an installed package, and did for the libraries.
    compileall.compile_dir(Path(starbattle3d.__file__).parent, quiet=1)

    def launch(code):
        environment = os.environ | {"STARBATTLE3D_HOME": folder}
        started = clocks()
        subprocess.run([sys.executable, "-c", LEAVE + code], env=environment, check=True)
        return 1000 * (clocks() - started)

    def clocks():
        return np.array([time.perf_counter(), sum(os.times()[2:4])])

    times = np.median([[launch(code) for code in (OURS, BARE)] for _ in range(7)], axis=0)
    for clock, (ours, bare) in zip(("ms", "CPU ms"), times.T.tolist(), strict=True):
        row(f"First frame, {clock}", ours, "bare", bare, "ratio", f"{ours / bare:.2f}", "aim 1.2")


def wait(seconds):
    loop = QEventLoop()
    QTimer.singleShot(int(1000 * seconds), loop.quit)
    loop.exec()


def busy_window(folder, geometry):
    """In mid-game: a star on one cell in 15, and a mark on half of them."""
    board = build(recipe_for(geometry))
    regions = tuple(tuple(range(len(board))[c : c + 40]) for c in range(0, len(board), 40))
    puzzle = StarBattle(board=board, regions=regions, line_stars=4, region_stars=4)
    cells = random.Random(1).sample(range(len(board)), len(board) * 17 // 30)
    split = len(board) // 15
    return window_on(folder, puzzle, Position(mask_of(cells[:split]), mask_of(cells[split:])))


def busy_akari(folder, geometry):
    """A wall on one cell in five, half of them numbered, and most of the board lit."""
    board, chance = build(recipe_for(geometry)), random.Random(1)
    cells = chance.sample(range(len(board)), len(board))
    walls, white = cells[: len(board) // 5], cells[len(board) // 5 :]
    numbers = tuple((wall, chance.randrange(4)) for wall in walls[::2])
    puzzle = Akari(board=board, walls=tuple(walls), numbers=numbers)
    bulbs = lit = 0
    for cell in white[: len(white) // 2]:
        if not lit >> cell & 1:
            bulbs, lit = bulbs | 1 << cell, lit | puzzle.corridors.sight[cell]
    return window_on(folder, puzzle, Position(bulbs, mask_of(white[-len(white) // 8 :])))


def window_on(folder, puzzle, position):
    window = Window(Path(folder), puzzle)
    window.player.play.move_to(position)
    window.display.send(Pointed(None))
    # These regions make no real puzzle, and proving that would go on in the background.
    window.uniqueness_check.checker.cancel()
    window.show()
    wait(1)
    return window


def clicks(window, geometry, aim):
    for pane in window.view.panes:
        name = f"{geometry}, net" if pane.stage is window.view.stages.net else geometry
        clicks_in(window, pane, name, aim)


def clicks_in(window, pane, geometry, aim):
    """CPU time from the press until the new scene is handed to VTK; drawing it is not counted."""
    view, chance, times = window.view, random.Random(1), []
    for number in range(40):
        point = pane.middle.toPoint() + QPoint(chance.randint(-150, 150), chance.randint(-150, 150))
        button = Qt.MouseButton.RightButton if number % 2 else Qt.MouseButton.LeftButton
        QTest.mouseMove(window.windowHandle(), view.mapTo(window, point))
        wait(0.05)
        made = window.player.play.history_index
        view.setUpdatesEnabled(False)
        started = time.thread_time()
        QTest.mouseClick(view, button, Qt.KeyboardModifier.NoModifier, point)
        spent = 1000 * (time.thread_time() - started)
        view.setUpdatesEnabled(True)
        if window.player.play.history_index > made:
            times.append(spent)
    row(
        f"Click on {geometry}",
        f"{len(window.player.play.puzzle.board)} cells",
        median(times),
        f"aim {aim} ms",
    )


def idle(window):
    wait(SECONDS_BEFORE_REST + 2)
    started = time.process_time()
    wait(5)
    row("CPU while idle in mid-game, %", 100 * (time.process_time() - started) / 5)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        first_frame(home)
        app = application()
        for geometry, aim in (
            ("square:size=20", 5),
            ("cube:size=8", 5),
            ("torus:size=20", 5),
            ("mobius:length=40,width=10", 5),
            ("icosahedron:size=4", 5),
            ("cube:size=26", 16),
            ("square:size=64", 16),
        ):
            shown = busy_window(home, geometry)
            clicks(shown, geometry, aim)
            if geometry == "cube:size=8":
                idle(shown)
            shown.close()
        shown = busy_akari(home, "square:size=100")
        clicks(shown, "Akari, square:size=100", 16)
        shown.close()
