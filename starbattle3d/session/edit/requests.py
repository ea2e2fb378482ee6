"""The editor's slow work. A request names a tool or an action by its id, so it is only data."""

import time
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from random import Random
from typing import Any

from starbattle3d.board import Board, Recipe
from starbattle3d.builders import build
from starbattle3d.drawing.glyphs.clues import clues_of
from starbattle3d.drawing.interiors import interiors
from starbattle3d.drawing.layers.axis import Axis
from starbattle3d.editor.aiming import finished
from starbattle3d.editor.board_tools.cells_and_lines import rebuilt, symmetry_of, whole_board
from starbattle3d.editor.registry import editor_for
from starbattle3d.editor.spec import (
    Aim,
    Choice,
    Design,
    EditorSpec,
    FaultyDesignError,
    Outcome,
    Overlay,
    Stroke,
    ToolSetting,
    Values,
)
from starbattle3d.editor.verdict import DesignVerdict, assess
from starbattle3d.errors import OutOfTimeError
from starbattle3d.games import Puzzle, game_named
from starbattle3d.meshes.search import Shaping, search_mesh
from starbattle3d.session.edit.solve_path import SolvePath, trace
from starbattle3d.session.edit.versions import as_generated
from starbattle3d.session.hints.explanations import ExplanationPage
from starbattle3d.session.jobs import Request
from starbattle3d.solving import Level
from starbattle3d.support.budget import Budget
from starbattle3d.support.wording import sentence

_PAUSE_SECONDS = 0.5
_NAP_SECONDS = 0.02


@dataclass(frozen=True)
class _AboutDesign:
    design: Design[Any]

    @property
    def editor(self) -> EditorSpec[Any]:
        return editor_for(self.design.puzzle.game)


@dataclass(frozen=True)
class ApplyStroke(_AboutDesign):
    tool: str
    stroke: Stroke
    values: Values

    def answers(self, budget: Budget) -> Iterator[Design[Any]]:
        tool = self.editor.tools[self.tool]
        design = tool.apply(self.design, self.stroke, self.values)
        # A stroke that changes the board leaves nothing cached, which would hold up the drawing.
        shown = tool.shown(design) if tool.shown else design
        interiors(shown.puzzle.board)
        clues_of(shown.puzzle, False)
        self.editor.flaws(shown)
        yield design


@dataclass(frozen=True)
class ApplyDigit(_AboutDesign):
    cell: int
    digit: int
    values: Values

    def answers(self, budget: Budget) -> Iterator[Design[Any]]:
        if typed := self.editor.typed:
            yield typed(self.design, self.cell, self.digit, self.values)


@dataclass(frozen=True)
class RunAction(_AboutDesign):
    action: str
    values: Values
    seed: int

    def answers(self, budget: Budget) -> Iterator[Outcome]:
        design, run = self.design, self.editor.actions[self.action].run
        try:
            yield run(design, self.values, Random(self.seed), budget)
        except FaultyDesignError as fault:
            yield Outcome(design, sentence(f"{fault}."), Overlay(areas=fault.areas))
        except OutOfTimeError as error:
            yield Outcome(design, sentence(f"{error}."), Overlay(), gave_up=True)


@dataclass(frozen=True)
class Reshape(_AboutDesign):
    recipe: Recipe

    def answers(self, budget: Budget) -> Iterator[Design[Any]]:
        old, new = self.design.puzzle.board.recipe, self.recipe
        same = (old.builder, dict(old.parameters)) == (new.builder, dict(new.parameters))
        if same:
            yield self.design
        elif (blank := self.editor.blank(build(new))).board.recipe.lines != new.lines:
            # The game has numbered this board's lines to suit its own rule.
            yield Design(blank)
        else:
            yield rebuilt(self.design, new)


@dataclass(frozen=True)
class Generate(_AboutDesign):
    """Fills a blank design with a puzzle, none of which counts as drawn by the setter."""

    seed: int

    def answers(self, budget: Budget) -> Iterator[Outcome]:
        puzzle = finished(self.design, Aim(), Random(self.seed), budget)
        yield Outcome(as_generated(replace(self.design, puzzle=puzzle)))


@dataclass(frozen=True)
class ImportMesh(_AboutDesign):
    """The new design is empty, and has the rule with which the search made a puzzle.

    If the cells are the same as before, what was drawn on them stays.
    """

    path: str
    shaping: Shaping

    def answers(self, budget: Budget) -> Iterator[Outcome]:
        game = game_named(self.design.puzzle.game)
        request_on = partial(game.request, seed=0, difficulty=None)
        found, report = search_mesh(Path(self.path), game, request_on, self.shaping, budget)
        request, sample, _ = found
        moved = rebuilt(self.design, request.recipe)
        if sample and moved.puzzle.board.cells != whole_board(self.design).cells:
            moved = Design(self.editor.carry(sample, sample.board, {}))
        yield Outcome(moved, report and f"{report}.")


@dataclass(frozen=True)
class Assess(_AboutDesign):
    def answers(self, budget: Budget) -> Iterator[DesignVerdict]:
        return assess(self.editor, self.design, budget)


@dataclass(frozen=True)
class MakeOverlay(_AboutDesign):
    tool: str
    cell: int | None
    values: Values

    def answers(self, budget: Budget) -> Iterator[Overlay]:
        if overlay := self.editor.tools[self.tool].overlay:
            yield overlay(self.design, self.cell, self.values, budget)


@dataclass(frozen=True)
class ListFacts(_AboutDesign):
    tab: int

    def answers(self, budget: Budget) -> Iterator[tuple[str, str]]:
        if facts := self.editor.pages[self.tab].facts:
            yield from facts(self.design, budget)


def shared_settings(editor: EditorSpec[Any]) -> list[ToolSetting]:
    """The settings that are always in sight, and those that come beside a selection."""
    beside = (item for tab in editor.pages for item in tab.beside_selection)
    return [item for item in (*editor.always, *beside) if isinstance(item, ToolSetting)]


@dataclass(frozen=True)
class ListChoices(_AboutDesign):
    tab: int
    setting: str

    def answers(self, budget: Budget) -> Iterator[Sequence[Choice]]:
        for setting in self.editor.pages[self.tab].settings + shared_settings(self.editor):
            if setting.name == self.setting and setting.choices:
                yield setting.choices(self.design, budget)


@dataclass(frozen=True)
class FindAxis:
    board: Board
    symmetry: str

    def answers(self, budget: Budget) -> Iterator[Axis]:
        if found := symmetry_of(self.board, {"symmetry": self.symmetry}):
            yield Axis(self.board, found)


@dataclass(frozen=True)
class TracePath:
    puzzle: Puzzle
    cap: Level

    def answers(self, budget: Budget) -> Iterator[SolvePath]:
        return trace(self.puzzle, self.cap, budget)


@dataclass(frozen=True)
class ExplainStop:
    path: SolvePath
    stop: int

    def answers(self, budget: Budget) -> Iterator[tuple[ExplanationPage, ...]]:
        yield self.path.pages(self.stop)


@dataclass(frozen=True)
class AfterPause:
    """Waits before it starts, so that the next stroke can cancel it at no cost."""

    request: Request

    def answers(self, budget: Budget) -> Iterable[object]:
        pause = Budget(_PAUSE_SECONDS, within=budget)
        while not pause.spent:
            time.sleep(_NAP_SECONDS)
        return () if budget.cancelled else self.request.answers(budget)
