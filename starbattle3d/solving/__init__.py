"""From constraints to solutions, and from techniques to grades. Nothing here knows a game."""

from starbattle3d.solving.grading import GradedSolve, grade, next_step
from starbattle3d.solving.links import Link
from starbattle3d.solving.model import Model
from starbattle3d.solving.position import Position
from starbattle3d.solving.rounds import exhaust
from starbattle3d.solving.sat import DOUBTS, Search, Status, Verdict, decide
from starbattle3d.solving.steps import (
    LEVELS,
    Area,
    Counting,
    Ladder,
    Level,
    Proof,
    ProofPage,
    SolveStep,
    Technique,
)
from starbattle3d.solving.watch import Watch

__all__ = [
    "DOUBTS",
    "LEVELS",
    "Area",
    "Counting",
    "GradedSolve",
    "Ladder",
    "Level",
    "Link",
    "Model",
    "Position",
    "Proof",
    "ProofPage",
    "Search",
    "SolveStep",
    "Status",
    "Technique",
    "Verdict",
    "Watch",
    "decide",
    "exhaust",
    "grade",
    "next_step",
]
