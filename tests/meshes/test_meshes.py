"""With meshes that VTK and trimesh wrote."""

import io
import json
from collections import Counter
from random import Random

import numpy as np
import pytest
import pyvista
import shapely
import trimesh

import starbattle3d
from starbattle3d.board.nets.opening import opened
from starbattle3d.builders import build
from starbattle3d.cli import main
from starbattle3d.drawing import draw, palette
from starbattle3d.drawing.interiors import interiors
from starbattle3d.drawing.mesh.body import Body
from starbattle3d.errors import InputError
from starbattle3d.exporting.paper import Printing, compose
from starbattle3d.formats import load_file
from starbattle3d.games.akari import Akari
from starbattle3d.meshes.recipes import mesh_recipe
from starbattle3d.solving import decide, grade
from starbattle3d.support.budget import Budget
from tests.exporting.paper.folding import built, neighbours
from tests.support import SAMPLES, board_for


def save(mesh, path, binary=True):
    if path.suffix in (".off", ".glb"):
        flat = mesh.triangulate()
        trimesh.Trimesh(flat.points, flat.regular_faces).export(path)
    else:
        mesh.save(path, binary=binary)
    return path


def cubes(*places):
    """The outside of a shape made of cubes, each face with vertices of its own."""
    faces = [face.points for x in places for face in pyvista.Cube(center=x).cell]
    counts = Counter(tuple(face.mean(axis=0)) for face in faces)
    points = np.concatenate([face for face in faces if counts[tuple(face.mean(axis=0))] == 1])
    return pyvista.PolyData.from_regular_faces(points, np.arange(len(points)).reshape(-1, 4))


def profile(board):
    return Counter(map(len, board.touching)), Counter(
        (len(line.cells), line.course) for line in board.lines
    )


@pytest.mark.parametrize(
    ("name", "binary"),
    [
        ("m.obj", True),
        ("m.ply", True),
        ("m.ply", False),
        ("m.stl", True),
        ("m.stl", False),
        ("m.off", True),
        ("m.glb", True),
    ],
)
def test_a_cube_from_any_file_is_our_cube(tmp_path, name, binary):
    path = save(pyvista.Box(level=3, quads=True), tmp_path / name, binary)
    keeps_quads = path.suffix in (".obj", ".ply")
    assert len(build(mesh_recipe(path))) == (96 if keeps_quads else 192)
    assert profile(build(mesh_recipe(path, join_coplanar=True))) == profile(board_for("cube-4"))


def test_joining_and_subdividing(tmp_path):
    dodecahedron = build(mesh_recipe(save(pyvista.Dodecahedron(), tmp_path / "d.stl"), True))
    assert Counter(map(len, dodecahedron.cells)) == {5: 12}
    icosahedron = build(mesh_recipe(save(pyvista.Icosahedron(), tmp_path / "i.ply"), subdivide=2))
    assert profile(icosahedron) == profile(board_for("icosahedron-3"))


def test_off_keeps_its_polygons(tmp_path):
    (path := tmp_path / "p.off").write_text(
        "OFF\n# a comment\n5 2 0\n0 0 0\n1 0 0\n1 1 0\n0 1 0\n2 0 1\n4 0 1 2 3 255 0 0\n3 1 4 2\n"
    )
    assert build(mesh_recipe(path)).cells == ((0, 1, 2, 3), (1, 4, 2))


def test_a_shape_of_several_cubes_from_file_to_paper(tmp_path, capsys):
    path = save(cubes((0, 0, 0), (1, 0, 0), (0, 1, 0), (0, 0, 1)), tmp_path / "corner.obj")
    assert (
        main(
            [
                "generate",
                "star-battle",
                "--geometry",
                str(path),
                "--subdivide",
                "1",
                "--seed",
                "1",
                "-o",
                str(tmp_path),
            ]
        )
        == 0
    )
    path.unlink()
    puzzle = starbattle3d.load(capsys.readouterr().out.strip())
    board = puzzle.board
    assert (len(board), len(board.vertex_cells) - len(board.edge_sides) + len(board)) == (72, 2)
    assert decide(puzzle.model(), Budget()).status == "unique"
    assert grade(puzzle.ladder(), Budget()).solved
    printed = built(page.svg() for page in compose([puzzle], Printing()).pages).neighbours
    assert printed == neighbours(board)


