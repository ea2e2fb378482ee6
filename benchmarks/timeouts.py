"""The longest that each task goes without looking at its budget, on the largest boards.

Arguments: the seconds allowed for each task, then words that its name must contain.
"""

import contextlib
import resource
import sys
import time
import traceback
from random import Random

from starbattle3d.builders import build, recipe_for
from starbattle3d.errors import PuzzleError
from starbattle3d.games import GenerateRequest, game_named
from starbattle3d.games.akari import Akari
from starbattle3d.games.moonlight import Moonlight
from starbattle3d.games.star_battle import StarBattle
from starbattle3d.solving import decide, grade
from starbattle3d.support.budget import Budget

SIDE = 223
GEOMETRIES = f"square:size={SIDE}", "square:width=25000,height=2", "cube:size=90"


class Timed(Budget):
    """Runs on CPU time, and notes the longest gap between two checks."""

    def __init__(self, seconds):
        super().__init__(seconds)
        self.start = self.last = time.process_time()
        self.longest, self.where = 0.0, ""

    @property
    def spent(self):
        now = time.process_time()
        if now - self.last > self.longest:
            self.longest = now - self.last
            self.where = " > ".join(frame.name for frame in traceback.extract_stack()[-7:-1])
        self.last = now
        return now - self.start > self.seconds


def puzzles(board):
    cells = Random(1).sample(range(len(board)), len(board) // 5)
    runs = [range(start, min(start + SIDE, len(board))) for start in range(0, len(board), SIDE)]
    for stars in 1, 10, 50:
        yield (
            f"star-battle-{stars}",
            StarBattle(board=board, regions=runs, line_stars=stars, region_stars=stars),
        )
    yield "akari", Akari(board=board, walls=tuple(cells), numbers=())
    yield "moonlight", Moonlight(board=board, moons=tuple((cell, 0) for cell in cells[:400]))


def tasks():
    for geometry in GEOMETRIES:
        for name, task in tasks_on(build(recipe_for(geometry))):
            yield f"{name} on {geometry}", task


def tasks_on(board):
    for name, puzzle in puzzles(board):
        yield f"grade {name}", lambda budget, p=puzzle: grade(p.ladder(), budget)
        yield f"solve {name}", lambda budget, p=puzzle: decide(p.model(), budget)
    for game in "star-battle", "akari", "moonlight":
        request = GenerateRequest(board.recipe, 1)
        yield (
            f"generate {game}",
            lambda budget, g=game, o=request: game_named(g).generate(o, budget),
        )


if __name__ == "__main__":
    for name, task in tasks():
        if all(word in name for word in sys.argv[2:]):
            budget = Timed(float(sys.argv[1]) if sys.argv[1:] else 5)
            with contextlib.suppress(PuzzleError), budget.enforced():
                task(budget)
            _ = budget.spent
            peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024
            print(f"{name}: {budget.longest:.2f} s, {peak} MB so far; {budget.where}", flush=True)
