"""Valid meshes load whole, and damaged ones are refused."""

from collections import Counter

import pytest
import pyvista
import trimesh

from starbattle3d.errors import InputError
from starbattle3d.formats.meshes import mesh_recipe
from tests.support import corpus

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
    ],
    ids=range(4),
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
