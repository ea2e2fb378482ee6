"""Unfolds faces into pieces, and gives every join a tab as it goes.

Points are complex, in millimetres, with y upwards. A face is added to a piece only if each join
that it completes has space for a whole tab, so the pieces end wherever the gaps get too narrow.
"""

from collections import deque
from dataclasses import dataclass, field
from itertools import product
from random import Random
from typing import NamedTuple

import numpy as np
import shapely

from starbattle3d.exporting.paper.models.faces import Faces
from starbattle3d.support.arrays import Floats, xy

TAB_DEPTH = 4.5
"""The least depth of a tab. Its base is the whole of its edge."""
DIGIT_WIDTH = 2.05
TURNS = np.exp(1j * np.radians(np.arange(0, 180, 6)))
"""The ways in which a piece may lie on the page."""
_SHOULDERS = np.radians(list(product((60, 43, 29, 19, 10), repeat=2)))
_CLEARANCE = 0.4
# Shapes that meet at a corner need no clearance this near to it.
_NEAR_A_CORNER = 3.0


class FacePose(NamedTuple):
    """Takes a point of the board's net to `point * turn + shift`."""

    turn: complex
    shift: complex


@dataclass(eq=False)
class Piece:
    poses: dict[int, FacePose] = field(default_factory=dict)
    hinges: set[int] = field(default_factory=set)
    """The edges, on both sides, along which its faces stay together."""
    tabs: dict[int, np.ndarray] = field(default_factory=dict)
    """For an edge with a tab: the tab's four corners, from the edge's start to its end."""

    def outline(self, faces: Faces) -> np.ndarray:
        """Walks round the piece and its tabs."""
        points = []
        waiting = list(faces.loops[next(iter(self.poses))][::-1])
        while waiting:
            edge = faces.edges[index := waiting.pop()]
            if index in self.hinges:
                waiting += faces.loop_from(edge.mate)[:0:-1]
            elif index in self.tabs:
                points += self.tabs[index][:3].tolist()
            else:
                turn, shift = self.poses[edge.face]
                points.append(edge.start * turn + shift)
        return np.array(points)


class Unfolding(NamedTuple):
    pieces: list[Piece]
    joins: list[int]
    """The edges that have tabs, in an order in which they can be glued."""


def extents(points: np.ndarray) -> Floats:
    """(turns, 2): the width and the height of the points, turned each way."""
    turned = points * TURNS[:, None]
    return np.stack([np.ptp(turned.real, axis=1), np.ptp(turned.imag, axis=1)], axis=1)


class ModelUnfolder:
    def __init__(self, faces: Faces, scale: float) -> None:
        self.faces, self.scale = faces, scale
        joins = sum(edge.mate >= 0 for edge in faces.edges) // 2 - len(faces.cells) + 1
        self._narrowest_top = DIGIT_WIDTH * len(str(joins))
        self._tab_shapes: dict[int, np.ndarray] = {}

    def tab_shapes(self, index: int) -> np.ndarray:
        """(shapes, 4): the tabs that would fit behind the face that an edge meets, best first.

        They are in the board's net, like the edge.
        """
        if index not in self._tab_shapes:
            edge = self.faces.edges[index]
            length = edge.length * self.scale
            # Glued, the tab lies below the x axis, and so does this face.
            loop = np.array([self.faces.edges[e].start for e in self.faces.loop_from(edge.mate)])
            met = (loop - loop[1]) / (loop[0] - loop[1]) * length
            runs = TAB_DEPTH / np.tan(_SHOULDERS)
            tops = np.stack([runs[:, 0], length - runs[:, 1]], axis=1) - 1j * TAB_DEPTH
            shapes = np.column_stack([np.zeros(len(tops)), tops, np.full(len(tops), length)])
            usable = length - runs.sum(axis=1) >= max(self._narrowest_top, length / 4)
            room = shapely.Polygon(xy(met)).buffer(0.01, join_style="mitre")
            usable[usable] = shapely.contains(room, shapely.polygons(xy(shapes[usable])))
            # A tab that keeps to its half of a corner never lies on the next one.
            corners = np.array([-np.angle(met[2]), np.angle(met[-1] - length) + np.pi]) % (
                2 * np.pi
            )
            greedy = (corners / 2 + 0.02 < _SHOULDERS).sum(axis=1)
            order = np.lexsort((runs.sum(axis=1), greedy))
            shapes = shapes[order[usable[order]]]
            self._tab_shapes[index] = edge.start + shapes * (edge.end - edge.start) / length
        return self._tab_shapes[index]

    def unfold(self, page: tuple[float, float], seed: int) -> Unfolding | None:
        """Grows pieces that each fit the page: breadth first for seed 0, or else at random."""
        return _Attempt(self, page, Random(seed) if seed else None).run()


