"""What is written above each board of a sheet or a booklet."""

from collections.abc import Hashable
from dataclasses import dataclass, replace

from starbattle3d.drawing.layers.open_ends import MEANING, open_ends
from starbattle3d.exporting.paper.figures.flat import board_notes
from starbattle3d.exporting.paper.figures.region_letters import LETTERS_NOTE
from starbattle3d.exporting.paper.page import Heading
from starbattle3d.formats import puzzle_name
from starbattle3d.games import Puzzle, game_named
from starbattle3d.support.wording import sentence


@dataclass(frozen=True)
class Item:
    """A puzzle in its place in a document."""

    puzzle: Puzzle
    number: int | None
    """None if it is the only one."""
    solution: int
    doubt: str
    """Why the solution is not the answer, if it is not."""

    @property
    def kind(self) -> Hashable:
        """Puzzles of one kind have the same rules, and the same diagram serves them all."""
        return self.puzzle.game, self.puzzle.rules, self.puzzle.board.line_rule

    @property
    def rules(self) -> list[str]:
        return [self.puzzle.rules, *board_notes(self.puzzle)]

    @property
    def rules_on_model(self) -> list[str]:
        """The rules, without the sentences about marks that only a flat drawing has."""
        puzzle = self.puzzle
        rules = [puzzle.rules, puzzle.board.line_rule] + [MEANING] * bool(open_ends(puzzle))
        return rules + [LETTERS_NOTE] * bool(puzzle.scenery.regions)

    def short_heading(self, solved: bool) -> Heading:
        game, name = game_named(self.puzzle.game).title, puzzle_name(self.puzzle)
        title = f"{self.number}. " * bool(self.number) + f"{game}: " * (game not in name) + name
        return Heading(title, facts=f"This puzzle {self.doubt}." * bool(solved and self.doubt))

    def heading(self, solved: bool, rules_on_page: int | None) -> Heading:
        """Returns all that is particular to this puzzle, which leaves out the rules."""
        puzzle, short = self.puzzle, self.short_heading(solved)
        facts = (
            puzzle.difficulty,
            puzzle.author and f"by {puzzle.author}",
            f"rules on page {rules_on_page}" if rules_on_page else "",
        )
        return replace(
            short,
            facts=" · ".join(filter(None, facts)),
            goal=f"{sentence(puzzle.goal)}.",
            paragraphs=(short.facts,) * bool(short.facts),
            note=f"Note: {puzzle.note}" if puzzle.note else "",
        )
