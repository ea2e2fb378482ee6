"""The claims of Star Battle's hints. `claims.py` says how they are read."""

from itertools import combinations

from tests.web.claims import CELLS, SUM, Reading, claim, number

WANTED = r"(last )?(?:star|(\d+) stars)"
BY_FILLING = r"(?: \((?:some )?by filling ([^)]*)\))?"


class StarReading(Reading):
    def __init__(self, puzzle, solution):
        super().__init__(puzzle, solution)
        loops = [set(loop) for loop in puzzle.board.cells]
        self.near = [
            {b for b, other in enumerate(loops) if a != b and loop & other}
            for a, loop in enumerate(loops)
        ]
        self.limits = {name: unit[1:] for name, unit in zip(self.units, puzzle.units, strict=True)}
        self.free, self.given = set(puzzle.board.free_cells), set()

    def ruled_out(self, stars):
        full = [cells for name, cells in self.units.items() if self.room(name, stars) <= 0]
        return set().union(*full, *(self.near[star] for star in stars))

    def need(self, name):
        return self.limits[name][0] - len(self.units[name] & self.held)

    def room(self, name, stars=()):
        return self.limits[name][1] - len(self.units[name] & {*(stars or self.held)})

    def apart(self, cells, count):
        """Lists the ways to put stars that do not touch on some cells."""
        if count <= 0:
            yield set()
            return
        for cell in cells:
            rest = {other for other in cells if other > cell} - self.near[cell]
            yield from (way | {cell} for way in self.apart(rest, count - 1))

    def fits(self, cells, count):
        return next(self.apart(cells, count), None) is not None

    def clumps_cover(self, cells, count):
        tight = all(b in self.near[a] for clump in self.groups for a, b in combinations(clump, 2))
        covered = set().union(*self.groups)
        return tight and len(self.groups) == int(count) and cells <= covered <= self.open

    def too_few(self, cells, need, clumps, none):
        if clumps:
            return self.clumps_cover(cells, clumps) and int(clumps) < need
        return not cells and need > 0 if none else not self.fits(cells, need)

    @claim(
        rf"NAMES needs? {SUM} more stars?(?:, counting a star once for each of them that it is in)?"
    )
    def wants(self, names, count):
        self.unit = self.cells_of(names) & self.open
        self.needs = [
            (self.units[n], self.need(n), times) for n, times in self.named(names).items()
        ]
        self.wanted, self.supplies = int(count), []
        total = sum(need * times for _, need, times in self.needs)
        return total == self.wanted and all(need > 0 for _, need, _ in self.needs)

    @claim(
        r"NAMES is marked (\d+)(?:(?: and has (\d+))?(, so it)| and) needs (\d+) (?:more )?stars?"
    )
    def marked_line_wants(self, names, mark, held, subtracts, count):
        (name,) = self.named(names)
        has = not subtracts or len(self.units[name] & self.held) == int(held or 0)
        return self.limits[name] == (int(mark),) * 2 and has and self.wants(names, count)

    @claim(r"has only (\d+) open cells? left")
    def last_cells(self, count):
        return len(self.unit) == int(count) == self.wanted

    @claim(r"has (?:only (\d+) clumps? left|(no open cell left)|no way to keep them apart)")
    def crowded_out(self, clumps, none):
        return self.too_few(self.unit, self.wanted, clumps, none)

    @claim(rf"A star on {CELLS} would touch every open cell of NAMES, so no star can go there")
    def crowding(self, count, names):
        cells = self.cells_of(names) & self.open
        touch = all(cells <= self.near[cell] for cell in self.cross)
        return touch and len(self.cross & self.open) == number(count)

    @claim(r"Its open cells fall into (\d+) clumps, so each holds exactly one star")
    def cover(self, count):
        return self.clumps_cover(self.unit, count) and int(count) == self.wanted

    @claim(r"A clump of one cell leaves no choice")
    def lone_clump(self):
        return all({cell} in self.groups for cell in self.place)

    @claim(r"A cell that touches all of a clump touches its star")
    def beside_clump(self, cells=None):
        return all(any(g <= self.near[c] for g in self.groups) for c in cells or self.cross)

    @claim(r"A star on (the|any) ringed cell would touch a whole clump that cannot be spared")
    def full_clumps(self, which):
        needed = [c for c, _, times in self.supplies if c in self.groups and times > self.spare]
        touch = all(any(clump <= self.near[cell] for clump in needed) for cell in self.ringed)
        return touch and self.counts_rings(which)

    @claim(r"is only just enough room")
    def just_enough(self):
        self.spare = 0
        return self.total(self.supplies) == self.total(self.needs) and self.covers(self.supplies)

    @claim(r"all of it must be used")
    def all_used(self):
        return set() < set(self.hint["place"]) <= self.must_be_used()

    @claim(r"a star ((?:elsewhere in|where two of those overlap|that touches).*?) would waste some")
    def wasteful(self, where):
        def explained(cell):
            has, needs = self.left_by(cell)
            if has >= needs:
                return "touches a whole clump" in where and self.beside_clump({cell})
            if cell in self.unit:
                return "overlap" in where
            return cell in self.cells_of(where) or "a clump" in where

        return all(map(explained, self.hint["cross"]))

    @claim(
        r"With(out)? a star on (the|any) ringed cell, NAMES would have "
        r"(?:too little room for its stars|only (\d+) clumps? left for (\d+) stars)"
    )
    def tried(self, without, which, names, clumps, count):
        def too_few_with(cell):
            left = self.unit - {cell} - (set() if without else self.near[cell])
            need = self.wanted - (not without and cell in self.unit)
            return need == int(count or need) and self.too_few(left, need, clumps, None)

        same = self.cells_of(names) & self.open == self.unit
        return same and self.counts_rings(which) and all(map(too_few_with, self.ringed))

    @claim(r"all (?:its|their) open cells lie in NAMES")
    def inside(self, names):
        self.put_inside += self.wanted
        return self.unit <= self.cells_of(names)

    @claim(
        r"its open cells outside NAMES (?:form only (\d+) clumps?|can hold only (\d+)), "
        r"so it puts at least (\d+) in NAMES"
    )
    def partly_inside(self, names, clumps, most, least, _):
        outside, most = self.unit - self.cells_of(names), int(clumps or most)
        self.put_inside += int(least)
        held_back = self.clumps_cover(outside, most) if clumps else not self.fits(outside, most + 1)
        return held_back and self.wanted - most == int(least)

    @claim(r"makes (\d+) stars")
    def between_them(self, count):
        return int(count) == self.put_inside

    @claim(r"is all that NAMES can take")
    def used_up(self, names):
        given, self.put_inside = self.put_inside, 0
        return given == sum(map(self.room, self.named(names))) and self.cross <= self.cells_of(
            names
        )

    @claim(r"(?:Its|Their) open cells all lie(?= in (?:\d+ clump|[^.]*which can take only))")
    def covered(self):
        """The claims that follow check it, once they have all that covers the cells."""
        return bool(self.unit)

    @claim(rf"in NAMES, which can take only {SUM} more(?=(, or)?)")
    def supply(self, names, count, more):
        self.supplies = [(self.units[n], self.room(n), t) for n, t in self.named(names).items()]
        within = more or self.unit <= self.cells_of(names)
        return self.total(self.supplies) == int(count) and within

    @claim(
        r"in (\d+) clumps?, which can take one star(?: each)?"
        r"(?:, or (\d+) in all if each counts as often as its number says)?"
    )
    def clump_supply(self, count, stars):
        rest = self.unit.difference(*(cells for cells, _, _ in self.supplies))
        self.supplies += (clumps := self.weighted(self.groups, list(map(min, self.groups))))
        return self.clumps_cover(rest, count) and self.total(clumps) == int(stars or count)

    @claim(
        r"There (?:is only one way|are only (\d+) ways) to place (?:it|them) "
        r"(?:without touching|(by the rules))"
    )
    def listed_ways(self, count, by_the_rules):
        legal = [
            way
            for way in self.apart(self.unit, self.wanted)
            if not by_the_rules or all(self.room(name, self.held | way) >= 0 for name in self.units)
        ]
        self.good = legal
        shown = sorted(sorted(stars) for stars, _, _ in self.ways)
        return len(legal) == number(count) and shown == sorted(map(sorted, legal))

    def gone(self, way, filling):
        """What a way rules out. Other lines and regions count only if the page names them."""
        full = [n for n in self.named(filling or "") if self.room(n, self.held | way) == 0]
        return self.unit.union(*(self.near[star] for star in way), *map(self.units.get, full)) - way

    @claim(rf"(\d+) fails?, as (?:they leave|it leaves) NAMES too little room{BY_FILLING}")
    def ways_fail(self, count, names, filling):
        (name,), cells = self.named(names), self.cells_of(names)
        failing = [stars for stars, _, fails in self.ways if fails]
        self.good = [way for way in self.good if way not in failing]
        return len(failing) == int(count) and not any(
            self.fits(
                cells & self.open - way - self.gone(way, filling),
                self.need(name) - len(cells & way),
            )
            for way in failing
        )

    @claim(
        r"(?:(it|the other way)|each|every other way) (uses|rules out) the ringed cell(s?)"
        + BY_FILLING
    )
    def ways_agree(self, one, does, plural, filling):
        each = [way if does == "uses" else self.gone(way, filling) for way in self.good]
        counts = bool(one) == (len(each) == 1) and bool(plural) == (len(self.ringed) > 1)
        decided = set(self.hint["place" if does == "uses" else "cross"])
        return counts and self.ringed == decided and all(self.ringed <= own for own in each)

    # The links of a chain, and its faults.

    def left_of(self, names, last, count):
        """A unit's open cells, and the stars that it is rightly said to need."""
        (name,) = self.named(names)
        assert self.need(name) == number(count), self.page["text"]
        assert bool(last) == bool(self.units[name] & self.held), self.page["text"]
        return self.units[name] & self.open, number(count)

    @claim(rf"(?:forces )?NAMES's {WANTED} into NAMES")
    def forced_inside(self, names, last, count, outer):
        (cells, need), (name,) = self.left_of(names, last, count), self.named(outer)
        inside = cells <= self.units[name] and self.room(name) == need
        return inside and self.follow(cross=self.units[name] - cells)

    @claim(rf"(?:forces )?NAMES's {WANTED} onto its only open cells?")
    def forced_onto(self, names, last, count):
        cells, need = self.left_of(names, last, count)
        return len(cells) == need and self.follow(place=cells)

    @claim(
        rf"forces NAMES's {WANTED} into (\d+) clumps, with a star on (the|each) cell that stands "
        r"alone"
    )
    def forced_into_clumps(self, names, last, count, clumps, which):
        cells, need = self.left_of(names, last, count)
        alone = all({cell} in self.groups for cell in self.place)
        counts = need == int(clumps) and (which == "the") == (len(self.place) == 1)
        return alone and counts and self.clumps_cover(cells, clumps) and self.follow(self.place)

    @claim(r"forces (\d+) stars? onto cells that NAMES cannot do without")
    def forced_by_room(self, count, names):
        cells, need = self.cells_of(names) & self.open, self.need(*self.named(names))
        needed = self.place <= cells and not any(self.fits(cells - {c}, need) for c in self.place)
        return needed and len(self.place) == int(count) and self.follow(self.place)

    @claim(r"rules out (\d+) more cells?, where a star would leave NAMES too little room")
    def crowding_link(self, count, names):
        (name,), cells = self.named(names), self.cells_of(names) & self.open
        return not any(
            self.fits(cells - {cell} - self.near[cell], self.need(name) - (cell in cells))
            for cell in self.newly_crossed(count)
        ) and self.follow(cross=self.cross)

    @claim(r"gives NAMES too many stars")
    def too_many(self, names):
        return self.broken(self.room(*self.named(names)) < 0)

    @claim(rf"overfills NAMES with NAMES's {WANTED}")
    def overfills(self, outer, names, last, count):
        cells, need = self.left_of(names, last, count)
        return self.broken(cells <= self.cells_of(outer) and self.room(*self.named(outer)) < need)

    @claim(
        r"leaves NAMES (?:(no cell)|(too few) cells|only (\d+) clumps?|too little room) for its "
        + WANTED
    )
    def no_room(self, names, none, few, clumps, last, count):
        cells, need = self.left_of(names, last, count)
        return self.broken(len(cells) < need if few else self.too_few(cells, need, clumps, none))

    @claim(r"No star may touch the ringed star")
    def touching(self):
        return self.ringed <= self.held and all(self.near[c] & self.ringed for c in self.cross)

    @claim(r"the ringed stars touch")
    def clash(self):
        return self.ringed <= self.held and all(self.near[c] & self.ringed for c in self.ringed)

    @claim(r"NAMES (?:already has its (?:star|(\d+) stars)|has (too many) stars)")
    def full(self, names, count, over):
        (name,) = self.named(names)
        if over:
            return self.room(name) < 0
        return self.room(name) == 0 and len(self.units[name] & self.held) == number(count)
