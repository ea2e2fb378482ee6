"""Stands in for what the engine uses of shapely, over the GEOS of web/engine/geos.js.

As in shapely, a function takes geometries or arrays of them, and broadcasts. A whole array crosses
to JavaScript at once, since each crossing costs more than most of GEOS's functions do.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import numpy as np
from host import geos
from pyodide.ffi import to_js

_MULTI_POINT, _MULTI_LINE_STRING, _COLLECTION = 4, 5, 7
_ROUND_CAP, _MITRE_LIMIT = 1, 5.0
_JOIN_STYLES = {"round": 1, "mitre": 2, "bevel": 3}
_unreferenced: list[float] = []


class Geometry:
    """Owns one geometry in GEOS's memory, which is freed soon after this object is."""

    __slots__ = ("_address",)

    def __init__(self, address: float) -> None:
        self._address = address

    def __del__(self, remember: Callable[[float], None] = _unreferenced.append) -> None:
        remember(self._address)

    def __float__(self) -> float:
        """This lets numpy turn an array of geometries into their addresses."""
        return self._address

    @property
    def area(self) -> float:
        return float(area(self))

    @property
    def length(self) -> float:
        return float(length(self))

    @property
    def bounds(self) -> tuple[float, ...]:
        return tuple(bounds(self).tolist())

    @property
    def coords(self) -> list[tuple[float, ...]]:
        return list(map(tuple, get_coordinates(self).tolist()))

    @property
    def boundary(self) -> Any:
        return _made("Boundary", self)

    @property
    def exterior(self) -> Any:
        return _made("Geom_clone", _each("GetExteriorRing", self))

    def buffer(self, distance: float, quad_segs: int = 16, join_style: str = "round") -> Any:
        return buffer(self, distance, quad_segs, join_style)

    def simplify(self, tolerance: float) -> Any:
        return _made("TopologyPreserveSimplify", self, tolerance)

    def contains(self, other: Geometry) -> bool:
        return bool(contains(self, other))

    def difference(self, other: Geometry) -> Any:
        return difference(self, other)

    __sub__ = difference

    def __or__(self, other: Geometry) -> Any:
        return _made("Union", self, other)

    def __and__(self, other: Geometry) -> Any:
        return _made("Intersection", self, other)


def _sent(values: Any) -> Any:
    """Numbers, and the addresses of geometries, as a Float64Array."""
    return to_js(np.asarray(values, float).ravel())


def _received(values: Any) -> Any:
    return np.array(values.to_memoryview())


def _each(function: str, *arguments: Any, outputs: int = 0) -> Any:
    """Call a function of GEOS. Return its results, or else what it writes to its `outputs`."""
    if _unreferenced:
        count = len(_unreferenced)
        geos.each("Geom_destroy", _sent(_unreferenced[:count]), 1, 0)
        del _unreferenced[:count]
    columns = [np.asarray(argument, float) for argument in arguments]
    shape = np.broadcast(*columns).shape
    rows = np.empty((*shape, len(columns)))
    for index, column in enumerate(columns):
        rows[..., index] = column
    results = _received(geos.each(function, _sent(rows), len(columns), outputs))
    return results.reshape((*shape, outputs) if outputs > 1 else shape)[()]


_owned = np.frompyfunc(Geometry, 1, 1)


def _made(function: str, *arguments: Any) -> Any:
    return _owned(_each(function, *arguments))


def _paths(function: str, points: Any, sizes: Any) -> Any:
    return _made(function, _received(geos.sequences(_sent(points), _sent(sizes))))


def _collections(kind: int, parts: Any, sizes: Any) -> Any:
    return _owned(_received(geos.collections(kind, _sent(parts), _sent(sizes))))


def points(coordinates: Any) -> Any:
    return _made("Geom_createPointFromXY", *np.moveaxis(np.asarray(coordinates, float), -1, 0))


def multipoints(coordinates: Any, *, indices: Any) -> Any:
    return _collections(_MULTI_POINT, points(coordinates), np.bincount(indices))


def linearrings(coordinates: Any, *, indices: Any) -> Any:
    corners, sizes = np.asarray(coordinates, float), np.bincount(indices)
    ends = sizes.cumsum()
    firsts = corners[ends - sizes]
    is_open = (firsts != corners[ends - 1]).any(axis=1) | (sizes == 3)
    closed = np.insert(corners, ends[is_open], firsts[is_open], axis=0)
    return _paths("Geom_createLinearRing", closed, sizes + is_open)


def polygons(rings: Any) -> Any:
    if np.asarray(rings).dtype != object:
        raise NotImplementedError("polygons are made only from rings")
    return _made("Geom_createPolygon", _each("Geom_clone", rings), 0, 0)


