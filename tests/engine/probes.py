"""Functions that the tests run both natively and in the engine. They take and return JSON."""

import importlib
import json
import pkgutil
import sys
from itertools import combinations

import msgspec
import numpy as np
import shapely
from shapely import affinity

from starbattle3d import engine
from starbattle3d.builders import build
from starbattle3d.builders.presets import presets, recipe_for
from starbattle3d.engine.service import serve
from starbattle3d.errors import OutOfTimeError
from starbattle3d.formats import read_text
from starbattle3d.formats.native import from_record
from starbattle3d.solving import grade
from starbattle3d.solving.model import Model
from starbattle3d.solving.sat import Search
from starbattle3d.support.budget import Budget, PolledBudget


def probe(line):
    name, *arguments = json.loads(line)
    result = globals()[name](*arguments)
    return msgspec.json.encode(result, enc_hook=lambda array: array.tolist()).decode()


def served(call, arguments, cancelled=False):
    """Return the call's records, and its refusal."""
    records = []
    refusal = serve(call, json.dumps(arguments), records.append, lambda: cancelled)
    return list(map(json.loads, records)), refusal


def import_the_engine():
    for module in pkgutil.walk_packages(engine.__path__, f"{engine.__name__}."):
        importlib.import_module(module.name)
    return sys.platform


def files_of(*modules):
    return [sys.modules[name].__file__ for name in modules]


def fingerprints():
    return {name: build(recipe_for(name)).fingerprint for name in presets()}


def identity_of_text(text):
    (puzzle,) = read_text(text, None)
    return puzzle.identity


def graded(record):
    puzzle = from_record(record)
    solve = grade(puzzle.ladder(), Budget(600))
    steps = [(step.technique, step.explain().text) for step in solve.steps]
    return puzzle.identity, solve.status, solve.level, solve.score, steps


def seat_pigeons(holes, effort=-1, cancelled=False):
    """There is one pigeon too many, and a SAT solver takes exponentially long to see it."""
    model = Model((holes + 1) * holes)
    seats = (1 + np.arange(model.spots)).reshape(-1, holes)
    model.clauses += seats.tolist()
    model.clauses += [[-a, -b] for hole in seats.T.tolist() for a, b in combinations(hole, 2)]
    with Search(model, loose=True) as search:
        try:
            return search.find(PolledBudget(lambda: cancelled), effort=effort)
        except OutOfTimeError as error:
            return str(error)


def geometry():
    """Use those parts of shapely that the page's records of a board do not reach."""
    corners = np.array([(0, 0), (4, 0), (4, 1), (1, 1), (1, 3), (0, 3), (5, 5), (6, 5), (6, 7.5)])
    owners = [0] * 6 + [1] * 3
    cells = shapely.polygons(shapely.linearrings(corners, indices=owners))
    hulls = shapely.convex_hull(shapely.multipoints(corners, indices=owners))
    spots, tree = shapely.points([(0.5, 0.5), (4.2, 0.5), (9, 9)]), shapely.STRtree(cells)
    blade = shapely.LineString([(2, -1), (2, 2)])
    holed = shapely.box(0, 0, 4, 4) - shapely.box(1, 1, 2, 3)
    turned = affinity.scale(affinity.rotate(holed, 30, origin=(1, 2)), 2, 3, origin=(4, 1))
    return [
        shapely.area(hulls),
        shapely.total_bounds(cells),
        shapely.area(shapely.envelope(cells)),
        shapely.area(shapely.get_parts(cells[0].difference(blade.buffer(0.1)))),
        shapely.area(shapely.buffer(cells, [-0.1, 0.2], join_style="mitre")),
        shapely.distance(spots[:, None], cells),
        shapely.distance(spots, cells[0].boundary),
        shapely.dwithin(cells, shapely.Point([4.2, 0.5]), 0.3),
        shapely.intersects(blade, list(cells)),
        shapely.intersects(cells[:0], blade),
        tree.query(spots, "intersects"),
        tree.query(spots, "dwithin", 0.3),
        tree.query(blade, "dwithin", 0.3),
        tree.query(spots[:0], "intersects"),
        shapely.get_coordinates(turned),
        turned.bounds,
        cells[0].contains(blade),
        shapely.union_all(cells[:0]).area,
        shapely.get_coordinates(shapely.get_parts(cells[:0])),
    ]


def addresses_after_rounds_of_geometry(rounds):
    """Where GEOS puts a large new shape. If memory leaked, that would keep rising."""
    found = []
    for _ in range(rounds):
        geometry()
        discs = shapely.buffer(shapely.points(np.zeros((50, 2))), 1, quad_segs=200)
        found.append(max(map(float, discs)))
    return found
