"""Shows a Picture with a few VTK actors, whose data is replaced in place."""

import math

import numpy as np
from vtkmodules.util.numpy_support import numpy_to_vtk
from vtkmodules.vtkCommonCore import reference
from vtkmodules.vtkCommonDataModel import vtkPolyData, vtkStaticCellLocator
from vtkmodules.vtkRenderingCore import (
    vtkActor,
    vtkAssembly,
    vtkLight,
    vtkPolyDataMapper,
    vtkRenderer,
    vtkShaderProperty,
)

from starbattle3d.drawing import Picture
from starbattle3d.drawing.camera import framing, visibility
from starbattle3d.drawing.camera.camera import Camera
from starbattle3d.drawing.camera.globe import GlobeCamera
from starbattle3d.drawing.camera.pose import Pose
from starbattle3d.drawing.layers.seams import VEIL_OPACITY
from starbattle3d.drawing.mesh.body import MOST_CELLS_WITH_GRID_TUBES, Body, silhouette
from starbattle3d.drawing.mesh.decals import Decals
from starbattle3d.drawing.mesh.triangles import TriangleMesh
from starbattle3d.support.arrays import Bytes, Flags, Floats, Ints
from starbattle3d.viewer.canvas import polydata
from starbattle3d.viewer.canvas.globe_lens import GlobeLens

MULTISAMPLES = 4
# This colour is like bare cardboard, because a dark grey would be mistaken for a wall.
_INSIDE = 0.56, 0.42, 0.3
_MIDDLE_IN_RADII = 0.3


class Stage:
    """The geometry and camera of one board. A stage is slow to make, so any thread may make one."""

    def __init__(self, picture: Picture, pose: Pose | None = None) -> None:
        self.pose = pose or Pose()
        self.body = Body(self.pose.applied(picture.board))
        self.hollow = bool(picture.board.recipe.removed or self.pose.openness) and not (
            self.body.board.surface.flat or picture.board.surface.see_through
        )
        """Whether the backs of cells show through a hole. Those backs cannot be clicked."""
        self.camera = Camera(self.body)
        self._build(picture, self.body)

    def _build(self, picture: Picture, drawn: Body) -> None:
        self.board, self.drawn = picture.board, drawn
        """The board in no pose, and the body that is drawn, which on a net has ghost cells."""
        self.decals = Decals(drawn)
        self.cells = polydata.surface(drawn.points, drawn.triangles)
        self.cells.GetPointData().SetNormals(numpy_to_vtk(drawn.normals.astype(np.float32)))
        self.grid = self._plain_grid()
        self.veil = self.cover = self.labels = self.glow = vtkPolyData()
        """Only a net has these marks."""
        self.set_edges(self.dressed(picture))
        self._locator = vtkStaticCellLocator()
        self._locator.SetDataSet(polydata.surface(drawn.points, drawn.triangles))
        self._locator.BuildLocator()

    def dressed(self, picture: Picture) -> Picture:
        """Return the picture as it lies on `drawn`."""
        return picture

    def set_edges(self, picture: Picture) -> None:
        self.borders, self.setting = picture.borders, picture.setting
        self.edges = polydata.coloured(self.drawn.edges(self.borders, self.setting))

    def framed(self, weights: Floats) -> Camera:
        """Return the camera that best shows the cells. Cells of greater weight matter more."""
        return framing.framed(self.camera, self.body, weights, self.first_hit)

    def turned_to(self, weights: Floats) -> Camera:
        """Return the camera that shows the cells, without zooming in on them."""
        return framing.framed(self.camera, self.body, weights, self.first_hit, enlarging=False)

    def clearly_seen(self, camera: Camera, cells: Ints) -> Flags:
        return visibility.clearly_seen(camera, self.body, cells, self.first_hit)

    def cell_at(self, x: float, y: float) -> int | None:
        start, end = self.camera.ray(x, y)
        cell = self.first_hit(start, end)
        behind = (
            self.hollow and cell is not None and self.body.cell_normals[cell] @ (end - start) > 0
        )
        return None if behind else cell

    def side_at(self, x: float, y: float) -> int | None:
        """Return the side of its cell that a screen point is near, or None in the middle."""
        if (hit := self._hit(*self.camera.ray(x, y))) is None:
            return None
        (cell, point), body = hit, self.body
        if np.linalg.norm(point - body.centres[cell]) < _MIDDLE_IN_RADII * body.radii[cell]:
            return None
        net = body.board.net
        middles = body.board.surface.lift(np.array(cell), net.midpoints[net.sides_of(cell)])
        return int(np.linalg.norm(middles - point, axis=1).argmin())

    def rim_place_at(self, x: float, y: float) -> tuple[int, bool] | None:
        """Return the corner that is nearest a screen point, or else the side and True."""
        if (hit := self._hit(*self.camera.ray(x, y))) is None:
            return None
        (cell, point), board = hit, self.body.board
        sides = board.net.sides_of(cell)
        flat = np.concatenate([board.net.corners[sides], board.net.midpoints[sides]])
        nearest = np.linalg.norm(board.surface.lift(np.array(cell), flat) - point, axis=1).argmin()
        return int(nearest) % len(sides), bool(nearest >= len(sides))

    def offset_at(self, x: float, y: float) -> tuple[float, float] | None:
        """Return where a screen point lies within its cell, in the units of `Glyphs.offset`."""
        start, end = self.camera.ray(x, y)
        hit = self._hit(start, end)
        return None if hit is None else self.decals.offset_of(*hit, start)

    def first_hit(self, start: Floats, end: Floats) -> int | None:
        hit = self._hit(start, end)
        return None if hit is None else hit[0]

    def _hit(self, start: Floats, end: Floats) -> tuple[int, Floats] | None:
        triangle, point = reference(0), [0.0] * 3
        hit = self._locator.IntersectWithLine(
            start, end, 1e-9, reference(0.0), point, [0.0] * 3, reference(0), triangle
        )
        return (int(self.drawn.triangle_cell[triangle.get()]), np.array(point)) if hit else None

    def _plain_grid(self) -> vtkPolyData:
        if len(self.drawn.board) <= MOST_CELLS_WITH_GRID_TUBES:
            return vtkPolyData()
        points, normals = self.drawn.edge_paths
        faces = self.body.board.surface.faces
        lift = 0.03 * np.median(self.body.radii) * normals
        return polydata.lines(np.concatenate([points + face * lift for face in faces]))


