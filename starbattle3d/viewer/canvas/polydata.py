"""Hands arrays to VTK."""

import numpy as np
from vtkmodules.util.numpy_support import numpy_to_vtk, numpy_to_vtkIdTypeArray
from vtkmodules.vtkCommonCore import vtkPoints
from vtkmodules.vtkCommonDataModel import vtkCellArray, vtkDataObject, vtkPolyData
from vtkmodules.vtkCommonMath import vtkMatrix4x4
from vtkmodules.vtkRenderingCore import vtkActor

from starbattle3d.drawing.mesh.triangles import TriangleMesh
from starbattle3d.drawing.mesh.upright import PinnedMesh
from starbattle3d.support.arrays import Floats, Ints

PIN_OFFSET = "pinOffset"
"""The name by which a shader reads a `PinnedMesh`'s offsets. It reads zero for any other mesh."""


class Slot:
    """A reusable actor that shows one mesh in one colour.

    Refilling VTK's objects is faster than making new ones.
    """

    def __init__(self, actor: vtkActor) -> None:
        self._actor, self._look = actor, actor.GetProperty()
        self._data, self._points, self._cells = vtkPolyData(), vtkPoints(), vtkCellArray()
        self._data.SetPoints(self._points)
        self._data.SetPolys(self._cells)
        actor.GetMapper().SetInputDataObject(self._data)
        self._pinned = False

    def fill(self, mesh: TriangleMesh) -> None:
        _set_points(self._points, mesh.points)
        _set_cells(self._cells, mesh.triangles)
        if self._pinned or isinstance(mesh, PinnedMesh):
            self._pin(mesh)
        self._data.DeleteCells()
        self._data.Modified()
        self._look.SetColor([channel / 255 for channel in mesh.colours[0].tolist()])
        self._actor.VisibilityOn()

    def hide(self) -> None:
        self._actor.VisibilityOff()

    def _pin(self, mesh: TriangleMesh) -> None:
        offsets = mesh.offsets if isinstance(mesh, PinnedMesh) else np.zeros((len(mesh.points), 2))
        array = numpy_to_vtk(offsets.astype(np.float32))
        array.SetName(PIN_OFFSET)
        self._data.GetPointData().AddArray(array)
        if not self._pinned:
            self._pinned = True
            self._actor.GetMapper().MapDataArrayToVertexAttribute(
                PIN_OFFSET, PIN_OFFSET, vtkDataObject.FIELD_ASSOCIATION_POINTS, -1
            )


def matrix(rows: Floats) -> vtkMatrix4x4:
    made = vtkMatrix4x4()
    made.DeepCopy(rows.ravel().tolist())
    return made


def surface(points: Floats, triangles: Ints) -> vtkPolyData:
    data = _bare(points)
    data.SetPolys(_set_cells(vtkCellArray(), triangles))
    return data


def coloured(mesh: TriangleMesh) -> vtkPolyData:
    data = surface(mesh.points, mesh.triangles)
    data.GetPointData().SetScalars(numpy_to_vtk(mesh.colours))
    return data


def lines(paths: Floats) -> vtkPolyData:
    """Make polylines from an array of the shape (lines, points, 3)."""
    data = _bare(paths.reshape(-1, 3))
    data.SetLines(_set_cells(vtkCellArray(), np.arange(paths.size // 3).reshape(len(paths), -1)))
    return data


def _bare(points: Floats) -> vtkPolyData:
    data = vtkPolyData()
    data.SetPoints(_set_points(vtkPoints(), points))
    return data


def _set_points(target: vtkPoints, points: Floats) -> vtkPoints:
    target.SetData(numpy_to_vtk(points.astype(np.float32, copy=False)))
    return target


def _set_cells(target: vtkCellArray, rows: Ints) -> vtkCellArray:
    target.SetData(rows.shape[1], numpy_to_vtkIdTypeArray(rows.ravel(), deep=True))
    return target
