"""Reads a hint's sentences as a player would, and checks each claim against the position.

It works from the puzzles' clues, and shares no code with the techniques or with the export.
A sentence that has words which no claim accounts for fails.
"""

import re
from collections import Counter
from itertools import product

from starbattle3d.support.wording import letters

CONNECTIVES = (
    r"(?:[\s,.:]|\b(?:and|or|so|then|yet|as|that|which|it follows"
    r"|in turn|all this|next|from there)\b)*"
)
CELLS = r"(?:this cell|(?:any of )?these (\d+) cells)"
SUM = r"(?:[\d×+ ]+ = )?(\d+)"
HIDDEN = r"(\d+) of your (\w+)"
HIDING = (
    r"You are right so far\. This step comes before some of your moves, "
    rf"so it hides (?:{HIDDEN}(?:, | and )?)+ for now\."
)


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

    def set_up(self, placed, crossed):
        self.held = placed | self.given
        self.open = self.free - placed - crossed - self.ruled_out(self.held)

    def check(self, hint, placed, crossed):
        """What a hint does must suit the player's board, and what it says the one it shows."""
        self.set_up(placed, crossed)
        place, cross = set(hint["place"]), set(hint["cross"])
        assert set() < place | cross <= self.open
        assert (place | cross) & self.solution == place
        assert set(hint["pages"][-1]["concluded"]) & self.open == place | cross
        for group in hint["groups"]:
            assert len(self.open & self.solution & set(group["cells"])) == group["number"]
        pieces, marks, grey = (set(hint["shown"][key]) for key in ("placed", "crossed", "known"))
        assert pieces <= placed
        assert marks <= crossed
        assert not grey & (self.open | self.solution)
        first, *later = hint["pages"]
        note, _, text = first["text"].rpartition("\n")
        self._read_hidden(note, placed - pieces, crossed - marks)
        decided = set(hint["pages"][-1]["concluded"])
        told = {"place": decided & self.solution, "cross": decided - self.solution}
        self.check_step(told | {"pages": [first | {"text": text}, *later]}, pieces, marks | grey)

    def _read_hidden(self, note, pieces, marks):
        """A hint owns up to each move that it hides. The other claims show that it needs none."""
        hidden = Counter(self.puzzle.pieces[spot // self.size] for spot in pieces)
        hidden.update(marks=len(marks))
        said = {plural: int(count) for count, plural in re.findall(HIDDEN, note)}
        assert said == +hidden, note
        assert not note or re.fullmatch(HIDING, note), note

    def check_step(self, hint, placed, crossed):
        self.set_up(placed, crossed)
        self.hint, self.supposing, self.put_inside = hint, False, 0
        self.opening, self.refuted = self.open, False
        texts = [page["text"] for page in hint["pages"]]
        assert len(set(texts)) == len(texts) <= 6
        place, cross = set(hint["place"]), set(hint["cross"])
        assert set() < place | cross <= self.open
        assert (place | cross) & self.solution == place
        last = hint["pages"][-1]
        assert (set(last["placed"]), set(last["crossed"])) == (place, cross)
        for page in hint["pages"]:
            self._read(page)
            if self.supposing and page is not hint["pages"][-1]:
                # A chain's picture shows nothing that its words have not yet forced.
                assert set(page["placed"]) <= self.held, page["text"]
                assert not set(page["crossed"]) & self.open, page["text"]

    def follow(self, place=frozenset(), cross=frozenset()):
        """Takes in what a supposition has forced, and the marks that plainly follow."""
        self.held = self.held | place
        self.open = self.open - place - cross - self.ruled_out(self.held)
        return True

    def _read(self, page):
        self.page, self.ringed, text = page, set(page["ringed"]), page["text"]
        self.subjects, self.others, self.groups = (
            [set(area["cells"]) for area in page["areas"] if area["style"] == style]
            for style in range(3)
        )
        self.place, self.cross = ({*page[k]} & {*page["concluded"]} for k in ("placed", "crossed"))
        self.ways = [(set(put), set(gone), fails) for put, gone, fails in page.get("ways") or ()]
        if all(fails for *_, fails in self.ways):
            tried = [put or gone for put, gone, _ in self.ways]
            assert all(spots <= self.ringed & self.open for spots in tried), (
                f"a shut try in {text!r}"
            )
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

    @claim(rf"{CELLS} cannot (?:hold|be) a (\w+)")
    def crossed_out(self, count, noun):
        return len(self.spots_of(noun, self.cross & self.open)) == number(count)

    @claim(r"(\d+) others? cannot hold one")
    def others_crossed_out(self, count):
        return len(self.cross & self.open) == int(count)

    @claim(rf"{CELLS} (?:is|are|holds?) (?:a )?(star|bulb|cloud)s?")
    def filled(self, count, noun):
        return len(self.spots_of(noun, self.place & self.open)) == number(count)

    @claim(
        r"Suppose that the ringed cell (?:is|holds) (a|no) (\w+)"
        r"(, which rules out the cells crossed in purple)?"
    )
    def suppose(self, which, noun, marks):
        self.supposing, self.supposed = True, self.ringed
        drawn = self.ringed <= set(self.page["placed" if which == "a" else "crossed"]) & self.open
        self.follow(**{"place" if which == "a" else "cross": self.ringed})
        return drawn and len(self.spots_of(noun, self.ringed)) == 1

    def broken(self, truly):
        self.refuted = truly
        return truly

    @claim(r"cannot be, so the ringed cell (?:is|holds) (a|no) \w+")
    def so_not(self, which):
        decided = set(self.hint["place" if which == "a" else "cross"])
        return self.refuted and self.ringed == self.supposed == decided

    def newly_crossed(self, count):
        """The cells that a link rules out, if they are as many as it says."""
        assert len(self.cross) == int(count), self.page["text"]
        return self.cross

    def counts_rings(self, which):
        return self.ringed <= self.open and (which == "the") == (len(self.ringed) == 1)

    # A count with slack. `needs` and `supplies` list (cells, pieces, times).

    def weight(self, terms, cell):
        return sum(times for cells, _, times in terms if cell in cells)

    def times(self, cell):
        return int(dict(tag[:2] for tag in self.page["tags"]).get(cell, 1))

    def weighted(self, groups, firsts):
        """A group's number is on its first cell. If groups share that, it is read charitably."""
        numbers = [(cell, int(times)) for cell, times, *_ in self.page["tags"] if cell in firsts]
        owners = ([n for n, first in enumerate(firsts) if first == cell] for cell, _ in numbers)
        for chosen in product(*owners):
            times = {n: times for n, (_, times) in zip(chosen, numbers, strict=True)}
            terms = [(group, 1, times.get(n, 1)) for n, group in enumerate(groups)]
            if len(times) == len(numbers) and self.covers(self.supplies + terms):
                break
        return terms

    def covers(self, supplies):
        return all(self.weight(supplies, c) >= self.weight(self.needs, c) for c in self.open)

    def total(self, terms):
        return sum(pieces * times for _, pieces, times in terms)

    @claim(r"makes room for (\d+) \w+, which is (?:just what|only (\d+) more than) is needed")
    def balance(self, room, spare):
        self.spare = int(spare or 0)
        adds_up = self.total(self.supplies) == int(room) == self.total(self.needs) + self.spare
        return adds_up and self.covers(self.supplies)

    def left_by(self, cell):
        return [self.total(t) - self.weight(t, cell) for t in (self.supplies, self.needs)]

    @claim(
        r"With a \w+ on (the|any) ringed cell, there would be "
        r"(?:less room left than is|room for only (\d+) more, with (\d+)) still needed"
    )
    def waste(self, which, room, need):
        left = [self.left_by(cell) for cell in self.ringed]
        figures = not room or all(own == [int(room), int(need)] for own in left)
        return figures and all(has < needs for has, needs in left) and self.counts_rings(which)

    def must_be_used(self):
        tight = [
            cells & self.open
            for cells, pieces, times in self.supplies
            if times > self.spare and len(cells & self.open) <= pieces
        ]
        return set().union(*tight)

    @claim(r"Without a \w+ on (the|any) ringed cell, there would be too little room left")
    def room_used(self, which):
        return self.ringed <= self.must_be_used() and self.counts_rings(which)
