"""The claims of Star Battle's hints. `claims.py` says how they are read."""

from itertools import combinations

from tests.web.claims import CELLS, SUM, Reading, claim, number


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

    @claim(
        r"Every clump (?:that counts more than [\w ]+ )?must then hold a star, and the ringed "
        r"(?:(cell touches)|cells each touch) the whole of one"
    )
    def full_clumps(self, one):
        return self.beside_clump(self.ringed) and bool(one) == (len(self.ringed) == 1)

    @claim(
        r"With(out)? a star on (the|any) ringed cell, NAMES would need (\d+) stars? elsewhere, and "
        r"have (?:only (\d+) clumps? left|(no open cell left)|no way to keep them apart)"
    )
    def tried(self, without, which, names, count, clumps, none):
        def too_few_with(cell):
            left = self.unit - {cell} - (set() if without else self.near[cell])
            need = self.wanted - (not without and cell in self.unit)
            return need == int(count) and self.too_few(left, need, clumps, none)

        counted_rightly = (which == "the") == (len(self.ringed) == 1)
        return counted_rightly and self.ringed <= self.open and all(map(too_few_with, self.ringed))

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

    @claim(r"Between them they put (\d+) stars? in NAMES")
    def between_them(self, count, _):
        return int(count) == self.put_inside

    @claim(r"is all that NAMES can take")
    def used_up(self, names):
        given, self.put_inside = self.put_inside, 0
        return given == sum(map(self.room, self.named(names))) and self.cross <= self.cells_of(
            names
        )

    @claim(rf"(Some|All) of the open cells there lie in NAMES, which can take only {SUM} more")
    def supply(self, share, names, count):
        self.supplies = [(self.units[n], self.room(n), t) for n, t in self.named(names).items()]
        within = self.unit & self.cells_of(names)
        total = sum(room * times for _, room, times in self.supplies)
        return total == int(count) and (within == self.unit if share == "All" else within)

    @claim(
        r"The (?:rest|open cells there) are covered by (\d+) clumps?, which can supply (\d+) "
        r"stars? at most(?:, counting a numbered clump that many times)?"
    )
    def clump_supply(self, count, stars):
        rest = self.unit.difference(*(cells for cells, _, _ in self.supplies))
        self.supplies += (clumps := self.weighted(self.groups, list(map(min, self.groups))))
        return self.clumps_cover(rest, count) and sum(t for *_, t in clumps) == int(stars)

    @claim(
        r"there (?:is only one way|are only (\d+) ways) to place (?:it|them) without touching or "
        r"overfilling a line(?: or region)?"
    )
    def ways(self, count):
        self.legal = [
            way
            for way in self.apart(self.unit, self.wanted)
            if all(self.room(name, self.held | way) >= 0 for name in self.units)
        ]
        return len(self.legal) == number(count)

    @claim(r"(?:Way \d+ of \d+|way(?= [ufr]))")
    def way(self):
        self.stars = set(self.page["placed"]) - self.held
        # The other lines and regions that a way fills count only once the page has named them.
        self.gone = self.unit.union(*(self.near[star] for star in self.stars)) - self.stars
        return self.stars in self.legal

    @claim(r"(uses|rules out) the ringed cell(s?)")
    def way_does(self, does, plural):
        within = self.stars if does == "uses" else self.gone & self.open
        return self.ringed <= within and bool(plural) == (len(self.ringed) > 1)

    @claim(r"fills NAMES")
    def way_fills(self, names):
        self.gone |= self.cells_of(names) - self.stars
        return all(self.room(name, self.held | self.stars) == 0 for name in self.named(names))

    @claim(
        r"fails, as it leaves NAMES (?:only (\d+) clumps?|too few open cells) for (\d+) more stars?"
    )
    def way_fails(self, names, clumps, count):
        (name,), cells = self.named(names), self.cells_of(names)
        need, left = self.need(name) - len(cells & self.stars), cells & self.open - self.stars
        return need == int(count) and self.too_few(left - self.gone, need, clumps, None)

    @claim(r"Whichever way is right|way must be right")
    def every_way(self):
        return bool(self.legal)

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
