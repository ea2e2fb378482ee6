"""Builds a model from its SVG files alone, as scissors and glue would, and objects if it cannot."""

import re
from collections import defaultdict
from typing import NamedTuple
from xml.etree import ElementTree

import numpy as np
import shapely

from tests.exporting.paper.reading import SVG, cells, of_class, points_of

NEAR = 0.02
# The pages are laid side by side, this far apart.
PAGE_STEP = 2000


class Model(NamedTuple):
    neighbours: set
    corners: list
    """For each vertex: its cells, and the sum of their angles."""
    euler: int
    open_sides: int
    pieces: int


def xy(points):
    return np.stack([np.real(points), np.imag(points)], axis=-1)


def number_box(text):
    """The digits of DejaVu Sans are 0.64 of its size wide and 0.73 tall, and the PDF's are 0.63."""
    found = dict(re.findall(r"(\w+)\(([^)]*)\)", text.get("transform")))
    size = float(found["scale"]) * float(text.get("font-size"))
    assert 0.63 * size >= 2, "a number is too small"
    half, up = 0.32 * size * len(text.text), -0.73j * size
    turn = np.exp(1j * np.radians(float(found.get("rotate", 0))))
    foot = complex(*map(float, found["translate"].split()))
    return foot + turn * np.array([-half, half, half + up, up - half])


def read(svgs):
    pieces, folds, loops, numbers = [], [], [], defaultdict(list)
    for page, svg in enumerate(svgs):
        root, shift = ElementTree.fromstring(svg), page * PAGE_STEP
        for group in (own for own in of_class(root, "board") if of_class(own, "cut")):
            (cut,) = of_class(root, "cut")
            assert re.fullmatch(r"(M[\d. ]+(L[\d. ]+)+Z)+", cut.get("d")), "the cut is not closed"
            pieces += [points_of(d) @ (1, 1j) + shift for d in cut.get("d").split("Z")[:-1]]
            for fold in of_class(group, "fold"):
                folds += list((points_of(fold.get("d")) @ (1, 1j) + shift).reshape(-1, 2))
            loops += [(cell, loop @ (1, 1j) + shift) for cell, loop in cells(group)]
            for text in group.iter(f"{SVG}text"):
                if text.text.isdigit():
                    numbers[text.text].append(shapely.Polygon(xy(number_box(text) + shift)))
    return [shapely.Polygon(xy(piece)) for piece in pieces], folds, loops, numbers