class Scene:
    def __init__(self, renderer: vtkRenderer, picture: Picture, stage: Stage) -> None:
        self.renderer = renderer
        # One white light: VTK's usual lights turn the error view's white to beige.
        light = vtkLight()
        light.SetLightTypeToCameraLight()
        light.SetPosition(-0.1, 0.4, 1)
        renderer.RemoveAllLights()
        renderer.AddLight(light)
        # An endless view shows the same actors several times over.
        self._board, self._repeated = vtkAssembly(), vtkAssembly()
        self._repeats: list[tuple[float, ...]] = []
        self._globe_lens = GlobeLens(renderer, self._board, _actor())
        self._shaders = self._usual_shaders = vtkShaderProperty()
        self._cells, self._glow, self._edges, self._grid, self._inside = (
            self._add_actor() for _ in range(5)
        )
        self._outline = polydata.Slot(self._add_actor())
        self._veil, self._cover, self._labels = _actor(), _actor(), _actor()
        for prop in self._repeated, self._veil, self._cover, self._labels:
            renderer.AddActor(prop)
        # These two follow what they cover, so they need none of VTK's slow sorting by depth.
        self._glow.ForceOpaqueOn()
        self._veil.ForceOpaqueOn()
        self._veil.GetMapper().ScalarVisibilityOff()
        self._cover.GetMapper().ScalarVisibilityOff()
        self._veil.GetProperty().SetOpacity(VEIL_OPACITY)
        self._inside.GetMapper().ScalarVisibilityOff()
        self._inside.GetProperty().SetColor(*_INSIDE)
        self._inside.GetProperty().LightingOn()
        self._inside.GetProperty().SetAmbient(0.45)
        self._inside.GetProperty().SetDiffuse(0.55)
        self._inside.GetProperty().FrontfaceCullingOn()
        self._decals: dict[TriangleMesh, polydata.Slot] = {}
        self._spare_slots: list[polydata.Slot] = []
        self.set_stage(picture, stage)

    def set_stage(self, picture: Picture, stage: Stage) -> None:
        self.stage = stage
        self._outlined: object = None
        self._outline.hide()
        self._fills: Bytes | None = None
        self._shown_edges: vtkPolyData | None = None
        self._cells.GetMapper().SetInputDataObject(stage.cells)
        self._grid.GetMapper().SetInputDataObject(stage.grid)
        self._veil.GetMapper().SetInputDataObject(stage.veil)
        globe = isinstance(stage.camera, GlobeCamera)
        self._globe_lens.hide()
        self._shaders = self._globe_lens.shaders if globe else self._usual_shaders
        for actor in self._board.GetParts():
            actor.SetShaderProperty(self._shaders)
        lit = not (stage.camera.flat or globe)
        self._cells.GetProperty().SetLighting(lit)
        self._cells.GetProperty().SetAmbient(0.82 if lit else 0.0)
        self._cells.GetProperty().SetDiffuse(0.2 if lit else 1.0)
        self._cells.GetProperty().SetBackfaceCulling(stage.hollow)
        self._inside.GetMapper().SetInputDataObject(stage.cells)
        self._inside.SetVisibility(stage.hollow)
        # A plain background sets the net apart from the solid beside it.
        self.renderer.SetGradientBackground(stage.pose.openness < 1)
        self.show(picture)

    def show(self, picture: Picture) -> None:
        self.picture, stage = picture, self.stage
        self._dressed = picture = stage.dressed(picture)
        if self._fills is None or not np.array_equal(picture.fills, self._fills):
            self._fills = picture.fills
            colours = picture.fills.take(stage.drawn.point_cell, axis=0)
            stage.cells.GetPointData().SetScalars(numpy_to_vtk(colours))
        setting = picture.setting
        if setting != stage.setting or not np.array_equal(picture.borders, stage.borders):
            stage.set_edges(picture)
        if stage.edges is not self._shown_edges:
            self._shown_edges = stage.edges
            self._edges.GetMapper().SetInputDataObject(stage.edges)
            self.renderer.SetBackground(*np.divide(setting.sky_bottom, 255))
            self.renderer.SetBackground2(*np.divide(setting.sky_top, 255))
            for actor in self._veil, self._cover:
                actor.GetProperty().SetColor(*np.divide(setting.sky_bottom, 255))
            self._grid.GetProperty().SetColor(*np.divide(setting.grid, 255))
        self._lay_decals()

    def aim(self, width: float, height: float) -> None:
        """Copy the stage's camera to VTK, for a view of this size."""
        camera, lens = self.stage.camera, self.renderer.GetActiveCamera()
        camera.size = np.array([max(width, 1), max(height, 1)], dtype=float)
        self._glow.GetMapper().SetInputDataObject(self.stage.glow)
        self._cover.GetMapper().SetInputDataObject(self.stage.cover)
        self._labels.GetMapper().SetInputDataObject(self.stage.labels)
        if isinstance(camera, GlobeCamera):
            self._repeat([])
            self._globe_lens.aim(camera, self.picture.setting.border)
            return
        lens.SetPosition(*camera.eye)
        lens.SetFocalPoint(*camera.target)
        lens.SetViewUp(*camera.axes[1])
        lens.SetParallelProjection(camera.flat)
        lens.SetParallelScale(camera.half_height)
        lens.SetViewAngle(2 * math.degrees(math.atan(camera.half_height / camera.distance)))
        lens.SetClippingRange(
            camera.distance - 1.3 * camera.radius, camera.distance + 1.3 * camera.radius
        )
        for actor in self._veil, self._labels:
            actor.SetPosition(*camera.window_shift, 0)
        self._repeat(camera.repeats())
        self._draw_outline()
        turned = not np.array_equal(self._up, camera.axes[1])
        if turned and any(layer.upright for layer in self.picture.glyphs):
            self._lay_decals()

    def _draw_outline(self) -> None:
        camera, ink = self.stage.camera, self.picture.setting.border
        # A polyhedron's outline is made of its own edges.
        curved = self.stage.pose.rounded or not (camera.flat or self.picture.board.surface.creased)
        if curved and self._outlined != (state := (ink, *camera.eye)):
            self._outlined = state
            mesh = silhouette(self.stage.body, camera.eye, ink)
            self._outline.hide()
            if len(mesh.points):
                self._outline.fill(mesh)

    def _repeat(self, shifts: list[tuple[float, ...]]) -> None:
        if shifts == self._repeats:
            return
        self._repeats = shifts
        for part in list(self._repeated.GetParts()):
            self._repeated.RemovePart(part)
        for x, y in shifts:
            part = vtkAssembly()
            part.AddPart(self._board)
            part.SetPosition(x, y, 0)
            self._repeated.AddPart(part)

    def _lay_decals(self) -> None:
        self._up = self.stage.camera.axes[1]
        meshes = self.stage.decals.meshes(self._dressed, self._up)
        for gone in self._decals.keys() - set(meshes):
            self._spare_slots.append(self._decals.pop(gone))
            self._spare_slots[-1].hide()
        for mesh in meshes:
            if mesh not in self._decals:
                self._decals[mesh] = self._free_slot()
                self._decals[mesh].fill(mesh)

    def _free_slot(self) -> polydata.Slot:
        return self._spare_slots.pop() if self._spare_slots else polydata.Slot(self._add_actor())

    def _add_actor(self) -> vtkActor:
        actor = _actor()
        actor.SetShaderProperty(self._shaders)
        self._board.AddPart(actor)
        return actor


def _actor() -> vtkActor:
    actor = vtkActor()
    actor.SetMapper(vtkPolyDataMapper())
    # The globe's shader needs the points as they are, not moved and scaled for precision.
    actor.GetMapper().SetVBOShiftScaleMethod(0)
    actor.GetProperty().LightingOff()
    return actor
