"""Cuts text into rows and cells, as people really save and paste it."""

import csv
import re
import unicodedata

from starbattle3d.errors import InputError
from starbattle3d.formats.text.common import UNDECODED
from starbattle3d.limits import MAX_CELLS, MAX_LINES
from starbattle3d.support.wording import counted

# Not `splitlines`, which also breaks at characters that a title may hold.
_LINE_BREAK = re.compile(r"\r\n?|\n")
_NO_CONTENT = re.compile(r'(```|~~~)[\w-]*|[,;"\s<>`]*|sep=.')
# A row of a grid may start with # too, but it has no words in it.
_COMMENT = re.compile(r"#|//.*|# \d[\d./-]{3,}|#[ \xa0].*[^\W\d_]{2}.*")
_UNSEEN = "\ufeff\u200b\x1a"
_WRAPPERS = ("```", "```"), ("`", "`"), ("<", ">"), ('"', '"'), ("'", "'"), ("(", ")")
LONGEST_ROW = 20 * MAX_CELLS


class Rows:
    """The lines of a text that have content, with their numbers."""

    def __init__(self, text: str) -> None:
        if max(text.count("\n"), text.count("\r")) > MAX_LINES:
            raise InputError(f"the input has more than the limit of {MAX_LINES:,} lines")
        self._lines = _LINE_BREAK.split(text)
        numbered = ((n, row.strip().strip(_UNSEEN).strip()) for n, row in enumerate(self._lines, 1))
        rows = [(number, row) for number, row in numbered if not _NO_CONTENT.fullmatch(row)]
        if rows and all(row.startswith("> ") for _, row in rows):
            rows = [(number, row[2:].strip()) for number, row in rows]
        for opening, closing in _WRAPPERS[:3]:
            first = next(
                (i for i, (_, row) in enumerate(rows[:4]) if row.startswith(opening)), None
            )
            if (
                first is not None
                and rows[-1][1].endswith(closing)
                and closing not in rows[first][1][len(opening) :]
            ):
                rows[first] = rows[first][0], rows[first][1].removeprefix(opening).strip()
                rows[-1] = rows[-1][0], rows[-1][1].removesuffix(closing).strip()
        self._rows = rows[::-1]
        self.number = 0
        """The number of the line that was last taken."""

    def __len__(self) -> int:
        return len(self._rows)

    def peek(self, ahead: int = 0) -> str:
        """Returns the row `ahead` rows on without taking it, or "" past the end."""
        return self._rows[-1 - ahead][1] if ahead < len(self._rows) else ""

    def gap_before(self, ahead: int) -> bool:
        """Whether blank lines come just before that row."""
        before = self._rows[-ahead][0] if ahead else self.number
        return self._rows[-1 - ahead][0] > before + 1

    def number_of(self, ahead: int) -> int:
        """Returns a row's line number. Past the end, that is one more than the last line's."""
        return self._rows[-1 - ahead][0] if ahead < len(self._rows) else len(self._lines) + 1

    def line(self, number: int) -> str:
        """Returns a line as it was written, keeping any tabs at its ends."""
        return self._lines[number - 1].strip(_UNSEEN + " ")

    def is_empty_row(self, number: int, width: int) -> bool:
        """Whether that line is a spreadsheet's row of at least so many cells, all empty."""
        line = self.line(number)
        return not line.strip(',;\t" ') and sum(map(line.count, ",;\t")) >= max(1, width - 1)

    def only_comments(self, ahead: int) -> bool:
        """Whether nothing but comments follows. A lone # may be a row, so it is not enough."""
        rest = range(ahead, len(self._rows))
        return all(_COMMENT.fullmatch(self.peek(n)) for n in rest) and any(
            self.peek(n) != "#" for n in rest
        )

    def skip(self, count: int) -> None:
        for _ in range(count):
            self.take()

    def take(self) -> str:
        self.number, row = self._rows.pop()
        return row


def unwrapped(row: str) -> str:
    """A one-line puzzle without the brackets, quotes or empty columns round it."""
    row = row.strip(",;\t ")
    for opening, closing in _WRAPPERS:
        if len(row) > 2 * len(opening) and row.startswith(opening) and row.endswith(closing):
            row = row[len(opening) : -len(closing)].strip()
    return row


def cells_of(row: str) -> list[str]:
    """Split at tabs, semicolons, commas or spaces; or, if there are none, into characters."""
    _check_length(row)
    row = unicodedata.normalize("NFC", row).strip(",;| \t")
    if row[:1] + row[-1:] in ("<>", "``"):
        row = row[1:-1]
    for separator in "\t;,|":
        if separator in row:
            return fields_of(row, separator)
    if len(row.split()) > 1:
        return fields_of(row, " ")
    row = row.strip('"').replace("\ufe0f", "")
    if row.isascii():
        return list(row)
    # An emoji may be several characters. Only this package can tell, and it is slow to import.
    import regex

    return regex.findall(r"\X", row)


def fields_of(row: str, separator: str) -> list[str]:
    """Splits a row at `separator`. Empty cells are kept, unless the separator is a space."""
    _check_length(row)
    if separator == " ":
        return [word.strip('"') for word in row.split()]
    try:
        cells = next(csv.reader([row], delimiter=separator, skipinitialspace=True))
    except csv.Error:
        raise InputError("the row cannot be split into cells") from None
    return [cell.strip() for cell in cells]


def checked_row(text: str, width: int, index: int) -> list[str]:
    row = cells_of(text) if width > 1 else [text.strip(",;\t ")]
    if len(row) != width:
        raise InputError(f"row {index + 1} has {counted(len(row), 'cell')}, not {width}")
    if "\ufffd" in text:
        raise InputError(UNDECODED)
    if "" in row:
        raise InputError(f"row {index + 1} has nothing in column {row.index('') + 1}")
    return row


def _check_length(row: str) -> None:
    if len(row) > LONGEST_ROW:
        raise InputError(
            f"a row of {len(row):,} characters is past the limit of {MAX_CELLS:,} cells"
        )
