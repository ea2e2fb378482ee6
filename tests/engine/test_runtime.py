"""The engine, under Node with a site's real files, gives what the desktop gives."""

import ast
import json
import shutil
from itertools import product

import numpy as np
import pytest
import shapely

from starbattle3d.exporting.site.bytecode import bytecode
from starbattle3d.formats.library import library
from starbattle3d.formats.link import link_data
from starbattle3d.formats.native import from_record
from starbattle3d.solving import LEVELS, sat
from starbattle3d.solving.counting.counts import SLACK_COUNT
from tests.engine import probes
from tests.engine.under_node import engine_in
from tests.support import ROOT, SAMPLES, some_of

PACKAGE = ROOT / "starbattle3d"
STAND_IN = PACKAGE / "engine" / "stand_ins" / "shapely"
GAMES = "star-battle", "moonlight", "akari"


@pytest.fixture(scope="module")
def engine(tmp_path_factory):
    if not shutil.which("node"):
        pytest.skip("node is not installed")
    with engine_in(tmp_path_factory.mktemp("engine")) as ask:
        yield ask


def desktop(*call):
    return json.loads(probes.probe(json.dumps(call)))


def flattened(value, path=""):
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield from flattened(value[key], f"{path}/{key}")
    else:
        yield path, value


def assert_close(found, wanted):
    found, wanted = dict(flattened(found)), dict(flattened(wanted))
    assert found.keys() == wanted.keys()
    unlike = {path: value for path, value in wanted.items() if found[path] != value}
    assert {path: found[path] for path in unlike} == pytest.approx(unlike, abs=1e-6)


def rows_of(packed):
    return np.reshape(packed["deltas"], (-1, packed["width"])).cumsum(axis=0)


def take_meshes(record):
    """Take out each mesh, and yield its area and bounds. Versions of GEOS cut it differently."""
    if isinstance(record, dict) and "triangles" in record:
        points, triangles = rows_of(record.pop("points")), rows_of(record.pop("triangles"))
        a, b, c = np.pad(points, ((0, 0), (0, 3 - points.shape[1])))[triangles.reshape(-1, 3).T]
        area = np.linalg.norm(np.cross(b - a, c - a), axis=1).sum()
        yield area, points.min(axis=0), points.max(axis=0)
        for of_each_point in "normals", "pointPlaces", "colours":
            record.pop(of_each_point, None)
    if isinstance(record, dict | list):
        for part in record.values() if isinstance(record, dict) else record:
            yield from take_meshes(part)


def test_every_module_of_the_engine_can_be_imported_there(engine):
    assert engine("import_the_engine") == "emscripten"


def test_other_projects_come_compiled(engine):
    assert all(file.endswith(".pyc") for file in engine("files_of", "typing", "numpy", "pysat"))


def test_a_pyodide_that_node_cannot_run_leaves_the_sources():
    assert bytecode({"pyodide.mjs": b"throw Error()"}, {"sums.py": b"two = 1 + 1"}) == {}


def test_every_preset_has_the_desktops_fingerprint(engine):
    assert engine("fingerprints") == desktop("fingerprints")


@pytest.mark.parametrize(("game", "level"), list(product(GAMES, LEVELS)))
def test_a_puzzle_gets_the_desktops_level_score_and_steps(engine, game, level):
    alike = [e for e in library().values() if (e.game, e.difficulty) == (game, level)]
    shortest = sorted(alike, key=lambda entry: entry.score)[:20]
    assert shortest
    for entry in some_of(shortest, 20):
        found = engine("graded", entry.record)
        assert found == desktop("graded", entry.record), entry.id
        assert found[:4] == [entry.identity, "solved", level, entry.score]


@pytest.mark.parametrize("id", ["square-10-010", "square-10-016", "square-10-036"])
def test_linear_programs_find_the_desktops_counts(engine, id):
    found = engine("graded", library()[id].record)
    assert SLACK_COUNT in dict(found[-1])
    assert found == desktop("graded", library()[id].record)


def assert_opens_alike(engine, puzzle):
    call = "served", "open", {"link": link_data(puzzle)}
    found, wanted = engine(*call), desktop(*call)
    meshes = list(zip(take_meshes(found), take_meshes(wanted), strict=True))
    assert meshes
    for (area, *bounds), (true_area, *true_bounds) in meshes:
        assert area == pytest.approx(true_area, rel=0.02)
        np.testing.assert_allclose(bounds, true_bounds, atol=2)
    assert_close(found, wanted)


