"""The state of play and of editing for every game, and its keeping. No Qt."""

from starbattle3d.session.editing import Editing
from starbattle3d.session.hints import Tutor
from starbattle3d.session.lessons import Lesson, Offer, Page, Pointers
from starbattle3d.session.play import Play, Standing
from starbattle3d.session.shelf import ShelfItem
from starbattle3d.session.store import Colours, Options, Size, Store

__all__ = [
    "Colours",
    "Editing",
    "Lesson",
    "Offer",
    "Options",
    "Page",
    "Play",
    "Pointers",
    "ShelfItem",
    "Size",
    "Standing",
    "Store",
    "Tutor",
]