class _Attempt:
    def __init__(
        self, unfolder: ModelUnfolder, page: tuple[float, float], random: Random | None
    ) -> None:
        self._unfolder, self._faces = unfolder, unfolder.faces
        self._page, self._random = page, random
        self._piece_of: dict[int, Piece] = {}
        self._shapes: dict[Piece, list[shapely.Polygon]] = {}
        self._points: dict[Piece, list[np.ndarray]] = {}
        self._joins: list[int] = []

    def run(self) -> Unfolding | None:
        faces = self._faces
        while len(self._piece_of) < len(faces.cells):
            if not (piece := self._begin()):
                return None
            waiting = deque(faces.loops[next(iter(piece.poses))])
            while waiting:
                place = self._place_in(len(waiting))
                index = waiting[place]
                del waiting[place]
                mate = faces.edges[index].mate
                if mate >= 0 and self._attach(piece, index):
                    waiting += faces.loop_from(mate)[1:]
        pieces = list(self._shapes)
        if all(shapely.LinearRing(xy(piece.outline(faces))).is_simple for piece in pieces):
            return Unfolding(pieces, self._joins)
        return None

    def _place_in(self, waiting: int) -> int:
        """Mostly the newest edges, since long arms leave fewer faces stranded than a fan does."""
        if not self._random:
            return 0
        return waiting - 1 - self._random.randrange(min(waiting, self._random.choice((4, 99))))

    def _begin(self) -> Piece | None:
        """Starts a piece at the face most hemmed in, so that the model grows from one place."""
        faces = self._faces
        free = [face for face in range(len(faces.cells)) if face not in self._piece_of]
        if self._random:
            self._random.shuffle(free)

        def laid_beside(face: int) -> int:
            mates = (faces.edges[edge].mate for edge in faces.loops[face])
            return sum(mate >= 0 and faces.edges[mate].face in self._piece_of for mate in mates)

        face = max(free, key=laid_beside)
        edge = faces.edges[faces.loops[face][0]]
        piece = Piece()
        self._shapes[piece], self._points[piece] = [], []
        # A lone face, such as a cylinder's, stays upright.
        turn = edge.length / (edge.end - edge.start) if len(faces.cells) > 1 else 1
        pose = FacePose(turn * self._unfolder.scale, 0)
        return piece if self._add(piece, face, pose, -1) else None

    def _attach(self, piece: Piece, index: int) -> bool:
        faces = self._faces
        edge = faces.edges[index]
        mate = faces.edges[edge.mate]
        if mate.face in self._piece_of:
            return False
        own = piece.poses[edge.face]
        turn = own.turn * (edge.start - edge.end) / (mate.end - mate.start)
        pose = FacePose(turn, edge.end * own.turn + own.shift - mate.start * turn)
        loop = np.array([faces.edges[e].start for e in faces.loop_from(edge.mate)])
        rest = np.append(loop[1:], loop[0]) * turn + pose.shift
        for end, inner in (0, 1), (-1, -2):
            way = rest[inner] - rest[end]
            rest[end] += way * min(0.5, _NEAR_A_CORNER / abs(way))
        if shapely.dwithin(shapely.linestrings(xy(rest)), self._shapes[piece], _CLEARANCE).any():
            return False
        if not self._add(piece, mate.face, pose, edge.mate):
            return False
        piece.hinges |= {index, edge.mate}
        return True

    def _add(self, piece: Piece, face: int, pose: FacePose, hinge: int) -> bool:
        """Lays the face and a tab for each join that it completes, or else changes nothing."""
        faces = self._faces
        corners = faces.corners(face) * pose.turn + pose.shift
        if not self._fits(piece, corners):
            return False
        self._piece_of[face], piece.poses[face] = piece, pose
        self._occupy(piece, corners)
        earlier = len(self._joins)
        for index in faces.loops[face]:
            mate = faces.edges[index].mate
            if mate < 0 or index == hinge or mate in self._joins[earlier:]:
                continue
            if faces.edges[mate].face not in self._piece_of or index in self._joins[earlier:]:
                continue
            # With the tabs on the older faces, the last face is a lid that presses onto them.
            if not (self._add_tab(mate) or self._add_tab(index)):
                while len(self._joins) > earlier:
                    tabbed = self._joins.pop()
                    owner = self._piece_of[faces.edges[tabbed].face]
                    del owner.tabs[tabbed], self._shapes[owner][-1], self._points[owner][-1]
                del self._piece_of[face], piece.poses[face]
                del self._shapes[piece][-1], self._points[piece][-1]
                return False
        return True

    def _add_tab(self, index: int) -> bool:
        face = self._faces.edges[index].face
        piece = self._piece_of[face]
        turn, shift = piece.poses[face]
        tabs = self._unfolder.tab_shapes(index) * turn + shift
        if not len(tabs):
            return False
        rims = tabs.copy()
        rims[:, [0, 3]] += (tabs[:, [1, 2]] - tabs[:, [0, 3]]) / 2
        shapes = np.array(self._shapes[piece])
        near = shapes[shapely.dwithin(shapely.linestrings(xy(tabs[0, ::3])), shapes, TAB_DEPTH + 1)]
        for tab, rim in zip(tabs, np.asarray(shapely.linestrings(xy(rims))), strict=True):
            if not shapely.dwithin(rim, near, _CLEARANCE).any():
                if not self._fits(piece, tab):
                    return False
                piece.tabs[index] = tab
                self._occupy(piece, tab)
                self._joins.append(index)
                return True
        return False

    def _fits(self, piece: Piece, points: np.ndarray) -> bool:
        sizes = extents(np.concatenate([*self._points[piece], points]))
        return bool((sizes <= self._page).all(axis=1).any())

    def _occupy(self, piece: Piece, points: np.ndarray) -> None:
        self._shapes[piece].append(shapely.Polygon(xy(points)))
        self._points[piece].append(points)
