"""Checks a position against a `Rulebook`. The web page's `rules.js` does the same."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import chain

from starbattle3d.board import Board
from starbattle3d.games.rules.rulebook import CountRule, Rulebook
from starbattle3d.games.scenery import Errors, Tally
from starbattle3d.solving import Position
from starbattle3d.support.arrays import Flags, Ints, np
from starbattle3d.support.bits import flags, from_flags
from starbattle3d.support.wording import fault_list


class Counts:
    """Holds a list of `CountRule`s as arrays, so that even a large board is checked quickly."""

    def __init__(self, counts: Sequence[CountRule]) -> None:
        self._spots = np.fromiter(chain.from_iterable(c.spots for c in counts), np.intp)
        self._rows = np.arange(len(counts)).repeat([len(c.spots) for c in counts])
        self.least = np.array([c.least for c in counts], np.intp)
        self.most = np.array([c.most for c in counts], np.intp)
        self.owners = np.array([c.owner for c in counts], np.intp)

    def among(self, spots: Flags) -> Ints:
        """Return, for each count, how many of its spots are set in `spots`."""
        return np.bincount(self._rows[spots[self._spots]], minlength=len(self.least))

    def spots_of(self, chosen: Flags) -> Ints:
        """Return the spots of the chosen counts. A spot in several of them is repeated."""
        return self._spots[chosen[self._rows]]


class RuleChecker:
    """Judges one puzzle's positions. `playable` and `given` are masks of spots."""

    def __init__(self, rules: Rulebook, board: Board, pieces: int, playable: int, given: int):
        self.rules, self._board, self._given = rules, board, given
        self._pieces, self._size = pieces, len(board)
        self._playable = flags(playable, pieces * len(board))
        self._lines, self._regions = Counts(rules.lines), Counts(rules.regions)
        self.beams, self.numbers = Counts(rules.beams), Counts(rules.numbers)
        self._counted = {"lines": self._lines, "regions": self._regions, "numbers": self.numbers}
        self._apart = np.array(rules.apart.pairs, np.intp).reshape(-1, 2)
        self._to_light = np.array(rules.to_light, np.intp)
        self._last_ruled_out = -1, 0

    def is_solved(self, position: Position) -> bool:
        held = self._held(position)
        found = chain(self._lacks(held), self._excesses(held))
        return not any(len(things) for _, things in found)

    def errors(self, position: Position) -> Errors:
        rules, held = self.rules, self._held(position)
        possible = held | self._open(held, position.crossed)
        lacks = dict(self._lacks(held))
        # A rule is starved if it would still lack pieces with a piece on every open spot.
        starved = dict(self._lacks(possible))
        faults = dict(self._excesses(held)) | {f"starved_{k}": v for k, v in starved.items()}
        short = [c.spots_of(c.among(possible) < c.least) for c in (self._lines, self._regions)]
        cramped = np.concatenate(short)
        empty = cramped[self._playable[cramped] & ~held[cramped]] % self._size
        kinds = "beams", "numbers", "sights", "shared", "starved_numbers", "starved_dark"
        broken = _union(empty, *(faults[kind] for kind in kinds))
        tallies = self._tallies(rules.lines, self._lines.among(held))
        lines = [(self._board.lines[c.owner], t) for c, t in zip(rules.lines, tallies, strict=True)]
        return Errors(
            regions=tuple(self._tallies(rules.regions, self._regions.among(held))),
            overfull_lines=tuple((line, t) for line, t in lines if t.count > t.most),
            short_lines=tuple((line, t) for line, t in lines if t.count < t.least),
            clashes=tuple(rules.apart.pairs[pair] for pair in faults["apart"]),
            text=self._text(faults, lacks),
            broken=tuple(broken.tolist()),
            unmet=tuple(np.setdiff1d(_union(lacks["numbers"], lacks["dark"]), broken).tolist()),
        )

    def conflicts(self, position: Position) -> Errors | None:
        """Find only the pieces that touch and the overfull units. It is quicker than `errors`."""
        rules, held = self.rules, self._held(position)
        touching = np.flatnonzero((self._pieces_on_cells(held) > 0)[self._apart].all(axis=1))
        clashes = tuple(rules.apart.pairs[pair] for pair in touching)
        lines = tuple(
            (self._board.lines[owner], tally)
            for owner, tally in self._overfull(rules.lines, self._lines, held)
        )
        regions = tuple(tally for _, tally in self._overfull(rules.regions, self._regions, held))
        if not (clashes or lines or regions):
            return None
        return Errors(regions=regions, overfull_lines=lines, clashes=clashes)

    def ruled_out(self, position: Position) -> int:
        """Return the empty spots on which one more piece would touch another or exceed a count."""
        # One click asks this several times, and a mark does not change it.
        placed, spots = self._last_ruled_out
        if placed != position.placed:
            placed = position.placed
            spots = from_flags(self._playable & ~self._open(self._held(position), 0)) & ~placed
            self._last_ruled_out = placed, spots
        return spots

    def _overfull(
        self, rules: Sequence[CountRule], counts: Counts, held: Flags
    ) -> Iterator[tuple[int, Tally]]:
        found = counts.among(held)
        over = np.flatnonzero(found > counts.most)
        tallies = self._tallies([rules[index] for index in over.tolist()], found[over])
        return zip(counts.owners[over].tolist(), tallies, strict=True)

    def _text(self, faults: Mapping[str, Ints], lacks: Mapping[str, Ints]) -> str:
        wrong, lacking = ({k: len(v) for k, v in found.items()} for found in (faults, lacks))
        text = fault_list(self.rules.faults, **wrong)
        if any(wrong.values()) or not any(lacking.values()):
            return text
        return f"Unfinished: {fault_list(self.rules.lacks, **lacking)} {text}"

    def _tallies(self, counts: Sequence[CountRule], found: Ints) -> list[Tally]:
        size = self._size
        return [
            Tally(spots if self._pieces == 1 else tuple(s % size for s in spots), n, least, most)
            for (spots, least, most, _), n in zip(counts, found.tolist(), strict=True)
        ]

    def _held(self, position: Position) -> Flags:
        return flags(position.placed | self._given, len(self._playable))

    def _pieces_on_cells(self, held: Flags) -> Ints:
        return np.asarray(held.reshape(self._pieces, -1).sum(axis=0))

    def _open(self, held: Flags, crossed: int) -> Flags:
        """Return the spots that are neither crossed out nor plainly ruled out by a piece."""
        filled = self._pieces_on_cells(held) > 0
        open_ = self._playable & ~flags(crossed, len(held)) & ~np.tile(filled, self._pieces)
        for counts in self._lines, self._regions, self.beams, self.numbers:
            open_[counts.spots_of(counts.among(held) >= counts.most)] = False
        open_[self._apart[filled[self._apart[:, ::-1]]]] = False
        return open_

    def _lacks(self, held: Flags) -> Iterator[tuple[str, Ints]]:
        """Yield each kind of rule that more pieces could meet, with the places that fail it."""
        for kind, counts in self._counted.items():
            yield kind, np.unique(counts.owners[counts.among(held) < counts.least])
        lit = held.copy()
        lit[self.beams.spots_of(self.beams.among(held) > 0)] = True
        yield "dark", self._to_light[~lit[self._to_light]]

    def _excesses(self, held: Flags) -> Iterator[tuple[str, Ints]]:
        """Yield each kind of rule that placed pieces can break, with the places that break it."""
        for kind, counts in self._counted.items():
            yield kind, np.unique(counts.owners[counts.among(held) > counts.most])
        lines, beams = self._lines, self.beams
        dazzled = beams.spots_of(beams.among(held) > beams.most)
        yield "beams", np.unique(dazzled[held[dazzled]])
        pieces = self._pieces_on_cells(held)
        yield "shared", np.flatnonzero(pieces > 1)
        yield "apart", np.flatnonzero((pieces > 0)[self._apart].all(axis=1))
        unfinished = set(lines.owners[lines.among(held) == 0].tolist())
        misled = [
            clue
            for clue, cells, wanted, line in self.rules.sights
            if line not in unfinished
            and wanted != next((held[cell] for cell in cells if pieces[cell]), False)
        ]
        yield "sights", np.unique(np.array(misled, np.intp))


def _union(*cells: Ints) -> Ints:
    return np.unique(np.concatenate(cells))
