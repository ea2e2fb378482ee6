import pytest

from starbattle3d.board import Mesh
from starbattle3d.builders.meshes import mesh_board
from starbattle3d.builders.subdivision import quad_split, split_face
from starbattle3d.errors import InputError


@pytest.mark.parametrize("sides", [5, 6, 12])
def test_a_face_with_more_than_four_sides_is_kept_whole_or_refused(sides):
    assert [len(cell) for cell in split_face(sides, 1)] == [sides]
    with pytest.raises(InputError, match=f"{sides}-sided"):
        split_face(sides, 2)


def test_a_tetrahedron_splits_into_the_faces_of_a_rhombic_dodecahedron():
    corners = (1, 1, 1), (1, -1, -1), (-1, 1, -1), (-1, -1, 1)
    board = mesh_board(quad_split(Mesh(corners, ((0, 1, 2), (0, 3, 1), (0, 2, 3), (1, 3, 2)))))
    assert list(map(len, board.cells)) == [4] * 12
    assert sorted(map(len, board.vertex_cells)) == [3] * 8 + [4] * 6
    assert [(len(line.cells), line.course) for line in board.lines] == [(6, "closed")] * 4
