"""One step of human reasoning, and the techniques that find steps."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import reduce
from operator import or_
from typing import Literal, NamedTuple, get_args

from starbattle3d.solving.counting.counts import SLACK_COUNT, Count, Limit
from starbattle3d.solving.links import LinkRules
from starbattle3d.solving.position import Position

Level = Literal["easy", "medium", "hard", "expert"]
LEVELS: tuple[Level, ...] = get_args(Level)
Role = Literal["subject", "other", "group"]

# The most links in the chain of a hard step, and in that of any step that a person would find.
HARD_LINKS, HUMAN_LINKS = 2, 4
MOST_PAGES = 6
# A person would not go through more ways to fill one line or region.
MOST_WAYS = 12
CLUMPS = "clumps"


class Area(NamedTuple):
    """Cells that an explanation points at."""

    cells: tuple[int, ...]
    role: Role = "subject"
    """The step starts from its subjects and bears on the others. A group is a part of one."""
    name: str = ""
    """What the text calls it. The last word of "row 3" or "region B" is shown on the board."""
    line: int | None = None
    """Its index, if it is a whole line of the board."""


class ProofPage(NamedTuple):
    """One sentence of a proof, and what its picture shows."""

    text: str
    areas: tuple[Area, ...] = ()
    spots: int = 0
    """Single spots that the sentence names. They are ringed."""
    tried: Position = Position()
    """Pieces that the sentence only tries out, and the spots that they would rule out."""
    concluded: int = 0
    """Within a supposition, the spots of `tried` that this sentence decides."""
    numbers: tuple[tuple[int, int], ...] = ()
    """Cells, each with a number to write on it."""
    groups_are: str = "outlined cells"
    """What the legend calls the groups that have no name of their own."""
    ways: tuple["Way", ...] = ()
    """The ways to fill the first of the areas, which are shown side by side as small pictures.

    Where all of them fail, each is a try at one of the ringed spots.
    """

    @property
    def has_groups(self) -> bool:
        return any(area.role == "group" for area in self.areas)


class Way(NamedTuple):
    tried: Position
    """Its pieces, and those of the spots that it rules out which matter to the step."""
    fails: bool = False


def joined(pages: Sequence[ProofPage], text: str) -> ProofPage:
    """One page that shows all that these pages point at."""
    return pages[-1]._replace(
        text=text,
        areas=tuple(dict.fromkeys(area for page in pages for area in page.areas)),
        spots=reduce(or_, (page.spots for page in pages)),
        concluded=reduce(or_, (page.concluded for page in pages)),
        groups_are=next((p for p in pages if p.has_groups), pages[-1]).groups_are,
    )


def within_limit(pages: Sequence[ProofPage]) -> tuple[ProofPage, ...]:
    """Where too many pages lead up to a conclusion, the earlier ones take several sentences."""
    left, kept = list(pages), []
    for places in range(min(MOST_PAGES - 1, len(left)), 0, -1):
        share = -(-len(left) // places)
        own, left = left[:share], left[share:]
        kept.append(joined(own, " ".join(page.text for page in own)))
    return tuple(kept)


@dataclass(frozen=True)
class Proof:
    pages: tuple[ProofPage, ...]
    """They say what to look at, and lead up to the conclusion."""
    conclusion: ProofPage | None = None
    """A contradiction has none."""
    chain: tuple["SolveStep", ...] = ()
    """For a supposition: the assumption, what follows from it, and last the contradiction."""
    groups: tuple[tuple[int, int], ...] = ()
    """Sets of open spots, each with the exact number of pieces that the proof finds it to hold."""
    lasting: bool = False
    """Whether it stays true as more pieces are placed, but for how many its subjects need."""

    @property
    def all_pages(self) -> tuple[ProofPage, ...]:
        return (*self.pages, self.conclusion) if self.conclusion else self.pages

    @property
    def reason(self) -> str:
        return " ".join(page.text for page in self.pages)

    @property
    def text(self) -> str:
        return " ".join(page.text for page in self.all_pages)

    @property
    def areas(self) -> tuple[Area, ...]:
        return tuple(dict.fromkeys(area for page in self.all_pages for area in page.areas))

    @property
    def spots(self) -> int:
        return reduce(or_, (page.spots for page in self.all_pages))


class SolveStep(NamedTuple):
    technique: str
    place: int
    cross: int
    """`place` and `cross` are the conclusion. Their spots were open before the step."""
    basis: int
    """The spots whose state the step relies on."""
    explain: Callable[[], Proof]
    """Most steps that are found are never shown, so the words wait until they are wanted."""
    links: int = 0
    """The number of links in a supposition's chain."""
    level: Level = "easy"
    """The deduction loop sets this on the steps that it takes."""
    alias: str = ""
    """The technique's name for players, where `technique` is only a code."""
    effort: float = 0.0
    """The size of a count. Each line or region that it names adds 1."""

    @property
    def title(self) -> str:
        return f"{self.alias} ({self.technique})" if self.alias else self.technique

    def after(self, position: Position) -> Position:
        return Position(position.placed | self.place, position.crossed | self.cross)

    @property
    def is_human(self) -> bool:
        """Whether it is a named technique, an exact count or a short chain."""
        return self.technique != SLACK_COUNT and self.links <= HUMAN_LINKS


class Technique(NamedTuple):
    name: str
    level: Level
    cost: int
    """What one use adds to a puzzle's score."""
    find: Callable[[Position], Iterator[SolveStep]]
    """It gives steps that each hold in the position by themselves, the plainest first."""


class Counting(NamedTuple):
    """What a game supplies so that counts with slack can be found for it."""

    limits: Callable[[Position], list[Limit]]
    step: Callable[[Count, Position], SolveStep]


@dataclass(frozen=True)
class Ladder:
    """A puzzle's techniques. They keep caches, so a ladder belongs to one thread at a time."""

    spots: int
    """All the spots that a solve has to decide."""
    techniques: tuple[Technique, ...]
    """They are listed easiest first. Exact counts and chains come after them."""
    contradiction: Callable[[Position], SolveStep | None]
    """It gives a step without a conclusion if the position plainly cannot be completed."""
    links: LinkRules
    exact_counts: Callable[[Position, float], Iterator[SolveStep]] | None = None
    """It gives the exact counts up to some effort, if the game finds them without a solver."""
    counting: Counting | None = None
    terms: Mapping[str, str] = field(default_factory=dict)
    """The techniques' names and other special words, each with a sentence that explains it."""
    human_only: bool = False

    def undecided(self, position: Position) -> int:
        return self.spots & ~position.placed & ~position.crossed

    def up_to(self, level: Level) -> list[Technique]:
        return [t for t in self.techniques if LEVELS.index(t.level) <= LEVELS.index(level)]

    def human(self) -> "Ladder":
        """This ladder with only the human steps, which are all that our own puzzles may need."""
        return replace(self, human_only=True)
