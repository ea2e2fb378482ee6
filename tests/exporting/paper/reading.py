"""Reads an exported SVG by its geometry, as scissors and glue would."""

import re
from collections import defaultdict
from xml.etree import ElementTree

import numpy as np

SVG = "{http://www.w3.org/2000/svg}"


def points_of(path):
    """The end of every piece of a path."""
    pieces = re.findall(r"([MLA])([^MLAZ]*)", path)
    values = [list(map(float, text.split())) for _, text in pieces]
    return np.array(
        [
            v[i : i + 2]
            for (kind, _), v in zip(pieces, values, strict=True)
            for i in (range(0, len(v), 2) if kind == "M" else [len(v) - 2])
        ]
    )


def texts(page):
    return [text.text for text in ElementTree.fromstring(page.svg()).iter(f"{SVG}text")]


def boards(page):
    """Those of a drawing or of a page, which leaves the diagram out."""
    root = ElementTree.fromstring(page.svg())
    board = f"{SVG}g[@class='board']"
    return root.findall(board) + root.findall(f"{SVG}g[@class='figure']/{board}")


def shift_of(page, board):
    """What must be added to a board's coordinates to give the page's."""
    for figure in of_class(ElementTree.fromstring(page.svg()), "figure"):
        if ElementTree.tostring(board) in map(ElementTree.tostring, figure):
            move = re.fullmatch(r"translate\((\S+) (\S+)\)", figure.get("transform"))
            return np.array(move.groups(), float)
    raise AssertionError("the board is not on the page")


def cells(group):
    paths = (path for path in group.iter(f"{SVG}path") if path.get("data-cell"))
    return [(int(path.get("data-cell")), points_of(path.get("d"))[:-1]) for path in paths]


def of_class(group, name):
    return [element for element in group.iter() if element.get("class") == name]


def neighbours(board):
    """What `folded_up` should give."""
    return {
        frozenset((cell, other)) for cell, others in enumerate(board.neighbours) for other in others
    }


def closing(seam, group):
    """For a lip with no number: whether it starts at the point of its narrow gap, and a name."""
    ends = np.array(seam.get("data-edge").split(), float).reshape(2, 2) @ (1, 1j)
    for other in of_class(group, "seam"):
        its = np.array(other.get("data-edge").split(), float).reshape(2, 2) @ (1, 1j)
        for i, j in np.argwhere(abs(ends[:, None] - its) < 0.01) if other is not seam else ():
            if abs(np.angle((ends[1 - i] - ends[i]) / (its[1 - j] - its[j]))) < 0.5:
                return i == 0, min(seam.get("data-edge"), other.get("data-edge"))
    raise AssertionError("an edge has no number, and is no side of a narrow gap")


def folded_up(groups, crease=None):
    """The pairs of cells that share an edge, on the paper or across a pair of labelled arrows."""
    meetings = defaultdict(list)
    for page, group in enumerate(groups):
        sides = [
            (cell, (a + b) / 2)
            for cell, loop in cells(group)
            for a, b in zip(loop, np.roll(loop, -1, 0), strict=True)
        ]
        middles = np.array([middle for _, middle in sides])
        for index, (cell, middle) in enumerate(sides):
            if crease is None or abs(middle[1] - crease) > 0.01:
                meetings[
                    page, int((np.linalg.norm(middles - middle, axis=1) < 0.01).argmax())
                ].append((index, cell))
        for seam in of_class(group, "seam"):
            ends = np.array(seam.get("data-edge").split(), float).reshape(2, 2)
            if arrows := of_class(seam, "arrow"):
                # The direction is the printed arrow's, from its tail to its head.
                arrow, name = points_of(arrows[0].get("d")), seam.find(f"{SVG}text").text
                forwards = (arrow[3] - arrow[0]) @ (ends[1] - ends[0]) > 0
            else:
                forwards, name = closing(seam, group)
            start, end = ends if forwards else ends[::-1]
            shares = (middles - start) @ (end - start) / ((end - start) @ (end - start))
            on_it = np.linalg.norm(start + shares[:, None] * (end - start) - middles, axis=1) < 0.01
            for index in np.flatnonzero(on_it & (shares > 0) & (shares < 1)):
                key = name, round(shares[index] + 1e-4 * np.pi, 2)
                meetings[key].append((index, sides[index][0]))
    assert all(len(met) == 2 for key, met in meetings.items() if isinstance(key[0], str))
    return {frozenset(cell for _, cell in met) for met in meetings.values() if len(met) == 2}
