"""Holds and saves the state of play and of editing, for every game. Nothing here uses Qt."""

from starbattle3d.session.editing import Editing
from starbattle3d.session.hints import Tutor
from starbattle3d.session.lessons import Lesson, LessonPage, Offer, Pointers
from starbattle3d.session.play import Play
from starbattle3d.session.record import Completion
from starbattle3d.session.shelf import ShelfItem
from starbattle3d.session.store import CloudColour, Colours, Options, Size, StarColour, Store, Views

__all__ = [
    "CloudColour",
    "Colours",
    "Completion",
    "Editing",
    "Lesson",
    "LessonPage",
    "Offer",
    "Options",
    "Play",
    "Pointers",
    "ShelfItem",
    "Size",
    "StarColour",
    "Store",
    "Tutor",
    "Views",
]
