"""The file that says how far the player has come in the course."""

import msgspec

VERSION = 1


class CourseProgress(msgspec.Struct, frozen=True):
    version: int
    finished: tuple[str, ...] = ()
    """The ids of the lessons that have been played to the end."""
    current: str = ""
    """The id of the lesson to go on with."""
    is_open: bool = False
    """Whether the window was closed during the course, which then opens at the next start."""
