"""What a controller has to say to the user."""

from typing import Literal, NamedTuple

Tone = Literal["success", "warning", "note"]


class Button(NamedTuple):
    label: str
    command: str
    """Pressing the button sends `Commanded` with this id."""


class Message(NamedTuple):
    text: str
    tone: Tone = "note"
    buttons: tuple[Button, ...] = ()
    closable: bool = True