def Point(*coordinates: Any) -> Any:
    return points(np.ravel(coordinates))


def LineString(coordinates: Any) -> Any:
    return _paths("Geom_createLineString", coordinates, len(coordinates))[0]


def MultiLineString(lines: Any) -> Any:
    parts = _paths("Geom_createLineString", np.concatenate(lines), list(map(len, lines)))
    return _collections(_MULTI_LINE_STRING, parts, len(lines))[0]


def LinearRing(coordinates: Any) -> Any:
    return linearrings(coordinates, indices=np.zeros(len(coordinates), int))[0]


def Polygon(coordinates: Any) -> Any:
    return polygons(LinearRing(coordinates))


def box(left: float, bottom: float, right: float, top: float) -> Any:
    return Polygon([(right, bottom), (right, top), (left, top), (left, bottom)])


def area(shapes: Any) -> Any:
    return _each("Area", shapes, outputs=1)


def length(shapes: Any) -> Any:
    return _each("Length", shapes, outputs=1)


def distance(shapes: Any, others: Any) -> Any:
    return _each("Distance", shapes, others, outputs=1)


def bounds(shapes: Any) -> Any:
    return _each("Geom_getExtent", shapes, outputs=4)


def total_bounds(shapes: Any) -> Any:
    boxes = bounds(shapes).reshape(-1, 4)
    return np.concatenate([np.nanmin(boxes[:, :2], axis=0), np.nanmax(boxes[:, 2:], axis=0)])


def contains(shapes: Any, others: Any) -> Any:
    return _each("Contains", shapes, others) == 1


def intersects(shapes: Any, others: Any) -> Any:
    return _each("Intersects", shapes, others) == 1


def dwithin(shapes: Any, others: Any, distance: Any) -> Any:
    return _each("DistanceWithin", shapes, others, distance) == 1


def centroid(shapes: Any) -> Any:
    return _made("GetCentroid", shapes)


def envelope(shapes: Any) -> Any:
    return _made("Envelope", shapes)


def convex_hull(shapes: Any) -> Any:
    return _made("ConvexHull", shapes)


def constrained_delaunay_triangles(shapes: Any) -> Any:
    return _made("ConstrainedDelaunayTriangulation", shapes)


def maximum_inscribed_circle(shapes: Any) -> Any:
    boxes = bounds(shapes)
    tolerance = (boxes[..., 2:] - boxes[..., :2]).max(axis=-1) / 1000
    return _made("MaximumInscribedCircle", shapes, tolerance)


def buffer(shapes: Any, distance: Any, quad_segs: int = 8, join_style: str = "round") -> Any:
    style = _ROUND_CAP, _JOIN_STYLES[join_style], _MITRE_LIMIT
    return _made("BufferWithStyle", shapes, distance, quad_segs, *style)


def difference(shapes: Any, others: Any) -> Any:
    return _made("Difference", shapes, others)


def union_all(shapes: Any) -> Any:
    return _made("UnaryUnion", _collections(_COLLECTION, shapes, np.size(shapes))[0])


def get_point(lines: Any, index: int) -> Any:
    return _made("GeomGetPointN", lines, index)


def get_parts(shapes: Any, return_index: bool = False) -> Any:
    wholes = np.ravel(shapes)
    counts = _each("GetNumGeometries", wholes).astype(int)
    owners = np.arange(len(wholes)).repeat(counts)
    places = np.arange(len(owners)) - (counts.cumsum() - counts)[owners]
    parts = _made("Geom_clone", _each("GetGeometryN", wholes[owners], places))
    return (parts, owners) if return_index else parts


def get_coordinates(shapes: Any) -> Any:
    return _received(geos.coordinates(_sent(shapes))).reshape(-1, 2)


def transform(shape: Geometry, move: Callable[[Any], Any]) -> Geometry:
    return Geometry(float(geos.moved(float(shape), _sent(move(get_coordinates(shape))))))


class STRtree:
    def __init__(self, shapes: Any) -> None:
        self._shapes = np.array(shapes, object)

    def query(self, shapes: Any, predicate: str, distance: float = 0.0) -> Any:
        asked = np.ravel(shapes)
        boxes = bounds(asked) + np.array([-1, -1, 1, 1]) * distance
        pairs = _received(geos.overlaps(_sent(self._shapes), _sent(boxes))).reshape(-1, 2).T
        both = asked[pairs[0]], self._shapes[pairs[1]]
        tests = {"intersects": intersects, "dwithin": lambda *both: dwithin(*both, distance)}
        found = pairs[:, tests[predicate](*both)]
        return found if np.ndim(shapes) else found[1]