def warped_ring():
    """Saddles, and quadrilaterals that are not flat, wound at random."""
    angles = np.arange(8) * np.pi / 4
    points = np.array(
        [
            (
                (3 + np.cos(v + u / 4)) * np.cos(u),
                (3 + np.cos(v + u / 4)) * np.sin(u),
                np.sin(v + u / 4),
            )
            for u in angles
            for v in angles
        ]
    )
    random = Random(1)
    faces = [
        [
            (i + a) % 8 * 8 + (j + b + 2 * (i + a == 8)) % 8
            for a, b in ((0, 0), (1, 0), (1, 1), (0, 1))
        ][:: random.choice([1, -1])]
        for i in range(8)
        for j in range(8)
    ]
    return pyvista.PolyData.from_regular_faces(points, faces)


def test_a_curved_mesh_is_watertight_on_screen_and_folds_from_its_pieces(tmp_path):
    board = build(mesh_recipe(save(warped_ring(), tmp_path / "ring.ply")))
    space = board.surface.lift(board.net.side_cell, board.net.corners)
    assert (
        (np.linalg.norm(space[:, None] - space, axis=-1) < 1e-4)
        == (board.side_vertex[:, None] == board.side_vertex)
    ).all()
    polygons = interiors(board).polygons
    assert shapely.union_all(polygons).area == pytest.approx(shapely.area(polygons).sum(), rel=1e-4)
    body = Body(board)
    assert (body.cell_normals[0] @ body.centres[0]) > 0
    assert np.isfinite(Body(opened(board, 0.5)).points).all()
    pages = compose([Akari(board=board, walls=())], Printing()).pages
    assert built(page.svg() for page in pages).neighbours == neighbours(board)


SQUARE = "v 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\nv 0 0 1\nv 2 0 0\n"


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("m.obj", SQUARE + "f 1 2 3\nf 1 2 4\nf 1 2 5", r"3 faces \(1, 2, 3\) meet on one edge"),
        ("m.obj", SQUARE + "f 1 2 3\nf 1 2 6", "face 2 is degenerate"),
        ("m.obj", SQUARE + "f 1 2 2", "face 1 is degenerate"),
        ("m.obj", SQUARE + "f 1 2 3\nf 3 2 1", "face 2 repeats face 1"),
        ("m.obj", SQUARE + "f 1 2 9", "vertex that the mesh does not have"),
        ("m.obj", "v nan 0 0\n" + SQUARE + "f 1 2 3", "not a usable number"),
        ("m.obj", SQUARE + "f 1 2 3\n" * 50_001, "limit is 50,000"),
        ("m.obj", "hello", "no faces"),
        ("m.off", "OFF\n900000000 1 0\n0 0 0", "cut off"),
        (
            "m.ply",
            "ply\nformat ascii 1.0\nelement vertex 3\nproperty float x\nend_header\n1",
            "points but no faces",
        ),
        ("m.glb", "glTF", "damaged"),
        ("m.stl", "", "no faces|damaged"),
    ],
    ids=lambda value: value[-20:],
)
def test_faults_are_named(tmp_path, name, content, message):
    (tmp_path / name).write_text(content)
    with pytest.raises(InputError, match=f"{name}: .*({message})"):
        mesh_recipe(tmp_path / name)


def test_a_mesh_with_no_room_says_why(tmp_path, capsys):
    path = save(pyvista.Tetrahedron(), tmp_path / "t.obj")
    command = ["generate", "star-battle", "--geometry", str(path), "-o", str(tmp_path)]
    assert main([*command, "--remesh", "none"]) == 2
    assert "no other option" in capsys.readouterr().err
    assert main(command) == 0


def test_a_stored_mesh_still_opens():
    puzzle = next(load_file(SAMPLES / "mesh-v1.json")).puzzle()
    assert (len(puzzle.board), decide(puzzle.model(), Budget()).status) == (40, "unique")


def test_the_glb_is_the_coloured_solid_with_its_borders(tmp_path):
    assert main(["export", "cube-4-001", "-o", str(tmp_path / "p.glb")]) == 0
    content = (tmp_path / "p.glb").read_bytes()
    scene = trimesh.load_scene(io.BytesIO(content), "glb")
    materials = json.loads(content[20 : 20 + int.from_bytes(content[12:16], "little")])["materials"]
    shown = (
        np.array([m["pbrMetallicRoughness"]["baseColorFactor"][:3] for m in materials]) ** (1 / 2.2)
        * 255
    )
    for colour in {*map(tuple, draw(starbattle3d.load("cube-4-001")).fills), palette.INK}:
        assert abs(shown - colour).max(axis=1).min() < 8
    assert scene.extents == pytest.approx([0.2] * 3)
