import pytest
from hypothesis import given
from hypothesis import strategies as st

from starbattle3d.board import Tile, assemble, trace_lines
from starbattle3d.errors import InputError
from tests.support import board_for


def as_sets(lines):
    return {(frozenset(line.cells), line.course) for line in lines}


@pytest.mark.parametrize("name", ["square-8", "cylinder-10", "torus-10", "mobius-18"])
def test_tracing_finds_the_rows_and_columns_that_builders_list(name):
    board = board_for(name)
    assert as_sets(trace_lines(board.cells, "line")) == as_sets(board.lines)


@given(
    st.sampled_from(["icosahedron-2", "triangles-4", "cube-4", "hyperbolic:p=5,q=4,layers=2"]),
    st.randoms(use_true_random=True),
)
def test_tracing_does_not_depend_on_winding(geometry, random):
    board = board_for(geometry)
    loops = []
    for loop in board.cells:
        start = random.randrange(len(loop))
        loops.append((loop[start:] + loop[:start])[:: random.choice([1, -1])])
    assert as_sets(trace_lines(loops, "line")) == as_sets(board.lines)


def test_three_cells_on_an_edge_are_refused():
    board = assemble([Tile([0, 1, tip], [0, 1, 1j]) for tip in "abc"], [], "")
    with pytest.raises(InputError, match="3 cells meet on the edge"):
        _ = board.neighbours
