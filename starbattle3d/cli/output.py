"""How commands report."""

import json
import re
import sys
from collections.abc import Iterable, Sequence

FINE, NEGATIVE, BAD_INPUT = 0, 1, 2


def say(text: str) -> None:
    print(_harmless(text, sys.stdout.encoding), flush=True)


def say_exactly(text: str) -> None:
    """For text that will be read again: in UTF-8, whatever the terminal's encoding."""
    sys.stdout.flush()
    sys.stdout.buffer.write(f"{text}\n".encode())
    sys.stdout.buffer.flush()


def complain(text: str) -> None:
    print(_harmless(f"starbattle3d: {text}", sys.stderr.encoding), file=sys.stderr)


def say_json(record: object) -> None:
    print(json.dumps(record), flush=True)


def say_table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Plain columns that are never cut short, so that names can be copied and piped."""
    cells = [[str(cell) for cell in row] for row in (header, *rows)]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    say("\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in cells))


def _harmless(text: str, encoding: str | None) -> str:
    """A title cannot send control codes to the terminal, or fail to encode."""
    shown = re.sub(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]", "?", text)
    return shown.encode(encoding or "utf-8", "replace").decode(encoding or "utf-8")
