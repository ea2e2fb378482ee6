"""Answers a page's calls, in JSON.

A call is a function `name(budget, **arguments)` that yields records. The budget ends only when the
page cancels the call, so a call sets its own time limit within it.
"""

import importlib
from collections.abc import Callable, Iterator

import msgspec

from starbattle3d.errors import PuzzleError
from starbattle3d.support.budget import Budget, PolledBudget
from starbattle3d.support.wording import sentence

_Call = Callable[..., Iterator[object]]
# Playing comes first, so that a player never waits for the editor to be imported.
_MODULES_WITH_CALLS = "playing", "editing"
_ENCODER = msgspec.json.Encoder(enc_hook=lambda array: array.tolist())


def serve(
    call: str, arguments_json: str, send: Callable[[str], object], is_cancelled: Callable[[], bool]
) -> str | None:
    """Send the call's records. If it is refused, return why, in words for the user."""
    try:
        for record in answer(call, arguments_json, PolledBudget(is_cancelled)):
            send(record)
    except PuzzleError as error:
        return sentence(str(error)).removesuffix(".") + "."
    return None


def answer(call: str, arguments_json: str, budget: Budget) -> Iterator[str]:
    """Yield each of the call's records as soon as it is ready. Raises `PuzzleError`."""
    for record in _find(call)(budget, **msgspec.json.decode(arguments_json)):
        yield _ENCODER.encode(record).decode()


def _find(call: str) -> _Call:
    for module in _MODULES_WITH_CALLS:
        calls: dict[str, _Call] = importlib.import_module(f"{__package__}.{module}").CALLS
        if call in calls:
            return calls[call]
    raise LookupError(f"the engine has no call {call!r}")
