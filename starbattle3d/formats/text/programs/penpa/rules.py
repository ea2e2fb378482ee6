"""The rules that a setter types beside a puzzle: the number of stars, and anything unknown."""

import re

from starbattle3d.games import Puzzle
from starbattle3d.games.star_battle import StarBattle
from starbattle3d.support.wording import counted

_NUMBERS = "one", "two", "three", "four", "five", "six", "seven", "eight"
_NUMBER = rf"\b([1-9]\d?|{'|'.join(_NUMBERS)})"
_STARS = re.compile(
    rf"{_NUMBER}(?: stars? (?:per|in(?:to)? (?:each|every))\b| ?[★☆⭐])"
    rf"|\b(?:exactly|contains?|has|have) {_NUMBER} stars?"
)
_NOTE_LABEL = "Note (not a rule): "

# Each pattern is a whole sentence, in lower case and without its punctuation. Ordinary words can
# spell a variant, as in "Regions may contain any number of stars", so no part is known alone.
_EACH = "(each|every)"
_NOT = "(cannot|cant|(may|must|can|do) not|dont|never)"
_ONE_ANOTHER = "(each other|one another)"
_EVEN_DIAGONALLY = "( (not even|even|including) (diagonally|at (a corner|corners)))?"
_REGION = "((bold|boldly outlined|outlined) )?region"
_LINES = f"(row (and )?({_EACH} )?column|column (and )?({_EACH} )?row|row in every direction)"
_PLACE = "(place|put)"
_STAR_BATTLE = (
    "((standard|normal|usual|classic) )?(star ?battle( rules)?|rules)( apply)?",
    f"({_PLACE} )?COUNT (per|in(to)? {_EACH}) UNITS",
    f"(({_PLACE} (some )?stars in(to)? (some cells|the grid)|fill some cells with stars) "
    f"(so|such) that )?{_EACH} UNITS (contains|has|must contain|must have) COUNT",
    f"stars {_NOT} (touch( {_ONE_ANOTHER})?|be adjacent( to {_ONE_ANOTHER})?){_EVEN_DIAGONALLY}",
    f"no two stars ((may|can) )?(touch( {_ONE_ANOTHER})?|(be|are) adjacent){_EVEN_DIAGONALLY}",
    f"(no two stars|stars {_NOT} be( placed)?) in (adjacent|touching) cells"
    f"({_EVEN_DIAGONALLY}| that share an edge or (a )?corner)",
    f"black cells (hold no stars?|{_NOT} (hold|contain) (a star|stars))",
)
_BULB = "(light ?bulb|bulb|light|lamp)"
_WALL = "(wall|black (cell|square))"
_LIGHT = "(light|illuminate|see|shine on)"
_AKARI = (
    "((standard|normal|usual|classic) )?((akari|light ?up)( rules)?|rules)( apply)?",
    f"{_PLACE} (some )?{_BULB}s in (some )?((white|empty) )?cells (so|such) that "
    f"({_EACH} (white )?cell is|all (white )?cells are) (lit|illuminated)",
    f"(a|each) {_BULB} (lights|illuminates) its row and column (as far as|up to) a {_WALL}",
    f"{_BULB}s {_LIGHT} the cell theyre in as well as all cells seen in a straight line "
    f"horizontally or vertically not obstructed by a {_WALL}",
    f"no {_BULB} (may|can) {_LIGHT} another( {_BULB})?",
    f"({_BULB}s {_NOT}|no two {_BULB}s (may|can)) {_LIGHT} {_ONE_ANOTHER}",
    f"(a|each) (number|clue) (says|shows|indicates) how many {_BULB}s are "
    "(beside|orthogonally adjacent to) it",
    f"(numbers|clues) (give|indicate|represent) the number of {_BULB}s in the (up to )?four cells "
    "(around|surrounding) (them|the clue)",
)


def stars_in(text: str) -> set[int]:
    """Every number that the text gives as the stars in a line or a region."""
    words = (first or second for first, second in _STARS.findall(text.lower()))
    return {int(word) if word.isdigit() else _NUMBERS.index(word) + 1 for word in words}


def rules_and_note(text: str) -> tuple[str, str]:
    """Separates the note that `rules_text` puts on the last line from the rules above it."""
    rules, _, last = text.rpartition("\n")
    if rules and last.startswith(_NOTE_LABEL):
        return rules, last.removeprefix(_NOTE_LABEL)
    return text, ""


def unknown_sentences(rules: str, puzzle: Puzzle) -> list[str]:
    """Returns the sentences that are not known to be standard rules of this very puzzle."""
    known = re.compile("|".join(_known_sentences(puzzle)))
    sentences = (part.strip() for part in re.split(r"(?<=[.!?;])\s|\n", rules))
    return [s for s in sentences if _bare(s) and not known.fullmatch(_bare(s))]


def _bare(sentence: str) -> str:
    sentence = re.sub(r"^\W*rules:|^[-*•] |['\u2019]", "", sentence.lower())
    return " ".join(re.sub(r"[.,:;!()]", " ", sentence).split())


def _known_sentences(puzzle: Puzzle) -> tuple[str, ...]:
    if not isinstance(puzzle, StarBattle):
        return _AKARI
    stars = puzzle.line_stars
    number = "|".join([str(stars), *_NUMBERS[stars - 1 : stars], "the (indicated|given) number of"])
    count = f"(exactly )?({number}) ?(stars?|[★☆⭐])"
    units = _LINES if puzzle.shapeless else f"{_LINES} (and )?(in )?({_EACH} )?{_REGION}"
    return tuple(s.replace("COUNT", count).replace("UNITS", units) for s in _STAR_BATTLE)


def rules_text(puzzle: Puzzle, hexagonal: bool) -> str:
    """The note is labelled, so that it is not taken for a rule when the link is read again."""
    return _usual_rules(puzzle, hexagonal) + f"\n{_NOTE_LABEL}{puzzle.note}" * bool(puzzle.note)


def _usual_rules(puzzle: Puzzle, hexagonal: bool) -> str:
    if not isinstance(puzzle, StarBattle):
        return (
            "Place bulbs in white cells so that every white cell is lit. A bulb lights its row and "
            "column as far as a wall. No bulb may light another. A number says how many bulbs are "
            "beside it."
        )
    lines = "row in every direction" if hexagonal else "row and each column"
    return (
        f"Place {counted(puzzle.line_stars, 'star')} in each {lines}"
        + ", and in each region" * (not puzzle.shapeless)
        + ". No two stars may touch, not even at a corner."
        + " Black cells hold no star." * bool(puzzle.board.blocked)
    )
