"""Hands arrays to VTK."""

import numpy as np
from vtkmodules.util.numpy_support import numpy_to_vtk, numpy_to_vtkIdTypeArray
from vtkmodules.vtkCommonCore import vtkPoints
from vtkmodules.vtkCommonDataModel import vtkCellArray, vtkPolyData
from vtkmodules.vtkRenderingCore import vtkActor

from starbattle3d.drawing.mesh.triangles import TriangleMesh
from starbattle3d.support.arrays import Floats, Ints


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

    def fill(self, mesh: TriangleMesh) -> None:
        _set_points(self._points, mesh.points)
        _set_cells(self._cells, mesh.triangles)
        self._data.DeleteCells()
        self._data.Modified()
        self._look.SetColor([channel / 255 for channel in mesh.colours[0].tolist()])
        self._actor.VisibilityOn()

    def hide(self) -> None:
        self._actor.VisibilityOff()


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
