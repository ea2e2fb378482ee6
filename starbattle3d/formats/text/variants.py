"""Refuses a puzzle that is not the standard game, unless the user asks to read it as one."""

from collections.abc import Sequence

from starbattle3d.errors import VariantError
from starbattle3d.formats.text.common import ReadOptions

HOW_TO_READ = " To read it with only the usual rules and clues, give --standard-rules"


def check_standard(differences: Sequence[str], given: ReadOptions) -> None:
    """Each of the `differences` is a clause that says how the puzzle is not standard."""
    if not differences:
        return
    found = "; ".join(differences)
    if not given.standard_rules:
        raise VariantError(f"this may be a variant, since {found}.{HOW_TO_READ}")
    given.warn(f"only the usual rules and clues apply here, although {found}")


def check_announced_rules(flag: str, given: ReadOptions) -> None:
    """puzz.link's `v:` says that there are extra rules, and the text after it may name them."""
    check_standard([f"{flag[:60]!r} announces extra rules"], given)
