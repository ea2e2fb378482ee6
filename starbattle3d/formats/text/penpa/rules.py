"""The rules that a setter types beside a puzzle: the number of stars, and anything unusual."""

import re
from itertools import dropwhile

from starbattle3d.games import Puzzle
from starbattle3d.games.star_battle import StarBattle
from starbattle3d.support.wording import counted

_NUMBERS = "one", "two", "three", "four", "five", "six", "seven", "eight"
_NUMBER = rf"\b([1-9]\d?|{'|'.join(_NUMBERS)})"
_STARS = re.compile(
    rf"{_NUMBER}(?: stars? (?:per|in(?:to)? (?:each|every))\b| ?[★☆⭐])"
    rf"|\b(?:exactly|contains?|has|have) {_NUMBER} stars?"
)
_USUAL = re.compile(
    r"""\d+|one|two|three|four|five|six|a|an|the|and|or|of|in|into|on|at|to|by|with|from|so|such|as
    |that|is|are|be|it|its|they|their|each|every|all|any|some|other|another|no|not|cannot|t|can|may
    |must|do|even|exactly|per|has|have|how|many|there|standard|normal|usual|classic|apply|grid|until
    |battle|akari|up|bold|boldly|outlined|thick|empty|white|black|shaded|numbered|adjacent|given|lit
    |diagonally|orthogonally|horizontally|vertically|outside|including|beside|fill|put|far
    |(?:rule|place|star|row|column|region|cell|square|corner|direction|contain|hold|light|bulb|wall
    |lightbulb|number|clue|indicate|say|see|illuminate|block|touch)(?:s|es|d|ed)?""",
    re.VERBOSE,
)
_CONTACT = re.compile(r"\btouch|\bstars?\b.*\badjacent|\bbulbs?\b.*\b(?:another|other)\b")
_DENIAL = re.compile(r"\b(?:no|not|cannot|t)\b")
_BLACK_CELLS = "Black cells hold no star."
_LONGEST_USUAL_SENTENCE = 60


def stars_in(text: str) -> set[int]:
    """Every number that the text gives as the stars in a line or a region."""
    words = (first or second for first, second in _STARS.findall(text.lower()))
    return {int(word) if word.isdigit() else _NUMBERS.index(word) + 1 for word in words}


def beyond_the_usual(rules: str) -> str:
    """Returns the text from its first sentence that is not one of the game's usual rules."""
    sentences = [part for part in re.split(r"(?<=[.!?]) |\n", rules) if part]
    return " ".join(sentences if len(stars_in(rules)) > 1 else dropwhile(_is_usual, sentences))


def _is_usual(sentence: str) -> bool:
    sentence = sentence.lower()
    words = re.findall(r"\w+", sentence)
    if len(words) > _LONGEST_USUAL_SENTENCE or not all(map(_USUAL.fullmatch, words)):
        return False
    # Usual words can spell a variant, as in "Stars may touch" or "One star in each black region".
    if _CONTACT.search(sentence):
        return bool(_DENIAL.search(sentence))
    if "star" in sentence and re.search("black|shaded|white|numbered", sentence):
        return sentence == _BLACK_CELLS.lower()
    return not _DENIAL.search(sentence) and len(re.findall(rf"{_NUMBER}\b", sentence)) < 2


def usual_rules(puzzle: Puzzle, hexagonal: bool) -> str:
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
        + f" {_BLACK_CELLS}" * bool(puzzle.board.blocked)
    )
