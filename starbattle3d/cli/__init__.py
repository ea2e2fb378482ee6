"""The command line. Commands that draw nothing import neither Qt nor VTK."""

import atexit
import gc
import os
import signal
import sys
import time
from collections.abc import Sequence

_INTERRUPTED = 130
_SECONDS_TO_TIDY_UP = 2.0


def main(arguments: Sequence[str] | None = None) -> int:
    """Run a command. Without `arguments`, this is the whole program and takes over Ctrl-C."""
    # At the usual 700, an eighth of the start-up goes on scanning modules that never die.
    gc.set_threshold(20_000)
    if arguments is None:
        # Python would scan them all again as it exits, which takes a tenth of a short command.
        atexit.register(gc.freeze)
    ctrl_c = _CtrlC()
    try:
        try:
            if arguments is None and signal.getsignal(signal.SIGINT) is signal.default_int_handler:
                signal.signal(signal.SIGINT, ctrl_c)
            # This import is here so that Ctrl-C prints no traceback while the modules load.
            from starbattle3d.cli.app import run

            return run(list(sys.argv[1:] if arguments is None else arguments) or ["play"])
        finally:
            ctrl_c.start_leaving()
    except KeyboardInterrupt:
        return _INTERRUPTED


class _CtrlC:
    """The first Ctrl-C stops the command. More of them do not break into its tidying up.

    If that takes too long, another Ctrl-C ends the process at once.
    """

    def __init__(self) -> None:
        self._leaving_since: float | None = None

    def start_leaving(self) -> None:
        if self._leaving_since is None:
            self._leaving_since = time.monotonic()

    def __call__(self, *_: object) -> None:
        if self._leaving_since is None:
            self.start_leaving()
            raise KeyboardInterrupt
        if time.monotonic() - self._leaving_since > _SECONDS_TO_TIDY_UP:
            os._exit(_INTERRUPTED)
