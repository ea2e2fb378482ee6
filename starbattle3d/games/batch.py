"""Generates many puzzles, on several cores."""

import multiprocessing
import os
import signal
from collections.abc import Generator
from dataclasses import replace
from functools import partial

from starbattle3d.budget import Budget
from starbattle3d.errors import OutOfTimeError
from starbattle3d.games.game import Game, Order
from starbattle3d.games.puzzle import Puzzle
from starbattle3d.games.registry import game_named


def generate_batch(
    game: Game, order: Order, count: int, jobs: int | None, seconds: float
) -> Generator[Puzzle | OutOfTimeError, None, None]:
    """In order of seed, from the order's own upwards. The number of jobs changes no puzzle."""
    make = partial(_make, game.name, order, seconds)
    jobs = min(jobs or count, os.cpu_count() or 1, count)
    if jobs == 1:
        yield from map(make, range(count))
        return
    # Ctrl-C is for the parent, which ends the workers as it leaves the block.
    deaf = signal.SIGINT, signal.SIG_IGN
    with multiprocessing.get_context("spawn").Pool(jobs, signal.signal, deaf) as pool:
        yield from pool.imap(make, range(count))


def _make(game: str, order: Order, seconds: float, index: int) -> Puzzle | OutOfTimeError:
    try:
        return game_named(game).generate(replace(order, seed=order.seed + index), Budget(seconds))
    except OutOfTimeError as error:
        return error
