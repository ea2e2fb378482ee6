import itertools

import pytest
import trimesh

from starbattle3d.builders.cubes import cube_surface
from starbattle3d.errors import InputError


def block(*sizes):
    return set(itertools.product(*map(range, sizes)))


def test_a_ring_of_cubes_has_a_closed_surface_with_one_hole():
    mesh = cube_surface(block(3, 3, 1) - {(1, 1, 0)})
    solid = trimesh.Trimesh(mesh.vertices, mesh.faces, process=False)
    assert (solid.is_watertight, solid.euler_number, solid.area) == (True, 0, 32)
    assert solid.volume == pytest.approx(8)


@pytest.mark.parametrize(
    ("cubes", "fault"),
    [
        (set(), "at least one cube"),
        ({(0, 0, 0), (2, 0, 0)}, "not in one piece.* 2.0.0 to 0.0.0"),
        ({(0, 0, 0), (1, 1, 0)}, "cubes at 0.0.0 and 1.1.0 meet only along an edge"),
        ({(0, 0, 0), (1, 1, 1)}, "cubes at 0.0.0 and 1.1.1 meet only at a corner"),
        (block(2, 2, 3) - {(0, 1, 1), (1, 0, 1)}, "meet only along an edge"),
        (block(2, 2, 2) - {(0, 0, 0), (1, 1, 1)}, "gaps at 0.0.0 and 1.1.1 meet only at a corner"),
        (block(3, 3, 3) - {(1, 1, 1)}, "hollow at 1.1.1"),
    ],
)
def test_cubes_that_make_no_surface_are_refused(cubes, fault):
    with pytest.raises(InputError, match=fault):
        cube_surface(cubes)
