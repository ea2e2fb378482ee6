"""Valid meshes load whole, and damaged ones are refused."""

from collections import Counter

import numpy as np
import pytest
import pyvista
import trimesh

from starbattle3d.errors import InputError
from starbattle3d.meshes.recipes import mesh_recipe
from tests.support import corpus, corpus_path

CORNERS = [(0, 0, 0), (3, 0, 0), (3, 2, 0), (0, 2, 0)]
POINTS = "".join(f"{x} {y} {z}\n" for x, y, z in CORNERS)
PLY = (
    "ply\nformat ascii 1.0\ncomment in D:\\work\\\nelement vertex 4\nproperty float x\n"
    "property float y\nproperty float z\nelement face 1\nproperty list uchar int vertex_indices\n"
    f"end_header\n{POINTS}4 0 1 2 3\n"
)
VERTICES = "".join(f"v {row}\n" for row in POINTS.splitlines())


def loaded(path, content, join=False):
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return mesh_recipe(path, join).mesh


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("m.off", f"OFF\n4 1 0\n{POINTS}4\n0 1\n2 3 255 0 0\n"),
        ("m.off", f"OFF 4 1 0 # in D:\\work\\\n{POINTS.replace(' ', chr(10))}4 0 1 2 3"),
        ("é.obj", f"\ufeff# in D:\\work\\\n{VERTICES}vt 0 0\nf 1/1 2/1 \\\n -2/1 -1/1 # top"),
        ("m.ply", PLY),
        ("m.ply", PLY.replace("in D:", "made from element number 20240101")),
        ("m.obj", VERTICES.replace(" ", " +") + "f +1 2 3 4"),
    ],
    ids=range(6),
)
def test_comments_and_wrapped_lines(tmp_path, name, content):
    mesh = loaded(tmp_path / name, content)
    assert (list(mesh.vertices), mesh.faces) == (CORNERS, ((0, 1, 2, 3),))


def test_a_ply_that_is_cut_off_is_refused(tmp_path):
    pyvista.Cube().save(tmp_path / "whole.ply")
    for content in (
        (tmp_path / "whole.ply").read_bytes()[:-20],
        PLY.replace("face 1", "face 2"),
        PLY.replace("vertex 4", "vertex 900000000"),
    ):
        with pytest.raises(InputError, match="cut off"):
            loaded(tmp_path / "m.ply", content)


def test_a_torus_with_flat_rings_joins_into_quadrilaterals(tmp_path):
    torus = trimesh.creation.torus(2, 0.8, major_sections=8, minor_sections=6)
    mesh = loaded(tmp_path / "t.glb", torus.export(file_type="glb"), join=True)
    assert Counter(map(len, mesh.faces)) == {4: 48}
    assert set(Counter(v for face in mesh.faces for v in face).values()) == {4}


def test_a_surface_that_touches_itself_is_not_welded_there(tmp_path):
    ball = trimesh.creation.icosahedron()
    ball.vertices[ball.vertices.dot(ball.vertices[0]).argmin()] = ball.vertices[0] = (0, 0, 0)
    assert len(loaded(tmp_path / "b.off", ball.export(file_type="off")).vertices) == 12


def test_two_solids_that_share_a_wall_are_still_refused(tmp_path):
    box = trimesh.creation.box()
    both = box + box.copy().apply_translation((1, 0, 0))
    with pytest.raises(InputError, match=r"inner walls|meet on one edge"):
        loaded(tmp_path / "b.off", both.export(file_type="off"))


def test_a_published_mesh_loads_whole(tmp_path):
    mesh = loaded(tmp_path / "cow.off", "\n".join(corpus("cow.off")))
    assert (len(mesh.vertices), len(mesh.faces)) == (2762, 5520)


@pytest.mark.parametrize("form", ["ascii", "binary_big_endian", "obj"])
def test_a_mesh_in_map_coordinates_keeps_its_shape(tmp_path, form):
    far = np.array(CORNERS) / 10 + (451_000.25, 5_411_000.5, 0)
    rows = [" ".join(map(str, point)) for point in far.tolist()]
    header = PLY[: PLY.index(POINTS)].replace("float", "double").replace("ascii", form)
    if form == "obj":
        content = "".join(f"v {row}\n" for row in rows) + "f 1 2 3 4"
    elif form == "ascii":
        content = header + "\n".join([*rows, "4 0 1 2 3\n"])
    else:
        face = b"\4" + np.arange(4, dtype=">i4").tobytes()
        content = header.encode() + far.astype(">f8").tobytes() + face
    mesh = loaded(tmp_path / ("m.obj" if form == "obj" else "m.ply"), content)
    assert np.allclose(mesh.vertices, np.array(CORNERS) / 10)


def box_file(kind, at=(0, 0, 0)):
    return trimesh.creation.box([0.1] * 3).apply_translation(at).export(file_type=kind)


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("m.stl", box_file("stl")[:-120], "cut off after 9 of its 12 triangles"),
        ("m.stl", box_file("stl_ascii")[:900], "cut off"),
        ("m.stl", box_file("stl", (9e6, 9e6, 0)), "far from the origin"),
        ("m.glb", box_file("glb")[:-40], "cut off: its header"),
        ("m.ply", PLY.replace("face 1", "face 0"), "points but no faces"),
        ("m.obj", f"{VERTICES}v 1,5 2,5 0\nf 1 2 3 4", "line 5 has syntax"),
    ],
    ids=range(6),
)
def test_a_refusal_gives_the_true_cause(tmp_path, name, content, cause):
    with pytest.raises(InputError, match=cause):
        loaded(tmp_path / name, content)


@pytest.mark.parametrize("name", ["comment.ply", "far.ply", "plus.obj"])
def test_cubes_as_programs_write_them(name):
    mesh = mesh_recipe(corpus_path(f"../inputs/open/{name}")).mesh
    assert (len(mesh.vertices), list(map(len, mesh.faces))) == (8, [4] * 6)


@pytest.mark.parametrize(("name", "cause"), [("draco.glb", "Draco"), ("cut.stl", "cut off after")])
def test_meshes_that_cannot_be_read(name, cause):
    with pytest.raises(InputError, match=cause):
        mesh_recipe(corpus_path(f"../inputs/open/{name}"))
