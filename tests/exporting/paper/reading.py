"""Reads an exported SVG by its geometry, as scissors and glue would."""

import re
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
