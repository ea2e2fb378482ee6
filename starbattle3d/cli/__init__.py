"""The command line. Commands that draw nothing import neither Qt nor VTK."""

import gc
import sys
from collections.abc import Sequence

_INTERRUPTED = 130


def main(arguments: Sequence[str] | None = None) -> int:
    # At the usual 700, an eighth of the start-up goes on scanning modules that never die.
    gc.set_threshold(20_000)
    try:
        # Here, so that Ctrl-C is quiet while the modules load too.
        from starbattle3d.cli.app import run

        return run(list(sys.argv[1:] if arguments is None else arguments) or ["play"])
    except KeyboardInterrupt:
        return _INTERRUPTED
