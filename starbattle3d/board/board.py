"""The board, and the adjacency that follows from its vertex loops."""

import hashlib
import itertools
from collections.abc import Collection, Hashable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal, NamedTuple

from starbattle3d.board.lines import Line, mates_of
from starbattle3d.board.net import Net
from starbattle3d.board.surface import Plane, Surface
from starbattle3d.errors import InputError
from starbattle3d.support.arrays import Ints, np
from starbattle3d.support.budget import paced

Parameter = int | str
Groups = tuple[tuple[int, ...], ...]


@dataclass(frozen=True)
class Mesh:
    """A board given as explicit vertices and faces, rather than by a builder's parameters."""

    vertices: tuple[tuple[float, float, float], ...]
    faces: Groups
    lines: tuple[Line, ...] | None = None
    """The mesh's lines. If this is None, they are traced from cell to cell."""


@dataclass(frozen=True)
class Recipe:
    """Everything needed to build a board again: a builder, its parameters and any edits.

    The edits refer to cells by the numbers that the builder gave them.
    """

    builder: str
    parameters: tuple[tuple[str, Parameter], ...] = ()
    blocked: tuple[int, ...] = ()
    removed: tuple[int, ...] = ()
    lines: Literal["own", "traced"] | tuple[Line, ...] = "own"
    mesh: Mesh | None = None
    """The mesh that the builder named "mesh" takes in place of parameters."""

    @property
    def unedited(self) -> "Recipe":
        return Recipe(self.builder, self.parameters, mesh=self.mesh)

    def __str__(self) -> str:
        settings = [f"{name}={value}" for name, value in self.parameters]
        for name, cells in ("blocked", self.blocked), ("removed", self.removed):
            if cells:
                settings.append(f"{name}={'+'.join(map(str, cells))}")
        return f"{self.builder}:{','.join(settings)}" if settings else self.builder


@dataclass(frozen=True)
class Touching:
    """Says which cells touch: two cells touch if they have a point of contact in common."""

    contacts: Groups = ()
    """For each cell, the numbers of its points of contact. On a board these are its vertices."""

    @cached_property
    def clumps(self) -> Groups:
        """For each point of contact, the cells that meet there. They all touch one another."""
        return invert(self.contacts, 1 + max(itertools.chain(*self.contacts), default=-1))

    @cached_property
    def near(self) -> Groups:
        """For each cell, the other cells that touch it."""
        return _sharing(self.contacts, self.clumps)

    @cached_property
    def pairs(self) -> tuple[tuple[int, int], ...]:
        """Each pair of cells that touch, with the lower number first."""
        return tuple((a, b) for a, near in enumerate(self.near) for b in near if a < b)


