"""Applies steps a round at a time, where their order does not matter."""

from collections.abc import Sequence

from starbattle3d.solving.position import Position
from starbattle3d.solving.steps import SolveStep, Technique
from starbattle3d.support.budget import checkpoint


def take_round(
    techniques: Sequence[Technique], position: Position
) -> tuple[list[SolveStep], Position]:
    """Take every step of the first technique that has any. Each is cut down to what it adds."""
    for technique in techniques:
        taken = []
        placed, crossed = position
        for step in technique.find(position):
            # Where two steps disagree the first stands, and the other's rule is then broken.
            unknown = ~(placed | crossed)
            place, cross = step.place & unknown, step.cross & unknown
            if place or cross:
                taken.append(step._replace(place=place, cross=cross, level=technique.level))
                placed, crossed = placed | place, crossed | cross
        if taken:
            return taken, Position(placed, crossed)
    return [], position


def exhaust(
    techniques: Sequence[Technique], position: Position
) -> tuple[list[SolveStep], Position]:
    """Go on until no technique has a step."""
    steps: list[SolveStep] = []
    while True:
        checkpoint()
        taken, position = take_round(techniques, position)
        if not taken:
            return steps, position
        steps += taken
