"""Stands in for what `solving/counting/program.py` uses of highspy, over web/engine/highs.js."""

from array import array
from enum import IntEnum
from types import SimpleNamespace
from typing import Any

import host
from pyodide.ffi import to_js


class HighsStatus(IntEnum):
    kError = -1


class HighsModelStatus(IntEnum):
    kOptimal = 7


class HighsLp(SimpleNamespace):
    def __init__(self) -> None:
        self.a_matrix_ = SimpleNamespace()


class Highs:
    def __init__(self) -> None:
        self._model = host.highs.create()
        raw = self._model.raw
        self.changeColBounds, self.getObjectiveValue = raw.changeColBounds, raw.getObjectiveValue
        self.getModelStatus = raw.getModelStatus

    def __del__(self) -> None:
        self._model.dispose()

    @staticmethod
    def resetGlobalScheduler(blocking: bool) -> None:
        """There are no threads to schedule."""

    def setOptionValue(self, option: str, value: object) -> None:
        if option != "threads":
            self._model.options.set(option, value)

    def passModel(self, program: HighsLp) -> None:
        matrix = program.a_matrix_
        columns = program.col_cost_, program.col_lower_, program.col_upper_
        rows = program.row_lower_, program.row_upper_
        host.highs.load(
            self._model,
            *(to_js(array("d", values)) for values in (*columns, *rows, matrix.value_)),
            *(to_js(array("i", values)) for values in (matrix.start_, matrix.index_)),
        )

    def run(self) -> Any:
        return self._model.raw.run().status

    def getSolution(self) -> SimpleNamespace:
        found = host.highs.solution(self._model)
        return SimpleNamespace(
            col_value=found.colValue.to_memoryview(),
            col_dual=found.colDual.to_memoryview(),
            dual_valid=found.dualValid,
        )

    def modelStatusToString(self, status: int) -> str:
        return f"status {status}"
