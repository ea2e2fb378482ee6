"""Welds, joins and subdivides a mesh's faces, and judges whether they are good to play on."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Sequence

import numpy as np

from starbattle3d.board import Mesh, trace_lines
from starbattle3d.builders.mesh_checks import Face, area_vector, check_surface, edges_of
from starbattle3d.builders.subdivision import quad_split, split_face, vertex_name
from starbattle3d.errors import InputError
from starbattle3d.limits import MAX_CELLS, MAX_SIDES
from starbattle3d.support.arrays import Floats, unit

# This is a fraction of the mesh's size. Files often hold only six or seven digits.
_WELDING_GAP = 2e-6
_FLATNESS = 1e-6
PLAYABLE_CELLS = range(48, 401)
_SHORTEST_LINE = 3
_LONGEST_LINE_SHARE = 0.4
# This is a share of the side of a square that has the area of the whole surface.
_NARROWEST_CELL = 0.018


def _mesh(points: Floats, faces: Sequence[Face]) -> Mesh:
    """Makes a mesh that keeps only the vertices that the faces use."""
    ids: dict[int, int] = {}
    renumbered = tuple(tuple(ids.setdefault(v, len(ids)) for v in face) for face in faces)
    return Mesh(tuple(map(tuple, points[list(ids)].tolist())), renumbered)


def welded(points: Floats, faces: Sequence[Sequence[int]]) -> Mesh:
    """Merges vertices that are in the same place, except where a surface merely touches itself."""
    if (
        not faces
        or len(faces) > MAX_CELLS
        or not np.isfinite(points).all()
        or any(not 0 <= vertex < len(points) for face in faces for vertex in face)
    ):
        check_surface(Mesh(tuple(map(tuple, points.tolist())), tuple(map(tuple, faces))))
    gap = _WELDING_GAP * float(np.ptp(points, axis=0).max())
    # Along each axis, values closer than the gap share a rank; rounding would split some pairs.
    order = np.argsort(points, axis=0)
    steps = np.diff(np.take_along_axis(points, order, 0), axis=0, prepend=-np.inf) > gap
    ranks = np.empty_like(order)
    np.put_along_axis(ranks, order, steps.cumsum(axis=0), 0)
    _, first, index = np.unique(ranks, axis=0, return_index=True, return_inverse=True)
    same = first[index.ravel()].tolist()
    for vertex in _self_contacts(list(map(tuple, faces)), same):
        same[vertex] = len(points) + vertex
    # The second copy of the points is for the vertices that stay apart.
    return _mesh(np.tile(points, (2, 1)), [tuple(same[v] for v in face) for face in faces])


def _self_contacts(faces: list[Face], place: list[int]) -> list[int]:
    """Returns the vertices where the surface touches itself, which must not be welded.

    Faces already surround such a vertex, and it is in the same place as another vertex of the same
    connected part.
    """
    uses = Counter(frozenset(edge) for face in faces for edge in edges_of(face))
    on_a_rim = {vertex for edge, count in uses.items() if count == 1 for vertex in edge}
    beside: dict[int, set[int]] = defaultdict(set)
    for edge in uses:
        for vertex in edge:
            beside[vertex] |= edge
    contacts = []
    unseen = set(beside)
    for start in beside:
        if start not in unseen:
            continue
        unseen.remove(start)
        part = [start]
        for vertex in part:
            part += (fresh := beside[vertex] & unseen)
            unseen -= fresh
        crowd = Counter(place[vertex] for vertex in part)
        contacts += [v for v in part if crowd[place[v]] > 1 and v not in on_a_rim]
    return contacts


def with_junctions(mesh: Mesh) -> Mesh:
    """Adds to each face of a flat mesh the vertices of other faces that lie along its sides."""
    import shapely

    points = np.array(mesh.vertices)
    tree, gap = (
        shapely.STRtree(np.asarray(shapely.points(points))),
        _WELDING_GAP * np.ptp(points, axis=0).max(),
    )
    faces = []
    for face in mesh.faces:
        loop: list[int] = []
        for a, b in edges_of(face):
            on_side = set(
                tree.query(shapely.LineString(points[[a, b]]), "dwithin", gap).tolist()
            ) - {b}
            loop += sorted(on_side | {a}, key=lambda v: np.linalg.norm(points[v] - points[a]))
        faces.append(tuple(loop))
    return _mesh(points, faces)


def joined(mesh: Mesh) -> Mesh:
    """Joins coplanar triangles into the polygon that they fill, or else into quadrilaterals."""
    across, points, faces = check_surface(mesh), np.array(mesh.vertices), mesh.faces
    normals = unit(np.array([area_vector(points[list(face)]) for face in faces]))

    def level_with(index: int, edge: tuple[int, int]) -> list[int]:
        others = (
            o
            for o in across[frozenset(edge)]
            if o != index and len(faces[o]) == len(faces[index]) == 3
        )
        return [other for other in others if abs(normals[other] @ normals[index]) > 1 - _FLATNESS]

    def longest(index: int) -> tuple[int, int]:
        return max(
            edges_of(faces[index]), key=lambda e: float(np.linalg.norm(points[e[0]] - points[e[1]]))
        )

    result, done = [], set[int]()
    for first in range(len(faces)):
        if first in done:
            continue
        group = [first]
        done.add(first)
        for index in group:
            fresh = {o for edge in edges_of(faces[index]) for o in level_with(index, edge)} - done
            done |= fresh
            group += sorted(fresh)
        if outline := _outline(points, [faces[index] for index in group]):
            result.append(outline)
            continue
        # A rectangle's diagonal is the longest side of both halves, but a trapezium's diagonal may
        # be the longest side of only one.
        offers = Counter(
            (min(index, other), max(index, other))
            for index in group
            for other in level_with(index, longest(index))
        )
        polygons: dict[int, Face | None] = {}
        for (a, b), halves in offers.most_common():
            if a not in polygons and b not in polygons:
                pair = _outline(points, [faces[a], faces[b]])
                if pair and (halves == 2 or _is_convex(points[list(pair)])):
                    polygons[a], polygons[b] = pair, None
        result += filter(None, (polygons.get(index, faces[index]) for index in group))
    return _mesh(points, result)


def _is_convex(corners: Floats) -> bool:
    sides = np.roll(corners, -1, axis=0) - corners
    return bool((np.cross(sides, np.roll(sides, -1, axis=0)) @ area_vector(corners) > 0).all())


def _outline(points: Floats, faces: list[Face]) -> Face | None:
    """The one polygon that the faces fill, if every vertex of theirs is a true corner of it."""
    if len(faces) == 1:
        return faces[0]
    vertices = {vertex for face in faces for vertex in face}
    if len(vertices) != len(faces) + 2 or len(vertices) > MAX_SIDES:
        return None
    rim: set[frozenset[int]] = set()
    for face in faces:
        rim ^= set(map(frozenset, edges_of(face)))
    loop = [min(vertices)]
    while edge := min((edge for edge in rim if loop[-1] in edge), key=sorted, default=None):
        rim.remove(edge)
        loop += edge - {loop[-1]}
    sides = unit(np.diff(points[loop], axis=0))
    straight = (sides * np.roll(sides, 1, axis=0)).sum(axis=1) > 1 - _FLATNESS
    return None if len(loop) != len(vertices) + 1 or straight.any() else tuple(loop[:-1])


def subdivided(mesh: Mesh, cuts: int) -> Mesh:
    """Splits every face into smaller ones, by cutting each side into `cuts` pieces.

    If a face has over four sides, the whole mesh is first split into quadrilaterals.
    """
    check_surface(mesh)
    if any(len(face) > 4 for face in mesh.faces):
        mesh = quad_split(mesh)
    if len(mesh.faces) * cuts**2 > MAX_CELLS:
        raise InputError(f"subdividing would pass the limit of {MAX_CELLS:,} cells")
    old, points, faces = np.array(mesh.vertices), list[Floats](), []
    ids: dict[Hashable, int] = {}
    for face in mesh.faces:
        for loop in split_face(len(face), cuts):
            # A triangle must name the points of an edge as a quadrilateral beside it does.
            scale = cuts if len(face) == 3 else 1
            names = [vertex_name(face, tuple(scale * w for w in weights)) for weights in loop]
            for name, weights in zip(names, loop, strict=True):
                if ids.setdefault(name, len(ids)) == len(points):
                    points.append(np.average(old[list(face)], axis=0, weights=weights))
            faces.append(tuple(ids[name] for name in names))
    return _mesh(np.array(points), faces)


def is_playable(mesh: Mesh) -> bool:
    """Whether the mesh has a fair number of cells, lines of a fair length, and no sliver."""
    return len(mesh.faces) in PLAYABLE_CELLS and _has_sound_lines(mesh) and _has_room(mesh)


def _has_sound_lines(mesh: Mesh) -> bool:
    lengths = [len(line.cells) for line in trace_lines(mesh.faces, "line")]
    return min(lengths) >= _SHORTEST_LINE and max(lengths) <= _LONGEST_LINE_SHARE * len(mesh.faces)


def _has_room(mesh: Mesh) -> bool:
    points = np.array(mesh.vertices)
    loops = [points[list(face)] for face in mesh.faces]
    areas = np.array([np.linalg.norm(area_vector(loop)) / 2 for loop in loops])
    rims = [np.linalg.norm(loop - np.roll(loop, 1, axis=0), axis=1).sum() for loop in loops]
    # This width is exact for a cell that has an inscribed circle.
    return bool((4 * areas / rims).min() >= _NARROWEST_CELL * areas.sum() ** 0.5)
