"""The stage of a solid's net, with ghost cells beyond its seams."""

from collections.abc import Collection, Iterable
from dataclasses import replace

import numpy as np

from starbattle3d.board.nets.layout import lay_out
from starbattle3d.board.nets.motions import Laid, moved
from starbattle3d.drawing import Picture
from starbattle3d.drawing.camera.camera import Camera
from starbattle3d.drawing.camera.endless import EndlessCamera
from starbattle3d.drawing.camera.pose import Pose
from starbattle3d.drawing.layers import seams
from starbattle3d.drawing.mesh.body import Body
from starbattle3d.drawing.net_with_ghosts import NetWithGhosts
from starbattle3d.support.arrays import Flags, Floats
from starbattle3d.viewer.canvas import polydata
from starbattle3d.viewer.canvas.scene import Stage


class NetStage(Stage):
    """A hit on a ghost cell is reported as the same point of the cell itself."""

    def __init__(self, picture: Picture, motions: Floats | None = None) -> None:
        self.pose, self.hollow = Pose(1), False
        self.recentred = motions is not None
        """Whether the cells are moved from the usual net."""
        self.layout = layout = lay_out(picture.board, motions)
        self._whole_net = NetWithGhosts(layout)
        own = Laid(layout.motions[: len(picture.board)])
        self.body, drawn = Body(replace(picture.board, surface=own)), Body(self._whole_net.board)
        self._build(picture, drawn)
        self.veil = polydata.coloured(seams.veil(layout, drawn))
        self._seam_marks = seams.SeamMarks(layout, drawn)
        self.crossed: tuple[set[int], set[int]] | None = None
        """The seams whose letters show, and the cells whose ghosts show."""
        if layout.repeat:
            self.camera = EndlessCamera(self.body, layout.repeat)
        else:
            self.camera = Camera(self.body, drawn.points)
        self._corner = drawn.points.min(axis=0)[:2]
        self.facing: Flags = np.zeros(len(picture.board), dtype=bool)
        """The cells that are marked as facing the player on the solid."""

    def dressed(self, picture: Picture) -> Picture:
        return self._whole_net.carry(picture)

    def mark_seams(self, things: Iterable[Collection[int]]) -> None:
        if (crossed := self._seam_marks.crossed_by(things)) != self.crossed:
            self.crossed = numbers, cells = crossed
            self.labels = polydata.coloured(self._seam_marks.labels(numbers))
            self.cover = polydata.coloured(self._seam_marks.cover(cells))

    def mark_all_seams(self) -> None:
        self.mark_seams([range(len(self.board))])

    def mark_facing(self, facing: Flags) -> None:
        if not np.array_equal(facing, self.facing):
            self.facing, inside = facing, facing[self.layout.cells]
            inside[len(facing) :] &= self.layout.repeat is not None
            self.glow = polydata.coloured(seams.glow(self.drawn, inside))

    def offset_at(self, x: float, y: float) -> tuple[float, float] | None:
        # Glyphs are upright on a ghost cell too, however it is turned or mirrored.
        start, end = self.camera.ray(x, y)
        hit = self._hit_place(start, end)
        return None if hit is None else self.decals.offset_of(*hit, start)

    def _hit(self, start: Floats, end: Floats) -> tuple[int, Floats] | None:
        if (hit := self._hit_place(start, end)) is None:
            return None
        (place, point), motions = hit, self.layout.motions
        cell = int(self.layout.cells[place])
        if place != cell:
            point[:2] = moved(point[:2], np.linalg.solve(motions[place], motions[cell]))
        return cell, point

    def _hit_place(self, start: Floats, end: Floats) -> tuple[int, Floats] | None:
        if repeat := self.layout.repeat:
            laps = np.floor((start[:2] - self._corner) / np.where(repeat.period, repeat.period, 1))
            back = np.append(laps * repeat.period, 0)
            start, end = start - back, end - back
        return super()._hit(start, end)
