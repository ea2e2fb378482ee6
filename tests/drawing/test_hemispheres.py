"""The two discs, against the map maker's formulas in latitude and longitude."""

import math

import numpy as np
import pytest
import shapely

from starbattle3d import make_board
from starbattle3d.drawing.camera.hemispheres import DISC_RADIUS, Discs, from_disc, to_disc
from starbattle3d.drawing.camera.views import views_of
from starbattle3d.support.arrays import unit

DIRECTIONS = unit(np.random.default_rng(1).normal(size=(300, 3)))


def test_a_point_lies_where_lambert_puts_it():
    for latitude in np.radians(range(-80, 81, 20)):
        for longitude in np.radians(range(-100, 101, 25)):
            east, north = math.cos(latitude) * math.sin(longitude), math.sin(latitude)
            direction = np.array([east, north, math.cos(latitude) * math.cos(longitude)])
            chord, bearing = math.dist(direction, (0, 0, 1)), math.atan2(north, east)
            expected = chord * np.array([math.cos(bearing), math.sin(bearing)])
            assert to_disc(direction) == pytest.approx(expected)
            assert from_disc(expected) == pytest.approx(direction)


@pytest.mark.parametrize("stacked", [False, True])
def test_a_small_patch_keeps_its_area_and_is_never_mirrored(stacked):
    for direction in DIRECTIONS:
        right = unit(np.cross((0.3, 1, 0.2), direction))
        corners = direction + 1e-5 * np.array([0 * right, right, np.cross(direction, right)])
        patch = shapely.Polygon(Discs(stacked).places(unit(corners)))
        assert patch.area == pytest.approx(0.5e-10, rel=1e-3, abs=0)
        assert patch.exterior.is_ccw


@pytest.mark.parametrize(("size", "meeting"), [((900, 500), (1, 0, 0)), ((500, 900), (0, -1, 0))])
def test_the_discs_show_every_direction_and_meet_like_gears(size, meeting):
    discs = Discs.fitting(*size)
    places = discs.places(DIRECTIONS)
    assert (abs(places) < discs.extent).all()
    assert np.array([discs.direction_at(place) for place in places]) == pytest.approx(DIRECTIONS)
    assert discs.direction_at(np.zeros(2)) is None
    for centre in discs.centres:
        assert discs.direction_at(centre - math.sqrt(2) * unit(centre)) == pytest.approx(meeting)
        rim = discs.direction_at(centre - 0.99999 * DISC_RADIUS * unit(centre))
        assert math.degrees(math.acos(rim @ meeting)) == pytest.approx(10, abs=0.01)


@pytest.mark.parametrize(
    ("geometries", "views"),
    [
        ("football icosahedron-2 dodecahedron-1 rhombic-dodecahedron-3", "hemispheres solid net"),
        ("cube-4 prism-3-3-4 tetrahedron-5 octahedron-3", "solid net hemispheres"),
        ("corner-2 frame-2", "solid net"),
        ("cylinder-10 torus-10 mobius-18 klein-6", "net solid"),
        ("square-6 hyperbolic-4-5", "solid"),
    ],
)
def test_the_view_that_suits_a_board_comes_first(geometries, views):
    for geometry in geometries.split():
        assert views_of(make_board(geometry)) == tuple(views.split()), geometry
