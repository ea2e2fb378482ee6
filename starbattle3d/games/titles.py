"""Keeps a puzzle's title, author and note fit to be printed, saved and exported."""

import re

from starbattle3d.limits import MAX_TITLE

_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029]+")
# Python holds a byte that is not UTF-8 as half a surrogate pair. XML forbids the last two.
_NOT_CHARACTERS = re.compile(r"[\ud800-\udfff\ufffe\uffff]")


def encodable(text: str) -> str:
    return _NOT_CHARACTERS.sub("\ufffd", text)


def one_line(text: str, limit: int = MAX_TITLE) -> str:
    """Make the text one short line. It never fails, since any stored puzzle must open."""
    line = encodable(_CONTROLS.sub(" ", text))
    return line if len(line) <= limit else line[: limit - 1] + "…"


class OneLine:
    """A dataclass field, empty by default, that passes whatever it is given through `one_line`."""

    def __init__(self, limit: int = MAX_TITLE) -> None:
        self._limit = limit

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    def __get__(self, instance: object, owner: type | None = None) -> str:
        return "" if instance is None else str(vars(instance)[self._name])

    def __set__(self, instance: object, text: str) -> None:
        vars(instance)[self._name] = one_line(text, self._limit)
