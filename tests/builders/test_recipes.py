import json

import pytest

from starbattle3d.builders import builders, geometry_name, presets
from starbattle3d.errors import InputError
from tests.support import SAMPLES, board_for


def test_cell_numbering_never_changes():
    """Stored puzzles depend on it. Add to the sample; never alter a line of it."""
    pinned = json.loads((SAMPLES / "fingerprints.json").read_text())
    assert set(pinned) >= {*presets(), *builders()}
    assert {geometry: board_for(geometry).fingerprint for geometry in pinned} == pinned


def test_a_recipe_is_the_same_however_it_is_spelled():
    board = board_for(" box : depth=4, width = 3,height=3")
    assert board == board_for("prism-3-3-4")
    assert geometry_name(board.recipe) == "prism-3-3-4"


def test_blocked_cells_stay_on_their_lines():
    board = board_for("square:size=5,blocked=7+0")
    assert board.blocked == {0, 7}
    assert board.lines[1].cells == (5, 6, 7, 8, 9)
    assert board_for(str(board.recipe)) == board


@pytest.mark.parametrize(
    ("geometry", "message"),
    [
        ("cub-4", "Did you mean cube-4"),
        ("square:side=4", "no parameter 'side'; it has size, width, height"),
        ("square:size=big", "size must be a whole number from 1"),
        ("square:12", "name=value"),
        ("torus:size=2", "from 3"),
        ("cube:lines=rows", "belts or layers"),
        ("square:size=40000", "more than 50,000 cells"),
        ("hyperbolic:p=7,q=7,layers=200", "more than 50,000 cells"),
        ("hyperbolic:p=4,q=4", "not hyperbolic"),
        ("hyperbolic:p=5,q=4,split=2", "only triangles and squares"),
        ("polar:sectors=7", "even number"),
        ("polyhedron:shape=sphere", "shape must be .*dodecahedron"),
        ("polyhedron:size=40", "more than 50,000 cells"),
        ("polycube:cubes=0.0.0+1.0", "x.y.z .* not '1.0'"),
        ("polycube:cubes=", "x.y.z"),
        ("polycube:cubes=0.0.0+1.0.0+01.0.0", "01.0.0 is given twice"),
        ("polycube:cubes=0.0.0+1.1.0", "only along an edge"),
        pytest.param("polycube:cubes=" + "0.0.0+" * 2000, "more than 2,000 cubes", id="many cubes"),
        ("square-8:blocked=64", "cells are 0 to 63"),
        ("square-8:blocked=a", "cell numbers"),
    ],
)
def test_bad_geometries_name_the_cause(geometry, message):
    with pytest.raises(InputError, match=message):
        board_for(geometry)
