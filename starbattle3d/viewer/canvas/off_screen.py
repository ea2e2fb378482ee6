"""One view of a board as a PNG, with no window."""

import io
from pathlib import Path

import numpy as np
import pyvista
from PIL import Image
from vtkmodules.vtkCommonCore import vtkLogger

from starbattle3d.drawing import Picture
from starbattle3d.drawing.camera.views import View
from starbattle3d.errors import SetupError
from starbattle3d.formats.files import write_atomically
from starbattle3d.viewer.canvas.globe_stage import GlobeStage
from starbattle3d.viewer.canvas.net_stage import NetStage
from starbattle3d.viewer.canvas.scene import MULTISAMPLES, Scene, Stage
from starbattle3d.viewer.startup import NO_OPENGL

_STAGES: dict[View, type[Stage]] = {"solid": Stage, "net": NetStage, "hemispheres": GlobeStage}


def save_png(picture: Picture, path: Path, width: int, height: int, view: View) -> None:
    # VTK warns of each kind of context that it tries before one works.
    vtkLogger.SetStderrVerbosity(vtkLogger.VERBOSITY_OFF)
    plotter = pyvista.Plotter(off_screen=True, window_size=[width, height], lighting="none")
    try:
        window = plotter.render_window
        if window is None or not window.SupportsOpenGL():
            raise SetupError(NO_OPENGL)
        window.SetMultiSamples(MULTISAMPLES)
        stage = _STAGES[view](picture)
        if isinstance(stage, NetStage):
            stage.mark_all_seams()
        Scene(plotter.renderer, picture, stage).aim(width, height)
        plotter.camera_set = True
        pixels = plotter.screenshot(return_img=True)
    finally:
        plotter.close()
    encoded = io.BytesIO()
    Image.fromarray(np.asarray(pixels)).save(encoded, "PNG")
    write_atomically(path, encoded.getvalue())
