"""Shows a Picture with a few VTK actors, whose data is replaced in place."""

import math

import numpy as np
from vtkmodules.util.numpy_support import numpy_to_vtk
from vtkmodules.vtkCommonCore import reference
from vtkmodules.vtkCommonDataModel import vtkPolyData, vtkStaticCellLocator
from vtkmodules.vtkRenderingCore import vtkActor, vtkLight, vtkPolyDataMapper, vtkRenderer

from starbattle3d.drawing import Picture, framing, sight
from starbattle3d.drawing.body import MOST_CELLS_WITH_GRID_TUBES, Body
from starbattle3d.drawing.camera import Camera
from starbattle3d.drawing.decals import Decals
from starbattle3d.drawing.pose import Pose
from starbattle3d.drawing.triangle_mesh import TriangleMesh
from starbattle3d.support.arrays import Bytes, Flags, Floats, Ints
from starbattle3d.viewer.canvas import polydata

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
        self.decals = Decals(self.body)
        self.camera = Camera(self.body)
        self.cells = polydata.surface(self.body.points, self.body.triangles)
        self.cells.GetPointData().SetNormals(numpy_to_vtk(self.body.normals.astype(np.float32)))
        self.grid = self._plain_grid()
        self.set_edges(picture)
        self._locator = vtkStaticCellLocator()
        self._locator.SetDataSet(polydata.surface(self.body.points, self.body.triangles))
        self._locator.BuildLocator()

    def set_edges(self, picture: Picture) -> None:
        self.borders, self.setting = picture.borders, picture.setting
        self.edges = polydata.coloured(self.body.edges(self.borders, self.setting))

    def framed(self, weights: Floats) -> Camera:
        """Return the camera that best shows the cells. Cells of greater weight matter more."""
        return framing.framed(self.camera, self.body, weights, self.first_hit)

    def clearly_seen(self, camera: Camera, cells: Ints) -> Flags:
        return sight.clearly_seen(camera, self.body, cells, self.first_hit)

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
        return (int(self.body.triangle_cell[triangle.get()]), np.array(point)) if hit else None

    def _plain_grid(self) -> vtkPolyData:
        if len(self.body.board) <= MOST_CELLS_WITH_GRID_TUBES:
            return vtkPolyData()
        points, normals = self.body.edge_paths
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
        self._cells, self._edges, self._grid, self._inside = (self._add_actor() for _ in range(4))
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
        self._fills: Bytes | None = None
        self._shown_edges: vtkPolyData | None = None
        self._cells.GetMapper().SetInputDataObject(stage.cells)
        self._grid.GetMapper().SetInputDataObject(stage.grid)
        self._cells.GetProperty().SetLighting(not stage.camera.flat)
        self._cells.GetProperty().SetAmbient(0.0 if stage.camera.flat else 0.82)
        self._cells.GetProperty().SetDiffuse(1.0 if stage.camera.flat else 0.2)
        self._cells.GetProperty().SetBackfaceCulling(stage.hollow)
        self._inside.GetMapper().SetInputDataObject(stage.cells)
        self._inside.SetVisibility(stage.hollow)
        # A plain background sets the net apart from the solid beside it.
        self.renderer.SetGradientBackground(stage.pose.openness < 1)
        self.show(picture)

    def show(self, picture: Picture) -> None:
        self.picture, stage = picture, self.stage
        if self._fills is None or not np.array_equal(picture.fills, self._fills):
            self._fills = picture.fills
            colours = picture.fills.take(stage.body.point_cell, axis=0)
            stage.cells.GetPointData().SetScalars(numpy_to_vtk(colours))
        setting = picture.setting
        if setting != stage.setting or not np.array_equal(picture.borders, stage.borders):
            stage.set_edges(picture)
        if stage.edges is not self._shown_edges:
            self._shown_edges = stage.edges
            self._edges.GetMapper().SetInputDataObject(stage.edges)
            self.renderer.SetBackground(*np.divide(setting.sky_bottom, 255))
            self.renderer.SetBackground2(*np.divide(setting.sky_top, 255))
            self._grid.GetProperty().SetColor(*np.divide(setting.grid, 255))
        self._lay_decals()

    def aim(self, width: float, height: float) -> None:
        """Copy the stage's camera to VTK, for a view of this size."""
        camera, lens = self.stage.camera, self.renderer.GetActiveCamera()
        camera.size = np.array([max(width, 1), max(height, 1)], dtype=float)
        lens.SetPosition(*camera.eye)
        lens.SetFocalPoint(*camera.target)
        lens.SetViewUp(*camera.axes[1])
        lens.SetParallelProjection(camera.flat)
        lens.SetParallelScale(camera.half_height)
        lens.SetViewAngle(2 * math.degrees(math.atan(camera.half_height / camera.distance)))
        lens.SetClippingRange(
            camera.distance - 1.3 * camera.radius, camera.distance + 1.3 * camera.radius
        )
        turned = not np.array_equal(self._up, camera.axes[1])
        if turned and any(layer.upright for layer in self.picture.glyphs):
            self._lay_decals()

    def _lay_decals(self) -> None:
        self._up = self.stage.camera.axes[1]
        meshes = self.stage.decals.meshes(self.picture, self._up)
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
        actor = vtkActor()
        actor.SetMapper(vtkPolyDataMapper())
        actor.GetProperty().LightingOff()
        self.renderer.AddActor(actor)
        return actor
