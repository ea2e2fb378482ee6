"""Reads a hint's sentences as a player would, and checks each claim against the position.

It works from the puzzles' clues, and shares no code with the techniques or with the export.
A sentence that has words which no claim accounts for fails.
"""

import re
from itertools import product

from starbattle3d.support.wording import letters

CONNECTIVES = r"(?:[\s,.]|\b(?:and|or|so|then|yet|as|that|it follows)\b)*"
CELLS = r"(?:this cell|(?:any of )?these (\d+) cells)"
SUM = r"(?:[\d×+ ]+ = )?(\d+)"


def claim(pattern):
    """Marks a method that says whether the words that match are true. NAMES is a list of units."""

    def mark(method):
        method.pattern = pattern
        return method

    return mark


def number(digits):
    return int(digits or 1)


class Reading:
    """One hint in one position. Within a supposition, `held` and `open` follow the chain."""

    def __init__(self, puzzle, solution):
        self.puzzle, self.size, self.solution = puzzle, len(puzzle.board), solution
        board = puzzle.board
        self.units = {
            n: set(line.cells) for n, line in zip(board.line_names, board.lines, strict=True)
        }
        for index, cells in enumerate(getattr(puzzle, "regions", ())):
            self.units[f"region {letters(index)}"] = set(cells)
        kinds = "|".join(sorted({n.rsplit(" ", 1)[0] for n in self.units}, key=len, reverse=True))
        label = r"(?-i:\d+|[A-Z]+)\b"
        self._kind = rf"({kinds})s? ({label}(?:(?:, | and ){label})*)"
        one = rf"(?:{kinds})s? {label}(?:(?:, | and ){label})*"
        names = rf"({one}(?:(?:,? and |, ){one})*(?: \(counting [^)]*\))?)"
        methods = [m for c in type(self).__mro__ for m in vars(c).values() if hasattr(m, "pattern")]
        self._claims = [(re.compile(m.pattern.replace("NAMES", names), re.I), m) for m in methods]

    def named(self, words):
        """Maps each unit in a list such as "rows 1 and 2 (counting row 2 twice)" to its weight."""
        plain, _, repeats = words.partition("(")
        found = {}
        for part, times in [(plain, "1"), *re.findall(r"(.+?) (twice|\d+(?= times))", repeats)]:
            for kind, labels in re.findall(self._kind, part, re.I):
                for label in re.split(", | and ", labels):
                    found[f"{kind.lower()} {label}"] = 2 if times == "twice" else int(times)
        return found

    def cells_of(self, words):
        return set().union(*(self.units[name] for name in self.named(words)))

    def check(self, hint, placed, crossed):
        self.held = placed | self.given
        self.open = self.free - placed - crossed - self.ruled_out(self.held)
        self.hint, self.supposing, self.put_inside = hint, False, 0
        place, cross = set(hint["place"]), set(hint["cross"])
        assert set() < place | cross <= self.open
        assert (place | cross) & self.solution == place
        for group in hint["groups"]:
            assert len(self.open & self.solution & set(group["cells"])) == group["number"]
        assert set(hint["pages"][-1]["concluded"]) == place | cross
        for page in hint["pages"]:
            self._read(page)
            if page["text"].startswith("Suppose"):
                self.place, self.cross = set(page["placed"]), set(page["crossed"])
            if self.supposing:
                self.held, self.open = self.held | self.place, self.open - self.place - self.cross

    def _read(self, page):
        self.page, self.ringed, text = page, set(page["ringed"]), page["text"]
        self.subjects, self.others, self.groups = (
            [set(area["cells"]) for area in page["areas"] if area["style"] == style]
            for style in range(3)
        )
        self.place, self.cross = ({*page[k]} & {*page["concluded"]} for k in ("placed", "crossed"))
        # A page may try a cell one way, and conclude the other.
        if text.startswith("With"):
            both = self.place & self.cross
            (self.cross if text.startswith("Without") else self.place).difference_update(both)
        assert self.ringed or "ringed" not in text, text
        assert all(self.subjects + self.others + self.groups), text
        at = 0
        while (at := re.compile(CONNECTIVES, re.I).match(text, at).end()) < len(text):
            found = [(m, test) for pattern, test in self._claims if (m := pattern.match(text, at))]
            assert found, f"no claim reads {text[at:]!r}"
            match, test = max(found, key=lambda pair: pair[0].end())
            assert test(self, *match.groups()), f"{match[0]!r} is false in {text!r}"
            at = match.end()

    def spots_of(self, noun, spots):
        piece = self.puzzle.pieces.index(f"{noun}s")
        return {spot % self.size for spot in spots if spot // self.size == piece}

    @claim(r"Look at (?:NAMES|what is outlined)")
    def look(self, names):
        drawn = self.subjects + self.others
        return drawn and all(self.units[name] in drawn for name in self.named(names or ""))

    @claim(rf"(?:{CELLS}|(\d+) cells?) cannot (?:hold|be) a (\w+)")
    def crossed_out(self, count, other_count, noun):
        return len(self.spots_of(noun, self.cross & self.open)) == number(count or other_count)

    @claim(r"(\d+) others? cannot hold one")
    def others_crossed_out(self, count):
        return len(self.cross & self.open) == int(count)

    @claim(rf"(?:{CELLS}|(\d+) cells?) (?:is|are|holds?|each hold) (?:a )?(star|bulb|cloud)s?")
    def filled(self, count, other_count, noun):
        return len(self.spots_of(noun, self.place & self.open)) == number(count or other_count)

    @claim(r"Suppose that the ringed cell (?:is|holds) (a|no) (\w+)")
    def suppose(self, which, noun):
        self.supposing = self.hint["kind"] != "outline"
        tried = set(self.page["placed" if which == "a" else "crossed"])
        return tried == self.ringed <= self.open and len(self.spots_of(noun, tried)) == 1

    @claim(r"cannot be, so the ringed cell (?:is|holds) (a|no) \w+")
    def refuted(self, which):
        return self.ringed == set(self.hint["place" if which == "a" else "cross"])

    # A count with slack. `needs` and `supplies` list (cells, pieces, times).

    def weight(self, terms, cell):
        return sum(times for cells, _, times in terms if cell in cells)

    def times(self, cell):
        return dict(map(tuple, self.page["numbers"])).get(cell, 1)

    def weighted(self, groups, firsts):
        """A group's number is on its first cell. If groups share that, it is read charitably."""
        numbers = [(cell, times) for cell, times in self.page["numbers"] if cell in firsts]
        owners = ([n for n, first in enumerate(firsts) if first == cell] for cell, _ in numbers)
        for chosen in product(*owners):
            times = {n: times for n, (_, times) in zip(chosen, numbers, strict=True)}
            terms = [(group, 1, times.get(n, 1)) for n, group in enumerate(groups)]
            if len(times) == len(numbers) and self.covers(self.supplies + terms):
                break
        return terms

    def covers(self, supplies):
        return all(self.weight(supplies, c) >= self.weight(self.needs, c) for c in self.open)

    @claim(rf"The supply is {SUM} and the need is (\d+), which leaves (?:none|only (\d+)) to spare")
    def balance(self, supply, need, spare):
        totals = [sum(n * times for _, n, times in terms) for terms in (self.supplies, self.needs)]
        self.spare = int(spare or 0)
        adds_up = totals == [int(supply), int(need)] and totals[0] - totals[1] == self.spare
        return adds_up and self.covers(self.supplies)

    @claim(
        r"A \w+ on (the|any) ringed cell would use up (\d+) of the supply and meet "
        r"(?:none|only (\d+)) of the need, with (?:none|only (\d+)) to spare"
    )
    def waste(self, which, uses, meets, spare):
        found = {(self.weight(self.supplies, c), self.weight(self.needs, c)) for c in self.ringed}
        figures = found == {(int(uses), int(meets or 0))} and int(spare or 0) == self.spare
        return figures and self.ringed <= self.open and (which == "the") == (len(self.ringed) == 1)

    @claim(
        r"The supply (?:must then be used in full, which is possible only with|would fall short by "
        r"more than that without) a \w+ on (the|each) ringed cell"
    )
    def supply_used(self, which):
        tight = [
            cells & self.open
            for cells, pieces, times in self.supplies
            if times > self.spare and len(cells & self.open) == pieces
        ]
        return self.ringed <= set().union(*tight) and (which == "the") == (len(self.ringed) == 1)