@pytest.mark.parametrize(
    "geometry", ["cube-4", "penrose-115", "hyperbolic-5-4", "polar-6", "football", "mobius-18"]
)
def test_a_board_has_the_desktops_records(engine, geometry):
    entry = next(entry for entry in library().values() if entry.geometry == geometry)
    assert_opens_alike(engine, entry.load())


def test_a_mesh_has_the_desktops_records(engine):
    assert_opens_alike(engine, from_record(json.loads((SAMPLES / "mesh-v1.json").read_bytes())))


@pytest.mark.parametrize("game", GAMES)
def test_a_hint_is_the_desktops(engine, game):
    entry = next(e for e in library().values() if (e.game, e.geometry) == (game, "cube-4"))
    asked = {"link": link_data(entry.load()), "kind": "hint", "positions": [[[], []]]}
    call = "served", "ask", asked | {"followed": []}
    (found, refusal), (wanted, _) = engine(*call), desktop(*call)
    assert refusal is None
    assert found[-1]["pages"]
    assert_close(found[-1]["pages"], wanted[-1]["pages"])


def test_regions_may_be_emoji_of_several_characters(engine):
    letters = "aabb\nccbb\nccdd\nccdd"
    emoji = letters.translate(str.maketrans({"a": "👩‍🚀", "b": "🇳🇿", "c": "👍🏽", "d": "🟥"}))
    assert engine("identity_of_text", emoji) == desktop("identity_of_text", letters)


def test_a_cancelled_call_ends_and_the_engine_goes_on(engine):
    slow = {"game": "star-battle", "board": "square-25", "level": "expert", "seed": 1}
    assert engine("served", "make", slow, True) == [[], "Cancelled."]
    (made,), _ = engine("served", "make", slow | {"board": "square-6", "level": "easy"})
    assert desktop("served", "judge", {"link": made["link"]})[0] == [{"level": "easy", "doubt": ""}]


def test_a_long_search_heeds_its_limit_and_its_budget(engine):
    assert engine("seat_pigeons", 13, 1000) == "the search was cut short"
    assert engine("seat_pigeons", 13, -1, True) == "cancelled"


def test_a_search_in_slices_goes_on_to_its_end(monkeypatch):
    monkeypatch.setattr(sat, "_HAS_THREADS", False)
    monkeypatch.setattr(sat, "_UNWATCHED_EFFORT", 1)
    monkeypatch.setattr(sat, "_SLICE", 1000)
    assert probes.seat_pigeons(6) is None


def test_the_stand_in_computes_what_shapely_does(engine):
    assert_close(engine("geometry"), desktop("geometry"))


def test_the_stand_in_frees_its_shapes(engine):
    addresses = engine("addresses_after_rounds_of_geometry", 20)
    one_round = 50 * 800 * 24
    assert max(addresses[5:]) < max(addresses[:5]) + 2 * one_round


def nodes_in(path):
    return list(ast.walk(ast.parse(path.read_text(encoding="utf-8"))))


def test_the_stand_in_has_all_of_shapely_that_the_engine_may_use():
    offered = set()
    for node in nodes_in(STAND_IN / "__init__.py") + nodes_in(STAND_IN / "affinity.py"):
        if isinstance(node, ast.FunctionDef | ast.ClassDef):
            offered.add(node.name)
        if isinstance(node, ast.FunctionDef):
            offered |= {f"{node.name}({a.arg}=)" for a in node.args.args + node.args.kwonlyargs}
    # The engine draws no thumbnails and no paper.
    folders = "board", "builders", "drawing", "editor", "engine", "exporting/html", "formats"
    paths = [
        path for name in (*folders, "games", "session") for path in (PACKAGE / name).rglob("*.py")
    ]
    used = set()
    for path in paths:
        text = path.read_text(encoding="utf-8")
        if path.stem == "thumbnails" or STAND_IN in path.parents or "import shapely" not in text:
            continue
        for node in nodes_in(path):
            called = node.func if isinstance(node, ast.Call) else node
            if isinstance(called, ast.Attribute) and (
                ast.unparse(called.value) in ("shapely", "affinity")
                or called.attr in dir(shapely.Polygon)
            ):
                keywords = getattr(node, "keywords", ())
                used |= {called.attr, *(f"{called.attr}({word.arg}=)" for word in keywords)}
    assert "buffer(quad_segs=)" in used
    # Our own objects and sets have these two attributes as well.
    assert used - offered <= {"crosses", "intersection"}
