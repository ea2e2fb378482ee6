"""Generates many puzzles, on several cores."""

import os
from collections.abc import Generator
from contextlib import closing
from dataclasses import replace
from functools import partial

from starbattle3d.errors import OutOfTimeError, SetupError
from starbattle3d.games.game import Game
from starbattle3d.games.generating.request import GenerateRequest
from starbattle3d.games.generating.workers import WorkerDiedError, map_in_processes
from starbattle3d.games.puzzle import Puzzle
from starbattle3d.games.registry import game_named
from starbattle3d.support.budget import Budget


def generate_batch(
    game: Game,
    request: GenerateRequest,
    count: int,
    jobs: int | None,
    seconds: float,
    within: Budget | None = None,
) -> Generator[Puzzle | OutOfTimeError, None, None]:
    """Yield `count` puzzles, the first from the request's seed and each other from the next seed.

    A puzzle that takes longer than `seconds` is replaced by its error. The number of jobs does not
    change the puzzles. The batch may run on any thread, and raises `OutOfTimeError` as soon as
    `within` is cancelled or spent.
    """
    whole = within or Budget(float("inf"))
    make = partial(_make, game.name, request, seconds)
    seeds = range(request.seed, request.seed + count)
    jobs = min(jobs or count, os.cpu_count() or 1, count)
    one_by_one = (make(seed, whole) for seed in seeds)
    outcomes = map_in_processes(make, seeds, jobs, whole) if jobs > 1 else one_by_one
    with closing(outcomes):
        for seed in seeds:
            whole.check()
            try:
                outcome = next(outcomes)
            except WorkerDiedError as error:
                advice = "If memory is short, try fewer jobs"
                raise SetupError(f"seed {seed}: {error}. {advice}") from None
            if isinstance(outcome, OutOfTimeError):
                whole.check()
            yield outcome


def _make(
    game: str, request: GenerateRequest, seconds: float, seed: int, within: Budget | None = None
) -> Puzzle | OutOfTimeError:
    try:
        return game_named(game).generate(
            replace(request, seed=seed), Budget(seconds, within=within)
        )
    except OutOfTimeError as error:
        return error
