"""One step of human reasoning, and the techniques that find steps."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple, get_args

from starbattle3d.solving.position import Position

Level = Literal["easy", "medium", "hard", "expert"]
LEVELS: tuple[Level, ...] = get_args(Level)


class Area(NamedTuple):
    """Cells that an explanation points at."""

    cells: tuple[int, ...]
    role: Literal["subject", "other", "group"] = "subject"
    """The step starts from its subjects and bears on the others. A group is a part of one."""
    name: str = ""
    """As the text has it, such as "row 3". The number at its end is shown on the board."""
    line: int | None = None
    """Its index, if it is a whole line of the board."""


@dataclass(frozen=True)
class Explanation:
    reason: str
    """What to look at. It does not give the conclusion away."""
    conclusion: str
    areas: tuple[Area, ...] = ()
    spots: int = 0
    """Single spots that the reason names: a star that is placed, or one that is supposed."""
    chain: tuple["Step", ...] = ()
    """For a supposition: the assumption, what follows from it, and last the contradiction."""

    @property
    def text(self) -> str:
        return f"{self.reason} {self.conclusion}"


class Step(NamedTuple):
    technique: str
    place: int
    cross: int
    """`place` and `cross` are the conclusion. Their spots were open before the step."""
    basis: int
    """The spots whose state the step relies on."""
    explain: Callable[[], Explanation]
    """Most steps that are found are never shown, so the words wait until they are wanted."""
    length: int = 1
    """The number of steps in a supposition's chain."""
    alias: str = ""
    """The technique's name for players, where `technique` is only a code."""

    @property
    def title(self) -> str:
        return f"{self.alias} ({self.technique})" if self.alias else self.technique

    def after(self, position: Position) -> Position:
        return Position(position.placed | self.place, position.crossed | self.cross)


class Technique(NamedTuple):
    name: str
    level: Level
    cost: int
    """What one use adds to a puzzle's score."""
    find: Callable[[Position], Iterator[Step]]
    """It gives steps that each hold in the position by themselves, the plainest first."""


@dataclass(frozen=True)
class Ladder:
    """A puzzle's techniques. They keep caches, so a ladder belongs to one thread at a time."""

    spots: int
    """All the spots that a solve has to decide."""
    techniques: tuple[Technique, ...]
    """They are listed easiest first. The deduction loop adds supposition after them."""
    contradiction: Callable[[Position], Step | None]
    """It gives a step without a conclusion if the position plainly cannot be completed."""
    follow_ups: tuple[int, ...]
    """How many of the first techniques may follow a supposition. Each number is tried in turn."""
    describe: Callable[[int, bool], str]
    """Words for supposing that a spot is filled or is not, such as "the ringed cell is a star"."""

    def undecided(self, position: Position) -> int:
        return self.spots & ~position.placed & ~position.crossed

    def up_to(self, level: Level) -> list[Technique]:
        return [t for t in self.techniques if LEVELS.index(t.level) <= LEVELS.index(level)]

    def plain(self) -> "Ladder":
        """This ladder with only the simplest suppositions, which are all that our puzzles need."""
        return replace(self, follow_ups=self.follow_ups[:1])
