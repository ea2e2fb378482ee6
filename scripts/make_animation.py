"""Makes the README's animation of a cube being solved. It needs no display."""

from pathlib import Path

import numpy as np
import pyvista
from PIL import Image

from starbattle3d.drawing import Showing, draw
from starbattle3d.formats import library
from starbattle3d.solving import Position, grade
from starbattle3d.support.bits import members
from starbattle3d.support.budget import Budget
from starbattle3d.viewer.canvas.scene import Scene, Stage

TARGET = Path(__file__).resolve().parent.parent / "docs" / "pictures" / "solving.webp"
PUZZLE, WIDTH, HEIGHT = "cube-4-024", 560, 400
TURNING_FRAMES, SPINNING_FRAMES = 5, 24
FRAME_MS, PAUSE_MS = 60, 350
# A star is placed only where its face is turned at least this squarely to the eye.
FACING = 0.45


def turn_about(axis, angle):
    across = np.cross(np.eye(3), axis / np.linalg.norm(axis))
    return np.eye(3) + np.sin(angle) * across + (1 - np.cos(angle)) * across @ across


def frames(puzzle):
    """Yields each picture with how long it shows. The stars come in the order of the hints."""
    plotter = pyvista.Plotter(off_screen=True, window_size=[WIDTH, HEIGHT], lighting="none")
    stage = Stage(draw(puzzle))
    scene, camera = Scene(plotter.renderer, draw(puzzle), stage), stage.camera
    plotter.camera_set = True

    def shot(milliseconds):
        scene.aim(WIDTH, HEIGHT)
        plotter.render()
        return Image.fromarray(plotter.screenshot(return_img=True)), milliseconds

    def turning(axis, angle, steps):
        for _ in range(steps):
            camera.axes = camera.axes @ turn_about(axis, angle / steps).T
            yield shot(FRAME_MS)

    yield shot(2 * PAUSE_MS)
    board, placed = puzzle.board, 0
    steps = grade(puzzle.ladder(), Budget()).steps
    for star in (star for step in steps for star in members(step.place)):
        normal = board.surface.normals(np.array(star), board.net.middles[star])
        if (facing := normal @ camera.axes[2]) < FACING:
            angle = np.arccos(facing) - np.radians(40)
            yield from turning(np.cross(camera.axes[2], normal), angle, TURNING_FRAMES)
        placed |= 1 << star
        position = Position(placed)
        marks, solved = puzzle.automatic_marks(position), puzzle.is_solved(position)
        scene.show(draw(puzzle, Showing(position, automatic_marks=marks, solved=solved)))
        yield shot(PAUSE_MS)
    yield from turning(camera.axes[1].copy(), 2 * np.pi, SPINNING_FRAMES)
    yield shot(3 * PAUSE_MS)
    plotter.close()


if __name__ == "__main__":
    (first, *rest), durations = zip(*frames(library()[PUZZLE].load()), strict=True)
    first.save(TARGET, save_all=True, append_images=rest, duration=durations, loop=0, quality=60)
