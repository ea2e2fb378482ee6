"""Shapes made of cubes."""

import re

import numpy as np

from starbattle3d.board import Board, assemble, trace_lines
from starbattle3d.board.nets.squares import unfold_squares
from starbattle3d.builders.builder import Builder, Size
from starbattle3d.builders.cubes import Point, cube_surface, outer_squares
from starbattle3d.builders.folding import fold_quadrilaterals, mesh_of
from starbattle3d.errors import InputError
from starbattle3d.limits import MAX_CUBES

_PLACE = re.compile(r"\.".join([r"(-?[0-9]{1,4})"] * 3))


class Polycube(Builder, frozen=True):
    """A shape made of cubes, each given as x.y.z and joined by +. Every face that shows is cut
    into `size`² cells.
    """

    name = "polycube"
    family = "Solids"
    cubes: str = "0.0.0+0.0.1+0.1.0+1.0.0"
    size: Size = 2

    @property
    def places(self) -> set[Point]:
        if self.cubes.count("+") >= MAX_CUBES:
            raise InputError(f"the shape has more than {MAX_CUBES:,} cubes, which is the limit")
        places: set[Point] = set()
        for text in map(str.strip, self.cubes.split("+")):
            if not (match := _PLACE.fullmatch(text)):
                raise InputError(
                    f"write each cube as x.y.z and join them with +, as in 0.0.0+1.0.0, "
                    f"not {text!r:.40}"
                )
            x, y, z = map(int, match.groups())
            if (x, y, z) in places:
                raise InputError(f"the cube {text} is given twice")
            places.add((x, y, z))
        return places

    def cell_count(self) -> int:
        return len(outer_squares(self.places)) * self.size**2

    def build(self) -> Board:
        skin = cube_surface(self.places)
        points = np.array(skin.vertices)
        points = (points - (points.min(axis=0) + points.max(axis=0)) / 2) * self.size
        flats = unfold_squares(points, skin.faces)
        tiles, surface = fold_quadrilaterals(mesh_of(points, skin.faces), flats, self.size)
        return assemble(
            tiles,
            trace_lines([tile.vertices for tile in tiles], "belt"),
            "The lines are belts: each runs straight over the edges of the solid "
            "until it closes into a loop.",
            surface,
        )
