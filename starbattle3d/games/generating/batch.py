"""Generates many puzzles with different answers, on several cores."""

import itertools
import math
import os
from collections.abc import Generator, Iterable, Iterator
from contextlib import closing
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from starbattle3d.errors import OutOfTimeError, SetupError
from starbattle3d.games.answers import answer_key
from starbattle3d.games.game import Game
from starbattle3d.games.generating.request import GenerateRequest
from starbattle3d.games.generating.workers import WorkerDiedError, map_in_processes
from starbattle3d.games.puzzle import Puzzle
from starbattle3d.games.registry import game_named
from starbattle3d.solving import Search
from starbattle3d.support.budget import Budget
from starbattle3d.support.wording import counted

# A board has no other answers when so many seeds in a row repeat one. The more that have been
# found, the longer a last one may hide among them.
_REPEATS_IN_A_ROW, _MORE_FOR_EACH_ANSWER = 20, 4


class Made(NamedTuple):
    seed: int
    outcome: Puzzle | OutOfTimeError
    answer: tuple[int, ...] | None = None


def generate_batch(
    game: Game,
    request: GenerateRequest,
    count: int,
    jobs: int | None,
    seconds: float,
    within: Budget | None = None,
    earlier: Iterable[Puzzle] = (),
) -> Generator[Made, None, None]:
    """Yield `count` puzzles, from the request's seed and those that follow it.

    A seed is passed over if it repeats an answer of the batch or of the `earlier` puzzles, unless
    the board gives no other. A puzzle that takes longer than `seconds` is replaced by its error.
    The number of jobs does not change the puzzles. The batch may run on any thread, and raises
    `OutOfTimeError` as soon as `within` is cancelled or spent.
    """
    whole = within or Budget(math.inf)
    seen = {_answer(puzzle, whole) for puzzle in earlier}
    make = partial(_make, game.name, request, seconds, bool(seen) or count > 1)
    jobs = min(jobs or count, os.cpu_count() or 1, count)
    with closing(_seed_by_seed(make, request.seed, jobs, whole)) as stream:
        yield from itertools.islice(_new_answers_first(stream, seen), count)


def _new_answers_first(stream: Iterator[Made], seen: set[tuple[int, ...]]) -> Iterator[Made]:
    passed_over, in_a_row = [], 0
    while in_a_row < _REPEATS_IN_A_ROW + _MORE_FOR_EACH_ANSWER * len(seen):
        made = next(stream)
        if made.answer in seen:
            passed_over.append(made)
            in_a_row += 1
            continue
        if made.answer is not None:
            seen.add(made.answer)
            in_a_row = 0
        yield made
    rest = itertools.chain(passed_over, stream)
    first = next(rest)
    assert isinstance(first.outcome, Puzzle)
    few = f"This board gave only {counted(len(seen), 'answer')}, so from here on they repeat."
    yield first._replace(
        outcome=replace(first.outcome, remark=f"{first.outcome.remark} {few}".strip())
    )
    yield from rest


def _seed_by_seed(
    make: partial[Made], first: int, jobs: int, whole: Budget
) -> Generator[Made, None, None]:
    seeds = itertools.count(first)
    one_by_one = (make(seed, whole) for seed in seeds)
    outcomes = map_in_processes(make, seeds, jobs, whole) if jobs > 1 else one_by_one
    with closing(outcomes):
        for seed in itertools.count(first):
            whole.check()
            try:
                made = next(outcomes)
            except WorkerDiedError as error:
                advice = "If memory is short, try fewer jobs"
                raise SetupError(f"seed {seed}: {error}. {advice}") from None
            if isinstance(made.outcome, OutOfTimeError):
                whole.check()
            yield made


def _make(
    game: str,
    request: GenerateRequest,
    seconds: float,
    compared: bool,
    seed: int,
    within: Budget | None = None,
) -> Made:
    try:
        budget = Budget(seconds, within=within)
        puzzle = game_named(game).generate(replace(request, seed=seed), budget)
        return Made(seed, puzzle, _answer(puzzle, within or Budget(math.inf)) if compared else None)
    except OutOfTimeError as error:
        return Made(seed, error)


def _answer(puzzle: Puzzle, budget: Budget) -> tuple[int, ...]:
    with budget.enforced(), Search(puzzle.model()) as search:
        return answer_key(puzzle, search.find(budget) or 0)