@dataclass(frozen=True, eq=False, repr=False)
class Board:
    """The cells, lines and shape on which a game is played. Cells are numbered from 0.

    Two boards are equal if their recipes, topologies and shapes are all equal.
    """

    cells: Groups
    """Each cell's loop of vertex ids, wound either way."""
    lines: tuple[Line, ...]
    net: Net
    surface: Surface
    line_rule: str
    """A sentence that tells a player what the lines are."""
    blocked: frozenset[int] = frozenset()
    """Cells that hold nothing. Lines run through them."""
    recipe: Recipe = field(default=Recipe("custom"))

    def __len__(self) -> int:
        return len(self.cells)

    def __repr__(self) -> str:
        return f"<Board {self.recipe}: {len(self)} cells, {len(self.lines)} lines>"

    def __eq__(self, other: object) -> bool:
        if self is other:
            return True
        return (
            isinstance(other, Board)
            and (self.recipe, self.fingerprint) == (other.recipe, other.fingerprint)
            and self._shape == other._shape
        )

    def __hash__(self) -> int:
        return hash(self.fingerprint)

    @cached_property
    def _shape(self) -> Hashable:
        """A key that distinguishes a solid from its net, and from each stage of unfolding it."""
        net, surface = self.net, self.surface
        arrays = net.corners, net.sweeps, surface.lift(net.side_cell, net.corners)
        return type(surface), surface.see_through, *(array.tobytes() for array in arrays)

    @cached_property
    def origins(self) -> tuple[int, ...]:
        """For each cell, the number that the builder gave it before any cells were removed."""
        removed = set(self.recipe.removed)
        return tuple(cell for cell in range(len(self) + len(removed)) if cell not in removed)

    @cached_property
    def free_cells(self) -> tuple[int, ...]:
        return tuple(cell for cell in range(len(self)) if cell not in self.blocked)

    @cached_property
    def vertex_touching(self) -> Touching:
        """The usual meaning of touching: cells touch if they share a vertex."""
        return Touching(self.cells)

    @cached_property
    def vertex_cells(self) -> Groups:
        """The cells round each vertex."""
        return self.vertex_touching.clumps

    @cached_property
    def lines_through(self) -> Groups:
        return invert([line.cells for line in self.lines], len(self))

    @cached_property
    def line_names(self) -> tuple[str, ...]:
        """The name by which a player knows each line, such as "row 3"."""
        counts = {line.kind: itertools.count(1) for line in self.lines}
        return tuple(f"{line.kind} {next(counts[line.kind])}" for line in self.lines)

    @cached_property
    def touching(self) -> Groups:
        """For each cell, the others that share a vertex with it."""
        return self.vertex_touching.near

    @cached_property
    def side_vertex(self) -> Ints:
        """(sides,): the vertex at which each side of the net begins."""
        return np.fromiter(itertools.chain.from_iterable(self.cells), np.intp)

    @cached_property
    def edge_sides(self) -> Ints:
        """(edges, 2): the sides of the net that make each edge. On the rim the second is -1."""
        mates = mates_of(self.side_vertex, self.net.next_side)
        first = np.flatnonzero((mates < 0) | (mates > np.arange(len(mates))))
        return np.stack([first, mates[first]], axis=1)

    @cached_property
    def edge_cells(self) -> Ints:
        """(edges, 2): the cells on either side of each edge. On the rim the second is -1."""
        return np.where(self.edge_sides < 0, -1, self.net.side_cell[self.edge_sides])

    @cached_property
    def across(self) -> Ints:
        """(sides,): the cell beyond each side of the net, or -1."""
        beyond = np.full(len(self.net.corners), -1, dtype=np.intp)
        inner = self.edge_sides[:, 1] >= 0
        beyond[self.edge_sides[inner]] = self.edge_cells[inner, ::-1]
        return beyond

    @cached_property
    def neighbours(self) -> Groups:
        """For each cell, the others that share an edge with it."""
        ids: dict[tuple[int, int], int] = {}
        edges = [
            [ids.setdefault((a, b) if a < b else (b, a), len(ids)) for a, b in sides]
            for sides in (itertools.pairwise(loop + loop[:1]) for loop in paced(self.cells))
        ]
        holders = invert(edges, len(ids))
        for (a, b), cells in zip(ids, holders, strict=True):
            if len(cells) > 2:
                raise InputError(f"{len(cells)} cells meet on the edge from vertex {a} to {b}")
        return _sharing(edges, holders)

    @cached_property
    def fingerprint(self) -> str:
        """A digest of the cells, lines and blocked cells.

        Files store it, so never change how it is computed.
        """
        lines = [
            (line.cells, line.course, line.share, line.at_most, *{line.stars} - {None})
            for line in self.lines
        ]
        topology = repr((self.cells, lines, sorted(self.blocked)))
        return hashlib.sha256(topology.encode()).hexdigest()[:16]

    def stored(self, lines: Iterable[Line]) -> tuple[Line, ...]:
        """Return lines of this board in the builder's cell numbers, as a recipe holds them."""
        return tuple(
            replace(line, cells=tuple(self.origins[c] for c in line.cells)) for line in lines
        )

    def check_cells(self, cells: Iterable[int], owner: str) -> None:
        for cell in cells:
            if not 0 <= cell < len(self):
                raise InputError(f"{owner} has cell {cell}; the cells are 0 to {len(self) - 1}")

    def is_split(self, cells: tuple[int, ...]) -> bool:
        """Whether the cells are in several pieces. Each stroke asks again about every region."""
        if (known := self._split.get(cells)) is None:
            if len(self._split) > len(self):
                self._split.clear()
            known = self._split[cells] = len(self.pieces(cells)) > 1
        return known

    @cached_property
    def _split(self) -> dict[tuple[int, ...], bool]:
        return {}

    def pieces(
        self, cells: Iterable[int], severed: Collection[frozenset[int]] = ()
    ) -> list[list[int]]:
        """Split cells into the groups that are joined by edges, except between `severed` pairs."""
        left = set(cells)
        pieces = []
        for first in sorted(left):
            if first in left:
                left.remove(first)
                piece = [first]
                for cell in piece:
                    joined = [other for other in self.neighbours[cell] if other in left]
                    if severed:
                        joined = [c for c in joined if frozenset((cell, c)) not in severed]
                    left.difference_update(joined)
                    piece += joined
                pieces.append(sorted(piece))
        return pieces


def _sharing(parts: Sequence[Iterable[int]], holders: Groups) -> Groups:
    """For each cell, the other cells that hold one of its `parts`, in order."""
    shared = ({other for part in own for other in holders[part]} for own in paced(parts))
    return tuple([tuple(sorted(others - {cell})) for cell, others in enumerate(shared)])


def invert(groups: Sequence[Iterable[int]], size: int) -> Groups:
    """For each of `size` members, the groups that hold it."""
    holders: list[list[int]] = [[] for _ in range(size)]
    for index, group in enumerate(groups):
        for member in group:
            holders[member].append(index)
    return tuple(map(tuple, holders))


class Tile(NamedTuple):
    """A cell as a builder describes it."""

    vertices: Sequence[Hashable]
    """Exact names for the cell's vertices.

    Vertices with equal names are glued together, wherever they lie in the net.
    """
    corners: Sequence[complex]
    """Where those vertices lie in the net."""
    sweeps: Sequence[float] = ()
    """How far each side curves (see `Net.sweeps`). It is empty if all sides are straight."""


def assemble(
    tiles: Sequence[Tile], lines: Iterable[Line], line_rule: str, surface: Surface | None = None
) -> Board:
    """Make a board of tiles. Vertices are numbered in the order in which they first appear."""
    ids: dict[Hashable, int] = {}
    cells = tuple([tuple([ids.setdefault(v, len(ids)) for v in tile.vertices]) for tile in tiles])
    net = Net(
        starts=[0, *itertools.accumulate(map(len, cells))],
        corners=[(corner.real, corner.imag) for tile in tiles for corner in tile.corners],
        sweeps=[sweep for tile in tiles for sweep in tile.sweeps or [0.0] * len(tile.corners)],
    )
    return Board(cells, tuple(lines), net, surface or Plane(), line_rule)
