"""One step from a mesh file to a puzzle."""

import json

import numpy as np
import pytest
import pyvista
import trimesh

import starbattle3d
from starbattle3d.board import Mesh
from starbattle3d.builders.subdivision import quad_split
from starbattle3d.cli import main
from starbattle3d.errors import OutOfTimeError
from starbattle3d.games.star_battle.generator.regions.sizes import shortfall
from starbattle3d.meshes.clean import is_playable, subdivided
from starbattle3d.meshes.recipes import mesh_recipe
from starbattle3d.solving import Model, Search
from starbattle3d.support.budget import Allowance, Budget


@pytest.fixture
def generate(tmp_path, capsys):
    """Runs the command on a mesh, and returns the puzzle, if any, and what was said."""

    def run(mesh, *options, game="star-battle", name="m.stl"):
        (mesh.export if isinstance(mesh, trimesh.Trimesh) else mesh.save)(tmp_path / name)
        where = "--geometry", str(tmp_path / name), "-o", str(tmp_path)
        status = main(["generate", game, *where, "--seed", "1", "--json", *options])
        output, said = capsys.readouterr()
        if status:
            return None, said
        puzzle = starbattle3d.load(json.loads(output)["file"])
        assert starbattle3d.solve(puzzle).status == "unique"
        assert starbattle3d.grade(puzzle).status == "solved"
        return puzzle, said

    return run


def test_a_dodecahedron_of_triangles_is_joined_and_split(generate):
    puzzle, said = generate(pyvista.Dodecahedron())
    assert (len(puzzle.board), len(puzzle.board.lines), puzzle.line_stars) == (60, 12, 2)
    assert not shortfall(list(map(len, puzzle.regions)))
    assert "joined its triangles and split its faces into quadrilaterals" in said
    assert "60 cells, with 2 stars a line" in said


def test_lines_are_numbered_where_no_one_number_fits(generate):
    ring = trimesh.creation.annulus(1, 2, 1, sections=12)
    puzzle, said = generate(ring, "--join-coplanar")
    assert puzzle.numbered_lines
    assert "numbered lines" in said


def test_a_mesh_that_works_as_it_is_is_left_alone(generate, tmp_path):
    puzzle, said = generate(trimesh.creation.icosphere(1))
    board = starbattle3d.make_board(tmp_path / "m.stl")
    assert puzzle == starbattle3d.generate("star-battle", board, seed=1)
    assert "as it is" in said


def test_options_override_the_choices(generate):
    solid = pyvista.Dodecahedron()
    puzzle, _ = generate(solid, "--numbered-lines", name="m.ply")
    assert (len(puzzle.board), puzzle.numbered_lines) == (60, True)
    puzzle, _ = generate(solid, "--remesh", "quads", "--region-stars", "1", name="m.ply")
    assert (len(puzzle.board), len(puzzle.regions)) == (60, 12)


def test_pentagons_can_be_subdivided(tmp_path):
    pyvista.Dodecahedron().save(tmp_path / "m.ply")
    assert len(starbattle3d.make_board(tmp_path / "m.ply", subdivide=1)) == 240


def test_the_advice_to_number_the_lines_works(generate):
    strip = pyvista.Plane(i_resolution=7, j_resolution=11)
    puzzle, said = generate(strip, "--remesh", "none", "--stars", "2", name="m.ply")
    assert puzzle is None
    assert "--numbered-lines" in said
    assert len(generate(strip, "--remesh", "none", "--numbered-lines", name="m.ply")[0].board) == 77


def test_akari_on_a_scan_of_more_faces_than_any_board(generate):
    puzzle, said = generate(trimesh.creation.icosphere(6), game="akari", name="m.glb")
    assert 100 <= len(puzzle.board) <= 300
    assert "81,920 faces" in said


@pytest.mark.parametrize("remesh", ["cubes", "simplified"])
def test_a_likeness_keeps_the_shape_and_the_hole(tmp_path, remesh):
    ring = trimesh.creation.torus(2, 0.8)
    ring.export(tmp_path / "m.stl")
    mesh = mesh_recipe(tmp_path / "m.stl", remesh=remesh).mesh
    remeshed = trimesh.Trimesh(mesh.vertices, mesh.faces)
    assert 100 <= len(mesh.faces) <= 300
    assert (remeshed.is_watertight, remeshed.euler_number) == (True, 0)
    assert abs(remeshed.volume) == pytest.approx(ring.volume / 5.6**3, rel=0.3)
    assert remeshed.extents == pytest.approx(ring.extents / 5.6, abs=0.15)


@pytest.mark.parametrize("fineness", [0, 4])
def test_a_fin_is_named_whatever_the_size(generate, fineness):
    ball = trimesh.creation.icosphere(fineness)
    fin = [*ball.faces[0, :2], len(ball.vertices)]
    finned = trimesh.Trimesh([*ball.vertices, (3, 3, 3)], [*ball.faces, fin])
    puzzle, said = generate(finned)
    assert puzzle is None
    assert "m.stl: the mesh is not a surface: 3 faces" in said


def test_lines_and_cells_are_judged():
    def mesh_of(shape):
        return Mesh(tuple(map(tuple, shape.vertices)), tuple(map(tuple, shape.faces.tolist())))

    ball = mesh_of(trimesh.creation.uv_sphere(count=(6, 4)))
    assert not is_playable(ball), "a strip runs through most of it"
    assert is_playable(quad_split(mesh_of(trimesh.creation.icosahedron())))
    square = Mesh(((0, 0, 0), (1, 0, 0), (1, 1, 0), (0, 1, 0)), ((0, 1, 2, 3),))
    grid = subdivided(square, 8)
    assert is_playable(grid)
    squeezed = np.array(grid.vertices) ** (4, 1, 1)
    assert not is_playable(Mesh(tuple(map(tuple, squeezed)), grid.faces))


def test_the_api_takes_a_mesh_file_and_says_what_it_did(tmp_path):
    pyvista.Tetrahedron().save(tmp_path / "m.ply")
    with pytest.warns(UserWarning, match="48 cells"):
        first, again = (
            starbattle3d.generate("star-battle", tmp_path / "m.ply", seed=2) for _ in range(2)
        )
    assert first == again
    with pytest.raises(starbattle3d.PuzzleError, match="cubes or simplified"):
        starbattle3d.make_board(tmp_path / "m.ply", remesh="spheres")


def test_an_allowance_ends_a_hopeless_search_without_a_clock():
    holes = 11
    model = Model((holes + 1) * holes)
    for pigeon in range(holes + 1):
        model.any_of(range(pigeon * holes, (pigeon + 1) * holes))
        for other in range(pigeon):
            for hole in range(holes):
                model.any_of([~(pigeon * holes + hole), ~(other * holes + hole)])
    whole = Budget(60)
    with Search(model, loose=True) as search, pytest.raises(OutOfTimeError, match="cut short"):
        search.find(Allowance(600, within=whole))
    assert not whole.spent
