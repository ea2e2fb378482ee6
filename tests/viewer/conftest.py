import gc

import pytest

from starbattle3d.formats import load
from starbattle3d.viewer.canvas import stage_view
from starbattle3d.viewer.window import Window
from tests.viewer.driver import Driver


@pytest.fixture
def open_window(qtbot, home, monkeypatch):
    # Smooth edges are slow without a graphics card. The tests that start the program keep them.
    monkeypatch.setattr(stage_view, "MULTISAMPLES", 0)
    windows = []

    def open_(source=None):
        puzzle = next(load(source)).puzzle() if isinstance(source, str) else source
        windows.append(Window(home, puzzle))
        return Driver(qtbot, windows[-1])

    yield open_
    while windows:
        window = windows.pop()
        window.close()
        window.deleteLater()
    qtbot.wait(1)
    # Here on the GUI thread, rather than whenever a worker happens to collect.
    gc.collect()
    # What is left is caches, which the next collection need not scan again.
    gc.freeze()
