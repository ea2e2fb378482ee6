"""The window and the off-screen view. Qt and VTK load only once the computer has been checked."""

from collections.abc import Sequence
from pathlib import Path

from starbattle3d.drawing import Picture
from starbattle3d.drawing.camera.views import View
from starbattle3d.games import Puzzle
from starbattle3d.viewer import startup


def open_window(puzzle: Puzzle | None = None, inputs: Sequence[Path] = ()) -> None:
    """Open the window, and return when it is closed. No export replaces one of the `inputs`."""
    startup.prepare_for_window()
    from starbattle3d.viewer.application import run

    run(puzzle, inputs=inputs)


def edit(puzzle: Puzzle | None = None, inputs: Sequence[Path] = ()) -> None:
    """Open the window in the editor: on the puzzle, or else on the last draft."""
    startup.prepare_for_window()
    from starbattle3d.viewer.application import run

    run(puzzle, editing=True, inputs=inputs)


def screenshot(picture: Picture, path: Path, width: int, height: int, view: View) -> None:
    startup.prepare_for_off_screen()
    from starbattle3d.viewer.canvas.off_screen import save_png

    save_png(picture, path, width, height, view)
