"""Finds counts by linear programming, with HiGHS."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from starbattle3d.errors import SetupError
from starbattle3d.solving.counting.counts import Count, Limit, Term, checked_count
from starbattle3d.solving.position import Assumption
from starbattle3d.support.arrays import Flags, Floats, np
from starbattle3d.support.bits import members

_MOST_TIMES = 1_000
_ROUNDING = 1e-6
_FEW_SCALES = 24
_MOST_SCALES = 1_999


class Refutation(NamedTuple):
    least_effort: float
    """No count that refutes the assumption is smaller than this."""
    found: Count | None = None


class CountProgram:
    """The search for the smallest count that refutes an assumption, in one position.

    Each variable says how many times the count takes one limit. There is a row for each spot, which
    must be covered by the supply, and a last row for the spare. An assumption is one more limit,
    free of charge, that must bring the spare below zero.
    """

    def __init__(self, limits: Sequence[Limit], open_spots: int) -> None:
        import highspy

        self._limits = limits
        spots = members(open_spots)
        # Where a piece would rule out another spot, ruling that spot out is as short a proof.
        paired = 0
        for limit in limits:
            if not limit.needs and limit.pieces == 1 and limit.spots.bit_count() > 1:
                paired |= limit.spots
        self.assumptions = [(spot, True) for spot in spots]
        self.assumptions += [(spot, False) for spot in members(open_spots & ~paired)]
        self._index = {assumption: index for index, assumption in enumerate(self.assumptions)}
        self._floors = np.zeros(len(self.assumptions))
        assumed = [Limit(1 << spot, int(filled), filled, 0) for spot, filled in self.assumptions]

        row_of = {spot: row for row, spot in enumerate(spots)}
        starts, rows, values = [0], list[int](), list[float]()
        for limit in (*limits, *assumed):
            sign = -1 if limit.needs else 1
            own = [row_of[spot] for spot in members(limit.spots)]
            rows += [*own, len(spots)]
            values += [sign] * len(own) + [sign * limit.pieces]
            starts.append(len(rows))
        program = highspy.HighsLp()
        program.num_col_, program.num_row_ = len(starts) - 1, len(spots) + 1
        program.col_cost_ = [limit.effort for limit in (*limits, *assumed)]
        program.col_lower_ = [0.0] * program.num_col_
        program.col_upper_ = [float(_MOST_TIMES)] * len(limits) + [0.0] * len(assumed)
        program.row_lower_ = [0.0] * len(spots) + [-math.inf]
        program.row_upper_ = [math.inf] * len(spots) + [-1.0]
        matrix = program.a_matrix_
        matrix.start_, matrix.index_, matrix.value_ = starts, rows, values
        self._highs = highspy.Highs()  # type: ignore[no-untyped-call]
        for option, value in ("output_flag", False), ("presolve", "off"), ("threads", 1):
            self._highs.setOptionValue(option, value)
        self._highs.passModel(program)

    def refute(self, assumption: Assumption, most_effort: float) -> Refutation:
        """The search stops as soon as it is clear that no count is within `most_effort`."""
        highs, index, first = self._highs, self._index[assumption], len(self._limits)
        if self._floors[index] >= most_effort:
            return Refutation(self._floors[index])
        highs.setOptionValue("objective_bound", float(most_effort))
        highs.changeColBounds(first + index, 0, _MOST_TIMES)
        solved, solution = self._run(), highs.getSolution()
        least = highs.getObjectiveValue() if solved else most_effort
        highs.changeColBounds(first + index, 0, 0)
        if solution.dual_valid:
            # The dual solution bounds every other assumption that could not improve on it.
            bounded = np.array(solution.col_dual[first:]) > -_ROUNDING
            self._floors[bounded] = np.maximum(self._floors[bounded], least)
        if not solved:
            self._floors[index] = least
            return Refutation(least)
        return Refutation(least, self._count(np.array(solution.col_value), assumption))

    def _run(self) -> bool:
        """Whether there is a count within the bound. A failure must not pass for a no."""
        from highspy import Highs, HighsModelStatus, HighsStatus

        # HiGHS keeps one scheduler for all its users on a thread, and fails any of them who asks
        # for another number of threads than the first did.
        Highs.resetGlobalScheduler(True)
        status, found = self._highs.run(), self._highs.getModelStatus()
        Highs.resetGlobalScheduler(True)
        if status == HighsStatus.kError:
            raise SetupError(f"the HiGHS library failed: {self._highs.modelStatusToString(found)}")
        return found == HighsModelStatus.kOptimal

    def _count(self, shares: Floats, assumption: Assumption) -> Count | None:
        """Scale the solver's fractions to whole numbers. Only the exact check is trusted."""
        spot, filled = assumption
        columns = np.flatnonzero(shares[: len(self._limits)] > _ROUNDING).tolist()
        limits = [self._limits[column] for column in columns]
        if not filled:
            columns.append(len(self._limits) + self._index[assumption])
            limits.append(Limit(1 << spot, 1, False, 0))
        scales = np.arange(1, _MOST_SCALES + 1)[:, None]
        scaled = scales[:_FEW_SCALES] * shares[columns]
        if not (exact := _are_whole(scaled)).any():
            exact = _are_whole(scaled := scales * shares[columns])
        times = scaled[exact.argmax()]
        whole = map(Term, limits, times.round().astype(int).tolist())
        count = checked_count(term for term in whole if term.times > 0)
        return count if count and (count.cross if filled else count.place) >> spot & 1 else None


def _are_whole(rows: Floats) -> Flags:
    return np.asarray((abs(rows - rows.round()) < 100 * _ROUNDING).all(axis=1))
