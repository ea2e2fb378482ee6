"""The native file, other programs' formats, and the bundled library."""

from starbattle3d.formats.library import Entry, first_puzzle, library, numbered, puzzle_name
from starbattle3d.formats.native import to_native
from starbattle3d.formats.sources import Loaded, load, load_content, load_file
from starbattle3d.formats.text.common import ReadOptions
from starbattle3d.formats.text.recognition import read_text

__all__ = [
    "Entry",
    "Loaded",
    "ReadOptions",
    "first_puzzle",
    "library",
    "load",
    "load_content",
    "load_file",
    "numbered",
    "puzzle_name",
    "read_text",
    "to_native",
]
