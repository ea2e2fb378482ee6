"""Has the graphics card draw a sphere as two discs, so that a turn rebuilds no triangle.

The shader is `hemispheres.to_disc`. The sphere is drawn once for each disc, with a matrix that
turns it to that disc's axes and moves it to that disc's centre.
"""

import numpy as np
from vtkmodules.vtkRenderingCore import vtkActor, vtkAssembly, vtkRenderer
from vtkmodules.vtkRenderingOpenGL2 import vtkOpenGLShaderProperty

from starbattle3d.drawing.camera.globe import GlobeCamera
from starbattle3d.drawing.camera.hemispheres import DISC_RADIUS
from starbattle3d.drawing.mesh.triangles import TriangleMesh, copies, grid_triangles
from starbattle3d.drawing.picture import Colour
from starbattle3d.viewer.canvas import polydata

# The rim's inner and outer edges, in radii of a disc. It covers the ragged ends of the triangles.
_RIM = np.array([0.996, 1.005])
_RIM_PIECES = 240

_DECLARED = "//VTK::PositionVC::Dec"
# The camera has no perspective, so its matrix is the turn, a scale and a move.
_PROJECTED = """
  mat3 rows = transpose(mat3(MCDCMatrix));
  vec3 scales = vec3(length(rows[0]), length(rows[1]), -length(rows[2]));
  vec3 direction = normalize(mat3(MCDCMatrix) * vertexMC.xyz / scales);
  float shrink = sqrt(max(0.5 + 0.5 * direction.z, 1e-6));
  inDisc = vec3(direction.xy / shrink + shrink * pinOffset / globeRadius, direction.z);
  float height = length(vertexMC.xyz) / globeRadius - 1.0;
  gl_Position = vec4(MCDCMatrix[3].xy + scales.xy * globeRadius * inDisc.xy, -0.5 * height, 1.0);
"""
# A triangle at the very back is spread right over the disc, so it is known by its direction.
_CLIPPED = f"""
  if (length(inDisc.xy) > {DISC_RADIUS} || inDisc.z < -0.6) discard;
  //VTK::Color::Impl
"""


class GlobeLens:
    def __init__(self, renderer: vtkRenderer, board: vtkAssembly, rims: vtkActor) -> None:
        self._renderer = renderer
        self.shaders = shaders = vtkOpenGLShaderProperty()
        """Every actor of the board takes these while it shows a globe."""
        declared = f"in vec2 {polydata.PIN_OFFSET}; out vec3 inDisc;"
        shaders.AddVertexShaderReplacement(_DECLARED, True, f"{_DECLARED}\n{declared}", False)
        shaders.AddVertexShaderReplacement("//VTK::PositionVC::Impl", True, _PROJECTED, False)
        shaders.AddFragmentShaderReplacement(
            _DECLARED, True, f"{_DECLARED}\nin vec3 inDisc;", False
        )
        shaders.AddFragmentShaderReplacement("//VTK::Color::Impl", True, _CLIPPED, False)
        self._discs = vtkAssembly(), vtkAssembly()
        for disc in self._discs:
            disc.AddPart(board)
            renderer.AddActor(disc)
        renderer.AddActor(rims)
        self._rims = polydata.Slot(rims)
        self._drawn: object = None
        # VTK would judge what is out of sight by where the sphere lies before it is projected.
        renderer.GetCullers().RemoveAllItems()

    def hide(self) -> None:
        self._drawn = None
        self._rims.hide()
        for disc in self._discs:
            disc.VisibilityOff()

    def aim(self, camera: GlobeCamera, ink: Colour) -> None:
        lens, radius, discs = self._renderer.GetActiveCamera(), camera.radius, camera.discs
        lens.SetPosition(*camera.shift, 2 * radius)
        lens.SetFocalPoint(*camera.shift, 0)
        lens.SetViewUp(0, 1, 0)
        lens.ParallelProjectionOn()
        lens.SetParallelScale(camera.half_height)
        lens.SetClippingRange(radius, 3 * radius)
        for disc, centre, flips in zip(self._discs, discs.centres, discs.flips, strict=True):
            matrix = np.eye(4)
            matrix[:3, :3], matrix[:2, 3] = flips[:, None] * camera.axes, radius * centre
            disc.SetUserMatrix(polydata.matrix(matrix))
            disc.VisibilityOn()
        if self._drawn != (state := (radius, discs, ink)):
            self._drawn = state
            self.shaders.GetVertexCustomUniforms().SetUniformf("globeRadius", radius)
            self._rims.fill(_rims(camera, ink))


def _rims(camera: GlobeCamera, ink: Colour) -> TriangleMesh:
    angles = np.linspace(0, 2 * np.pi, _RIM_PIECES + 1)
    circle = DISC_RADIUS * np.stack([np.cos(angles), np.sin(angles)], axis=1)
    flat = camera.discs.centres[:, None] + (_RIM[:, None, None] * circle).reshape(-1, 2)
    points = np.dstack([flat, np.full(flat.shape[:2], 0.9)])
    return copies(camera.radius * points, grid_triangles(2, len(angles)), ink)