def built(svgs, doubled=False):
    """A strip is `doubled`: its one fold lays its halves back to back, and joins no cells."""
    pieces, folds, loops, numbers = read(svgs)
    loops = [(c, p if shapely.LinearRing(xy(p)).is_ccw else p[::-1]) for c, p in loops]
    shapes = [shapely.Polygon(xy(loop)) for _, loop in loops]
    assert all(piece.is_valid for piece in pieces), "an outline crosses itself"
    paper = shapely.union_all(pieces)
    assert len(shapely.get_parts(paper)) == len(pieces), "two pieces overlap"
    printed = shapely.union_all(shapely.buffer(shapes, NEAR, join_style="mitre"))
    assert paper.buffer(3 * NEAR).contains(printed.buffer(-NEAR)), "a cell is outside the cut"
    assert abs(sum(shapely.area(shapes)) / shapely.union_all(shapes).area - 1) < 1e-3
    for middle in shapely.points(xy(np.mean(folds, axis=1))) if folds else ():
        assert paper.contains(middle.buffer(0.5)), "a fold is not inside the cut"
    tabs = [part for part in shapely.get_parts(paper - printed) if part.area > 1]

    starts = np.concatenate([loop for _, loop in loops])
    ends = np.concatenate([np.roll(loop, -1) for _, loop in loops])
    owners = np.array([cell for cell, loop in loops for _ in loop])
    places = np.split(np.arange(len(starts)), np.cumsum([len(loop) for _, loop in loops])[:-1])
    following = np.concatenate([np.roll(own, -1) for own in places])
    middles, lengths = (starts + ends) / 2, abs(ends - starts)
    together = (abs(middles[:, None] - middles) < NEAR) & ~np.eye(len(starts), dtype=bool)
    if doubled:
        together &= abs(middles.imag - folds[0][0].imag) > NEAR
    mates = dict(np.argwhere(together).tolist())
    free = np.array([side for side in range(len(starts)) if side not in mates])
    free_lines = shapely.linestrings(xy(np.stack([starts[free], ends[free]], axis=1)))

    assert len(tabs) == len(numbers), "the tabs and the joins differ in number"
    bases, glued = [], []
    for boxes in numbers.values():
        assert len(boxes) == 2, "a number is not printed twice"
        on_tabs = [[tab for tab in tabs if tab.contains(box)] for box in boxes]
        assert sorted(map(len, on_tabs)) == [0, 1], "a join has not one tab"
        (tab,), in_face = max(on_tabs, key=len), boxes[bool(on_tabs[0])]
        assert printed.contains(in_face), "a number is outside the cut"
        base = free[shapely.dwithin(tab, shapely.points(xy(middles[free])), 2 * NEAR)]
        base = base[np.argsort((middles[base] / (ends - starts)[base[0]]).real)]
        bases += base.tolist()
        foot = shapely.Point(np.mean(in_face.exterior.coords[:2], axis=0))
        glued.append((tab, base, free[shapely.distance(foot, free_lines).argmin()]))
    assert len(set(bases)) == len(bases), "two joins share a tab"

    bare, choices = np.setdiff1d(free, bases), []
    for tab, base, beside in glued:
        edge, way = ends[base[-1]] - starts[base[0]], ends[beside] - starts[beside]
        turn, options = -way / abs(way) * abs(edge) / edge, []
        for place, side in enumerate(base):
            shift = middles[beside] - middles[side] * turn
            gaps = abs(middles[base, None] * turn + shift - middles[bare])
            run = bare[gaps.argmin(axis=1)]
            if max(gaps.min(axis=1).max(), abs(lengths[run] - lengths[base]).max()) < 0.1:
                # Where an edge goes on in a line, the tab goes by its number, and up to a corner.
                goes_on = abs(starts[bare] - ends[run[0]]) < NEAR
                goes_on |= abs(ends[bare] - starts[run[-1]]) < NEAR
                goes_on &= abs(np.angle((ends - starts)[bare] / way)) < 0.01
                aside = abs(2 * place + 1 - len(base))
                options.append((aside, set(bare[goes_on]), run, turn, shift))
        assert options, "joined edges differ in length"
        nearest = min(option[0] for option in options)
        choices += [(tab, base, *option[1:]) for option in options if option[0] == nearest]
    for _ in glued:
        choices = [own for own in choices if mates.keys().isdisjoint([*own[1], *own[3]])]
        assert choices, "two tabs meet one edge"
        tab, base, _, run, turn, shift = min(choices, key=lambda own: len(own[2] - mates.keys()))
        edge = ends[base[-1]] - starts[base[0]]
        mates |= dict(zip(base, run, strict=True)) | dict(zip(run, base, strict=True))
        corners = shapely.get_coordinates(tab) @ (1, 1j)
        depth = abs(((corners - starts[base[0]]) / edge * abs(edge)).imag).max()
        assert depth > 4.45, "a tab is too shallow"
        assert tab.area > 0.6 * depth * abs(edge), "a tab is too short"
        laid = shapely.Polygon(xy(corners * turn + shift)).buffer(-0.1)
        assert printed.contains(laid), "a tab does not fit behind the face that it meets"

    vertex = list(range(len(starts)))

    def root(corner):
        while vertex[corner] != corner:
            corner = vertex[corner]
        return corner

    for side, mate in mates.items():
        vertex[root(side)] = root(following[mate])
    angles = np.pi - np.angle((ends - starts)[following] / (ends - starts))
    round_vertex = defaultdict(list)
    for side, corner in enumerate(following):
        round_vertex[root(corner)].append(side)
    return Model(
        {frozenset(owners[[side, mate]].tolist()) for side, mate in mates.items()},
        sorted((sorted(owners[own].tolist()), angles[own].sum()) for own in round_vertex.values()),
        len(round_vertex) - (len(starts) - len(mates) // 2) + len(loops),
        len(starts) - len(mates),
        len(pieces),
    )


def neighbours(board):
    return {
        frozenset((cell, other)) for cell, others in enumerate(board.neighbours) for other in others
    }
