"""Grouping: the stars that some lines hold, less those of the regions that lie wholly inside."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from starbattle3d.editor.board_tools.cells_and_lines import choose_line, show_chosen_lines
from starbattle3d.editor.spec import Choice, Listing, Overlay, Stroke, Tool, ToolSetting, Values
from starbattle3d.editor.star_battle.catalogue import Effect, effect
from starbattle3d.editor.star_battle.regions import Draft
from starbattle3d.games.star_battle.puzzle import StarBattle
from starbattle3d.solving import Position
from starbattle3d.support.bits import lowest, mask_of, members
from starbattle3d.support.budget import Budget
from starbattle3d.support.wording import counted, listed, sentence

_FEW_STARS = 3
_FEW_CELLS_A_STAR = 4
# Lines that cross give only a bound, and a large set of them is never of use to a solver.
_MOST_CROSSING_LINES = 3
_MOST_GROUPS_TRIED = 20_000
_MOST_GROUPS_OFFERED = 50
_MOST_LINES_NAMED = 3


class LineGroup(NamedTuple):
    lines: tuple[int, ...]
    inside: int
    """The cells of the regions that lie wholly inside the lines."""
    rest: int
    held: int
    taken: int
    exact: bool
    """Whether the lines hold just `held` stars, rather than at most so many."""
    few: Effect | None
    """What follows, if a few stars are left to a few cells."""

    @property
    def left(self) -> int:
        return self.held - self.taken

    @property
    def is_mistake(self) -> bool:
        return self.left < 0 or (self.few is not None and not self.few.arrangements)


class Groups:
    def __init__(self, puzzle: StarBattle) -> None:
        self._puzzle = puzzle
        self._lines = [mask_of(line.cells) & puzzle.playable for line in puzzle.line_units]
        self._regions = [(mask_of(unit.cells), unit.least) for unit in puzzle.region_units]

    def count(self, chosen: tuple[int, ...]) -> LineGroup:
        puzzle, cells, crossing = self._puzzle, 0, False
        for index in chosen:
            crossing = crossing or bool(cells & self._lines[index])
            cells |= self._lines[index]
        within = [(region, stars) for region, stars in self._regions if not region & ~cells]
        inside, taken = sum(region for region, _ in within), sum(stars for _, stars in within)
        lines = [puzzle.line_units[index] for index in chosen]
        held, rest = sum(line.most for line in lines), cells & ~inside
        exact = not crossing and all(line.least == line.most for line in lines)
        left, few = held - taken, None
        if exact and 0 < left <= _FEW_STARS and rest.bit_count() <= _FEW_CELLS_A_STAR * left:
            few = effect(puzzle.board, tuple(members(rest)), puzzle.line_stars, left)
        return LineGroup(chosen, inside, rest, held, taken, exact, few)

    def telling(self, budget: Budget) -> list[LineGroup]:
        """Return the groups that say something new: mistakes, then none left, then a few left.

        Within each kind, those of the fewest lines come first.
        """
        mistakes: list[LineGroup] = []
        full: list[LineGroup] = []
        few: dict[tuple[int, int], LineGroup] = {}
        emptied = 0
        for lines in self._candidates(budget):
            group = self.count(tuple(members(lines)))
            if any(not mask_of(mistake.lines) & ~lines for mistake in mistakes):
                continue
            if group.is_mistake:
                mistakes.append(group)
            elif group.left == 0 and group.rest & ~emptied:
                full.append(group)
                emptied |= group.rest
            elif group.few:
                few.setdefault((group.rest, group.left), group)
        full.sort(key=lambda group: (len(group.lines), -group.rest.bit_count()))
        tight = sorted(few.values(), key=lambda g: (len(g.lines), g.left, g.rest.bit_count()))
        return [*mistakes, *full, *tight]

    def _candidates(self, budget: Budget) -> Iterator[int]:
        """Yield the sets of lines that regions link together, as masks, smallest first.

        A set grows by a line through a cell of a region that it has only in part. Any other set
        adds up smaller ones, or has a line that no region needs.
        """
        through = self._puzzle.board.lines_through
        sets, room = {0: (0, False)}, _MOST_GROUPS_TRIED
        while sets:
            wider: dict[int, tuple[int, bool]] = {}
            for lines, (cells, crossing) in sets.items():
                budget.check()
                if any(not region & ~cells for region, _ in self._regions):
                    yield lines
                for region, _ in self._regions if len(wider) < room else ():
                    if region & ~cells and (region & cells or not lines):
                        for index in through[lowest(region & ~cells)]:
                            crosses = crossing or bool(cells & self._lines[index])
                            if not crosses or lines.bit_count() < _MOST_CROSSING_LINES:
                                wider[lines | 1 << index] = cells | self._lines[index], crosses
            sets, room = wider, room - len(wider)


def _offer(design: Draft, budget: Budget) -> list[Choice]:
    groups = Groups(design.puzzle).telling(budget)[:_MOST_GROUPS_OFFERED]
    return [Choice(g.lines, f"{_headline(g)}; {_names(design.puzzle, g)}") for g in groups]


def _names(puzzle: StarBattle, group: LineGroup) -> str:
    names = [puzzle.board.line_names[index] for index in group.lines]
    if len(names) > _MOST_LINES_NAMED + 1:
        names[_MOST_LINES_NAMED:] = [counted(len(names) - _MOST_LINES_NAMED, "more line")]
    return listed(names)


def _headline(group: LineGroup) -> str:
    cells = counted(group.rest.bit_count(), "cell")
    if group.left < 0:
        return f"Mistake: {counted(-group.left, 'star')} too many"
    if group.is_mistake:
        return f"Mistake: no room for {counted(group.left, 'star')}"
    return (
        f"{counted(group.left, 'star')} left in {cells}" if group.left else f"None left in {cells}"
    )


def _toggle_line(design: Draft, stroke: Stroke, values: Values) -> Draft:
    if stroke.secondary:
        return replace(design, chosen_lines=())
    through = design.puzzle.board.lines_through[stroke.cells[0]]
    fresh = [index for index in through if index not in design.chosen_lines]
    line = (
        fresh[0]
        if fresh and len(stroke.cells) == 1
        else choose_line(design, stroke, values).chosen_lines[0]
    )
    return replace(design, chosen_lines=tuple(sorted({*design.chosen_lines} ^ {line})))


def _show_group(design: Draft, *_: object) -> Overlay:
    if not design.chosen_lines:
        return Overlay()
    group = Groups(design.puzzle).count(design.chosen_lines)
    bound, known = "at most " * (not group.exact), Position()
    if group.left < 0:
        end = f"which is {-group.left} too many: a mistake"
    elif group.left == 0:
        end, known = "leaving none: the rest is empty", Position(0, group.rest)
    elif group.few:
        end = f"leaving {group.left} in {counted(group.rest.bit_count(), 'cell')}, with "
        ways = len(group.few.arrangements)
        end += f"{counted(ways, 'way')} to fit" if ways else "no way to fit: a mistake"
        known = Position(group.few.stars, group.few.ruled_out)
    else:
        end = f"leaving {bound}{group.left}"
    names = listed([design.puzzle.board.line_names[index] for index in group.lines])
    text = f"{names}: {bound}{counted(group.held, 'star')}. The regions wholly inside take "
    return replace(
        show_chosen_lines(design),
        text=sentence(f"{text}{group.taken}, {end}."),
        deduced=known,
        tints={"bad" if group.is_mistake else "chosen": members(group.inside)},
    )


TOOL = Tool(
    "design:grouping",
    "Choose a group from the list, or drag along a line to add or drop it. Right click empties "
    "the group.",
    _toggle_line,
    _show_group,
)
OFFERS = ToolSetting(
    "group",
    "Groups that say something",
    (),
    _offer,
    read=lambda design: design.chosen_lines,
    write=lambda design, lines: replace(design, chosen_lines=lines),
    tool=TOOL.id,
    listing=Listing(
        "No group says anything yet. Draw regions that lie within a few lines.",
        depends_on=lambda design: design.puzzle.identity,
    ),
)
