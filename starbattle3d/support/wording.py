"""Small helpers for messages."""

import re
from collections.abc import Iterable, Mapping, Sequence


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def listed(words: Sequence[str], last: str = "and") -> str:
    return words[0] if len(words) == 1 else f"{', '.join(words[:-1])} {last} {words[-1]}"


def did_you_mean(word: str, known: Iterable[str]) -> str:
    import difflib

    close = difflib.get_close_matches(word[:80], list(known), n=1)
    return f" Did you mean {close[0]}?" if close else ""


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:]


def letters(index: int) -> str:
    """The name of the region with this index, from 0: A to Z, then AA, AB and so on."""
    rounds, last = divmod(index, 26)
    return (letters(rounds - 1) if rounds else "") + chr(ord("A") + last)


def file_stem(title: str) -> str:
    """Makes a file name from a title's letters and digits, which every system allows."""
    return "-".join(re.findall(r"[^\W_]+", title.lower()))[:60] or "puzzle"


def these(cells: int) -> str:
    """Returns "this cell" or "these 3 cells" for a mask of cells."""
    count = cells.bit_count()
    return "this cell" if count == 1 else f"these {count} cells"


def any_ringed(cells: int) -> str:
    return f"{'the' if cells.bit_count() == 1 else 'any'} ringed cell"


def fault_list(faults: Mapping[str, tuple[str, str]], **counts: int) -> str:
    """Describes the broken rules. `faults` is as in a `Rulebook`, and `counts` counts each kind."""
    found = [
        f"{counted(counts[kind], noun)} {what}"
        for kind, (noun, what) in faults.items()
        if counts[kind]
    ]
    return f"{listed(found)}." if found else "No rule is broken."
