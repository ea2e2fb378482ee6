"""Writes and reads the few kinds of value that a link is made of, as a text of 0s and 1s."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

from starbattle3d.errors import InputError
from starbattle3d.formats.link.envelope import DAMAGED

_Item = TypeVar("_Item")
# A text takes the first alphabet that has all its bytes, so a recipe's words come out short.
_ALPHABETS = b"0123456789.+-", b"abcdefghijklmnopqrstuvwxyz-_", bytes(range(128)), bytes(range(256))
_LONGEST_NUMBER = 64


class BitWriter:
    def __init__(self) -> None:
        self._parts: list[str] = []

    def __str__(self) -> str:
        return "".join(self._parts)

    def extend(self, bits: str) -> None:
        self._parts.append(bits)

    def below(self, value: int, bound: int) -> None:
        if width := (bound - 1).bit_length():
            self.extend(f"{value:0{width}b}")

    def flag(self, value: bool) -> bool:
        self.below(value, 2)
        return value

    def choice(self, value: _Item, choices: Sequence[_Item]) -> None:
        self.below(choices.index(value), len(choices))

    def number(self, value: int) -> None:
        """Writes any whole number. Small ones are short."""
        digits = f"{value + 1:b}"
        self.extend("0" * (len(digits) - 1) + digits)

    def optional(self, value: int | None) -> None:
        self.number(0 if value is None else value + 1)

    def subset(self, members: Iterable[int]) -> None:
        ordered = sorted(members)
        self.number(len(ordered))
        for before, member in zip([-1, *ordered], ordered, strict=False):
            self.number(member - before - 1)

    def blob(self, content: bytes) -> None:
        self.number(len(content))
        if content:
            alphabet = next(a for a in _ALPHABETS if set(content) <= set(a))
            self.choice(alphabet, _ALPHABETS)
            for byte in content:
                self.choice(byte, alphabet)

    def text(self, text: str) -> None:
        self.blob(text.encode())


class BitReader:
    """Each method reads what the writer's method of the same name wrote."""

    def __init__(self, bits: str) -> None:
        self._bits, self._place = bits, 0

    def _take(self, width: int) -> int:
        self._place += width
        if self._place > len(self._bits):
            raise InputError(DAMAGED)
        return int(self._bits[self._place - width : self._place] or "0", 2)

    def below(self, bound: int) -> int:
        if (value := self._take((bound - 1).bit_length())) >= bound:
            raise InputError(DAMAGED)
        return value

    def flag(self) -> bool:
        return bool(self._take(1))

    def choice(self, choices: Sequence[_Item]) -> _Item:
        return choices[self.below(len(choices))]

    def number(self) -> int:
        first_one = self._bits.find("1", self._place, self._place + _LONGEST_NUMBER)
        if first_one < 0:
            raise InputError(DAMAGED)
        return self._take(2 * (first_one - self._place) + 1) - 1

    def optional(self) -> int | None:
        value = self.number()
        return value - 1 if value else None

    def subset(self) -> tuple[int, ...]:
        members = [-1]
        for _ in range(self.number()):
            members.append(members[-1] + self.number() + 1)
        return tuple(members[1:])

    def blob(self) -> bytes:
        length = self.number()
        alphabet = self.choice(_ALPHABETS) if length else b""
        return bytes(self.choice(alphabet) for _ in range(length))

    def text(self) -> str:
        try:
            return self.blob().decode()
        except UnicodeDecodeError:
            raise InputError(DAMAGED) from None

    def check_finished(self) -> None:
        if "1" in self._bits[self._place :]:
            raise InputError(DAMAGED)
