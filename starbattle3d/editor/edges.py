"""Turns the edges that a setter draws along into the pairs of cells that they part, and back."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from starbattle3d.board import Board

Edge = tuple[int, int]
"""The vertices at the ends of an edge, the lower first."""
Pair = frozenset[int]
"""The two cells on either side of an edge."""

_MOST_EDGES_SKIPPED = 4


def edges_of(board: Board, cell: int) -> list[Edge]:
    """Return the edge of each of the cell's sides, in order."""
    loop = board.cells[cell]
    return [(min(ends), max(ends)) for ends in pairwise((*loop, loop[0]))]


def pairs_across(board: Board, edges: Iterable[Edge]) -> Iterator[Pair]:
    """Yield the cells that each edge parts. An edge of the rim parts none."""
    for edge in edges:
        cells = frozenset(c for c in board.vertex_cells[edge[0]] if edge in edges_of(board, c))
        if len(cells) == 2:
            yield cells


def edges_between(board: Board, pairs: Iterable[Pair]) -> frozenset[Edge]:
    return frozenset(
        edge
        for one, other in pairs
        for edge in set(edges_of(board, one)).intersection(edges_of(board, other))
    )


def edges_along(board: Board, vertices: Sequence[int]) -> Iterator[Edge]:
    """A quick drag misses some vertices. They are put back where only one way is shortest."""
    for start, end in pairwise(vertices):
        for ends in pairwise(_only_short_way(board, start, end)):
            yield min(ends), max(ends)


def _only_short_way(board: Board, start: int, end: int) -> tuple[int, ...]:
    ways: list[tuple[int, ...]] = [(start,)]
    for _ in range(_MOST_EDGES_SKIPPED):
        ways = [(*way, on) for way in ways for on in _next_to(board, way[-1]) if on not in way]
        if arrived := [way for way in ways if way[-1] == end]:
            return arrived[0] if len(arrived) == 1 else ()
    return ()


def _next_to(board: Board, vertex: int) -> set[int]:
    edges = (edge for cell in board.vertex_cells[vertex] for edge in edges_of(board, cell))
    return {end for edge in edges if vertex in edge for end in edge} - {vertex}
