"""The words for a solve."""

from starbattle3d.session.play.clock import Clock
from starbattle3d.session.play.game import Play
from starbattle3d.session.play.solves import best_seconds
from starbattle3d.support.wording import counted


def success_message(play: Play) -> str:
    """Only a solve without hints is praised, and only such a solve can set a best time."""
    if hints := play.attempt.hints:
        return f"Solved in {play.clock}, with {counted(hints, 'hint')}."
    praise, before = f"Solved in {play.clock}. Well done!", best_seconds(play.solves[:-1])
    if before is not None and int(play.clock.seconds) < int(before):
        return f"{praise} That is a new best time: the old one was {Clock(before)}."
    return praise
