from dataclasses import replace

import pytest

from starbattle3d.board.symmetry import automorphisms, symmetries
from starbattle3d.builders import build
from tests.support import board_for


@pytest.mark.parametrize(
    ("geometry", "order", "names"),
    [
        ("square-8", 8, {"half-turn", "quarter-turn", "mirror"}),
        ("square:size=5,blocked=0", 2, {"mirror"}),
        ("hexagons-6", 12, {"half-turn", "third-turn", "sixth-turn", "mirror"}),
        ("penrose-115", 10, {"fifth-turn", "mirror"}),
        ("cube-4", 48, {"half-turn", "third-turn", "quarter-turn", "mirror", "inversion"}),
        ("icosahedron-2", 120, {"half-turn", "third-turn", "fifth-turn", "mirror", "inversion"}),
        ("torus:size=5", 200, {"half-turn", "fifth-turn", "mirror", "slide"}),
    ],
)
def test_known_groups(geometry, order, names):
    board = board_for(geometry)
    assert len(set(automorphisms(board))) == order
    assert set(symmetries(board)) == names
    for symmetry in symmetries(board).values():
        for cell, others in enumerate(board.touching):
            assert sorted(symmetry.images[c] for c in others) == list(
                board.touching[symmetry.images[cell]]
            )


def test_a_line_with_its_own_number_must_map_onto_itself():
    plain = board_for("square:size=5")
    top, *others = plain.lines
    board = build(replace(plain.recipe, lines=(replace(top, stars=0), *others)))
    assert set(symmetries(board)) == {"mirror"}
    assert {symmetries(board)["mirror"].images[cell] for cell in top.cells} == set(top.cells)
