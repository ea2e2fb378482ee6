"""Python's share of a frame while the hemispheres turn. Drawing the frame is not counted."""

import time
from statistics import median

from measure import row
from vtkmodules.vtkRenderingCore import vtkRenderer

from starbattle3d.drawing import Showing, draw
from starbattle3d.formats import load
from starbattle3d.session.edit.editing import blank
from starbattle3d.solving import Position
from starbattle3d.support.bits import mask_of
from starbattle3d.viewer.canvas.globe_stage import GlobeStage
from starbattle3d.viewer.canvas.scene import Scene

SIZE = 1280, 750


def frame(name, puzzle):
    cells = len(puzzle.board)
    position = Position(mask_of(range(0, cells, 9)), mask_of(range(1, cells, 3)))
    picture = draw(puzzle, Showing(position))
    scene, times = Scene(vtkRenderer(), picture, GlobeStage(picture)), []
    for _ in range(200):
        started = time.thread_time()
        scene.stage.camera.drag(5, 3)
        scene.aim(*SIZE)
        times.append(1000 * (time.thread_time() - started))
    row(f"Frame of the turning hemispheres, {name}", f"{cells} cells", median(times), "aim 8 ms")


if __name__ == "__main__":
    frame("football", next(load("football-001")).puzzle())
    frame("cube:size=26", blank(None, "cube:size=26"))
