"""From constraints to solutions, and from techniques to grades. Nothing here knows a game."""

from starbattle3d.solving.grading import Grade, grade, next_step
from starbattle3d.solving.model import Model
from starbattle3d.solving.position import Position
from starbattle3d.solving.rounds import exhaust
from starbattle3d.solving.sat import DOUBTS, Search, Status, Verdict, decide
from starbattle3d.solving.steps import (
    LEVELS,
    Area,
    Counting,
    Explanation,
    Ladder,
    Level,
    ProofPage,
    Step,
    Technique,
)
from starbattle3d.solving.watch import Watch

__all__ = [
    "DOUBTS",
    "LEVELS",
    "Area",
    "Counting",
    "Explanation",
    "Grade",
    "Ladder",
    "Level",
    "Model",
    "Position",
    "ProofPage",
    "Search",
    "Status",
    "Step",
    "Technique",
    "Verdict",
    "Watch",
    "decide",
    "exhaust",
    "grade",
    "next_step",
]
