"""The claims of Akari's and Moonlight's hints. `claims.py` says how they are read."""

from starbattle3d.support.bits import members
from tests.web.claims import Reading, claim, number

NUMBERS = r"(\d+(?:(?:, | and )\d+)*)"


class AkariReading(Reading):
    def __init__(self, puzzle, solution):
        super().__init__(puzzle, solution)
        self.values, self.given = dict(puzzle.numbers), set()
        self.free = set(range(self.size)) - set(puzzle.walls)
        self.corridors = [set(cells) for cells in puzzle.corridors.cells]
        self.sight = {c: {c}.union(*(r for r in self.corridors if c in r)) for c in self.free}

    def beside(self, wall):
        return self.free & set(self.puzzle.board.neighbours[wall])

    def need(self, wall):
        return self.values[wall] - len(self.beside(wall) & self.held)

    def ruled_out(self, bulbs):
        met = [self.beside(wall) for wall in self.values if not self.need(wall)]
        return set().union(*met, *(self.sight[bulb] for bulb in bulbs))

    def wall(self, areas, value):
        (wall,) = (cell for (cell,) in areas if self.values.get(cell) == int(value))
        return self.beside(wall) & self.open, self.need(wall)

    def lighters(self, areas=None):
        """The open cells that could light the outlined cell, which must be dark."""
        (cell,) = (cell for (cell,) in areas or self.subjects if cell in self.free)
        assert not self.sight[cell] & self.held
        return self.sight[cell] & self.open

    @claim(r"No bulb may stand in the ringed bulb's light")
    def light(self):
        (bulb,) = self.ringed
        return bulb in self.held and self.cross <= self.sight[bulb]

    @claim(
        r"The outlined (\d+) needs (\d+) more bulbs?"
        r"(?:, and has only (\d+) open cells? beside it| on its (\d+) open cells?)"
    )
    def number_needs(self, value, count, only, among):
        cells, need = self.wall(self.subjects, value)
        drawn = self.groups == [cells] or only
        return drawn and (need, len(cells)) == (int(count), int(only or among))

    @claim(r"The outlined (\d+) (?:allows no bulb|has all its bulbs) beside it")
    def number_met(self, value):
        return self.wall(self.subjects, value)[1] == 0

    @claim(r"(?:(gives)|leaves) the dashed (\d+) (?:too many bulbs|too few cells for its bulbs)")
    def number_broken(self, over, value):
        cells, need = self.wall(self.others, value)
        return self.broken(need < 0 if over else len(cells) < need)

    @claim(r"The outlined dark cell must be lit from a cell in its sight")
    def dark(self):
        return self.lighters() <= self.groups[0] == self.sight[min(self.subjects[0])]

    @claim(r"The ringed cell is the only open cell among those")
    def only_lighter(self):
        return self.lighters() == self.ringed and len(self.ringed) == 1

    @claim(r"leaves nothing to light the dashed cell")
    def left_dark(self):
        return self.broken(not self.lighters(self.others))

    @claim(r"makes another bulb shine on the dashed one")
    def clash(self):
        ((bulb,),) = self.others
        return self.broken(bulb in self.held and len(self.sight[bulb] & self.held) > 1)

    @claim(
        r"(?:forces )?(?:a bulb|bulbs) onto the last (?:(\d+) )?open cells? "
        r"beside the outlined (\d+)"
    )
    def forced_beside(self, count, value):
        cells, need = self.wall(self.subjects, value)
        return len(cells) == need == number(count) and self.follow(cells)

    @claim(r"(?:forces )?a bulb onto the last cell that can light the outlined cell")
    def forced_to_light(self):
        return len(self.lighters()) == 1 and self.follow(self.lighters())

    def starves(self, bulbs, cells, need):
        return all(len(cells - self.sight[bulb]) + (bulb in cells) < need for bulb in bulbs)

    @claim(
        r"rules out (\d+) more cells?, where a bulb would leave "
        r"(?:the outlined (\d+) too few cells|no way to light the outlined cell)"
    )
    def starving_link(self, count, value):
        starves = self.starves(self.newly_crossed(count), *self.claimant(value))
        return starves and self.follow(cross=self.cross)

    @claim(r"A bulb on (the|any) ringed cell would shine on so many that the (\d+) falls short")
    def starved_number(self, which, value):
        return self.starves(self.ringed, *self.claimant(value)) and self.counts_rings(which)

    @claim(r"Only (\d+) open cells? can light the outlined dark cell")
    def few_lighters(self, count):
        return [self.lighters()] == self.groups and len(self.lighters()) == int(count)

    @claim(
        r"A bulb on (the|any) ringed cell would shine on each of those, but not on the dark cell"
    )
    def starved_cell(self, which):
        return self.starves(self.ringed, self.lighters(), 1) and self.counts_rings(which)

    @claim(r"The dashed (\d+) can take only (\d+) more bulbs?")
    def takes(self, value, count):
        self.shared, self.room = self.wall(self.others, value)
        return self.room == int(count)

    def claimant(self, value):
        return self.wall(self.subjects, value) if value else (self.lighters(), 1)

    @claim(
        r"the outlined (?:dark cell|(\d+)) needs (\d+) more bulbs?, it must take (\d+) from the "
        r"shared cells and use all its other open cells"
    )
    def takes_shared(self, value, count, taken):
        cells, need = self.claimant(value)
        own = cells - self.shared
        return (
            own == self.ringed and need == int(count) and need - len(own) == int(taken) == self.room
        )

    @claim(
        r"All the open cells that can serve the outlined (?:dark cell|(\d+)) are shared, "
        r"and it needs (\d+)"
    )
    def all_shared(self, value, count):
        cells, need = self.claimant(value)
        return cells <= self.shared and need == int(count) == self.room

    @claim(r"the shared cells complete the dashed (\d+)")
    def none_left(self, value):
        rest = self.wall(self.others, value)[0] - self.groups[0]
        return set() < self.cross <= rest and not rest & self.solution

    def terms(self, areas):
        return [
            (self.beside(cell), self.need(cell), self.times(cell))
            if cell in self.values
            else (self.sight[cell], int(not self.sight[cell] & self.held), self.times(cell))
            for (cell,) in areas
        ]

    def add_up(self, areas, count):
        self.needs, self.supplies = self.terms(self.subjects), []
        terms = self.terms(areas)
        return all(n > 0 for _, n, _ in terms) and sum(n * t for _, n, t in terms) == int(count)

    @claim(rf"the outlined {NUMBERS} needs? (\d+) more bulbs?")
    def numbers_need(self, _, count):
        return self.add_up([area for area in self.subjects if min(area) in self.values], count)

    @claim(r"lighting the outlined dark cells? takes (\d+) bulbs?")
    def dark_cells_need(self, count):
        return self.add_up([area for area in self.subjects if min(area) in self.free], count)

    @claim(r"is (\d+) in all")
    def need_in_all(self, count):
        return self.add_up(self.subjects, count)

    @claim(r"counting each as often as its small number says")
    def repeated(self):
        return self.page["tags"]

    @claim(r"Only the ringed cells can serve, and they lie")
    def serving(self):
        return self.ringed == self.open & set().union(*(cells for cells, _, _ in self.needs))

    @claim(r"in (\d+) corridors?, which can hold (\d+)")
    def corridors_hold(self, count, bulbs):
        firsts = [area["cells"][0] for area in self.page["areas"] if area["style"] == 2]
        runs = self.weighted(self.groups, firsts)
        self.supplies += runs
        dark = all(not run & self.held for run in self.groups)
        return dark and (len(runs), sum(t for *_, t in runs)) == (int(count), int(bulbs))

    @claim(rf"beside the dashed {NUMBERS}, which can take (\d+) more")
    def numbers_hold(self, _, bulbs):
        self.supplies += (terms := self.terms(self.others))
        return sum(need * times for _, need, times in terms) == int(bulbs)


class MoonReading(Reading):
    def __init__(self, puzzle, solution):
        super().__init__(puzzle, solution)
        self.free, self.given = set(members(puzzle.playable)), set(members(puzzle.scenery.given))

    def ruled_out(self, pieces):
        gone = set()
        for piece, cell in (divmod(spot, self.size) for spot in pieces):
            lines = [cells for cells in self.units.values() if cell in cells]
            gone |= {cell, cell + self.size, *(piece * self.size + c for s in lines for c in s)}
        return gone

    @property
    def line(self):
        return next(area["line"] for area in self.page["areas"] if area["line"] is not None)

    def line_named(self, names):
        return self.puzzle.board.line_names.index(*self.named(names))

    def candidates(self, noun, line=None):
        """As in the window, a piece that is placed is its line's one candidate."""
        cells = set(self.puzzle.board.lines[self.line if line is None else line].cells)
        return cells & self.spots_of(noun, self.held) or cells & self.spots_of(noun, self.open)

    @property
    def front(self):
        return next((area["cells"] for area in self.page["areas"] if area["style"] == 2), [])

    def sides(self):
        """Each side of the outlined moon that has these cells in front of it, and its light."""
        return [
            lit
            for ray, lit in self.puzzle.rays.items()
            if ({ray.moon}, ray.line, list(ray.cells)) == (self.subjects[0], self.line, self.front)
        ]

    def legal(self, line=None):
        """Every pair of a star and a cloud that the strip can still take."""
        line = self.line if line is None else line
        rays = [(ray, lit) for ray, lit in self.puzzle.rays.items() if ray.line == line]
        held = {s for s in self.held if s % self.size in self.puzzle.board.lines[line].cells}
        return {
            (star, cloud)
            for star in self.candidates("star", line)
            for cloud in self.candidates("cloud", line) - {star}
            if held <= {star, cloud + self.size}
            and all(ray.is_lit_by(star, cloud) == lit for ray, lit in rays)
        }

    def always(self, test):
        """A deduction must hold for every pair. A supposition may have left none."""
        return all(test(star, cloud) for star, cloud in self.legal())

    def nearer(self, one, other):
        return one in self.front and other not in self.front[: self.front.index(one)]

    @claim(r"This side is (lit|dark)")
    def side(self, state):
        return (state == "lit") in self.sides()

    @claim(
        r"a cloud right beside it would put it in shadow|a star right beside it would light it"
        r"|light cannot pass a moon or a blocked cell"
        r"|a star in front of it needs a cloud candidate nearer the moon"
    )
    def rule(self):
        return bool(self.sides())

    @claim(r"the cloud is further away than the nearest star candidate")
    def clear_sky(self):
        return self.always(self.nearer)

    @claim(r"The one star of NAMES is therefore in front of it")
    def in_sight(self, _):
        return self.always(lambda star, _: star in self.front)

    @claim(r"every (\w+) candidate of NAMES is in front of it")
    def all_in_front(self, noun, _):
        return self.candidates(noun) and self.candidates(noun) <= set(self.front)

    @claim(
        r"The cloud must be (?:nearer than the star, so nearer than the furthest of those"
        r"|in front of it too, to block the star)|The cloud is between them"
    )
    def shade(self):
        return self.always(lambda star, cloud: self.nearer(cloud, star))

    @claim(
        r"The star must be nearer than the cloud, so nearer than the furthest of those"
        r"|the cloud of NAMES (?:can only be behind the star|would block a star that lay beyond it)"
    )
    def behind(self, _):
        return self.candidates("cloud") <= set(self.front) and self.always(self.nearer)

    @claim(r"although a star is in front of it|The star of NAMES lights one moon but not this one")
    def star_in_front(self, _):
        return len(self.candidates("star")) == 1 and self.candidates("star") <= set(self.front)

    @claim(r"One cloud candidate lies between")
    def one_between(self):
        (star,) = self.candidates("star")
        return sum(self.nearer(cloud, star) for cloud in self.candidates("cloud") - {star}) == 1

    @claim(r"NAMES has only one (\w+) candidate left")
    def last_candidate(self, names, noun):
        cells = self.cells_of(names)
        return len(cells & self.spots_of(noun, self.open)) == 1 and not cells & self.spots_of(
            noun, self.held
        )

    @claim(r"NAMES has its (\w+), and no line has two")
    def has_piece(self, names, noun):
        return self.cells_of(names) & self.spots_of(noun, self.held)

    @claim(r"the (\w+) goes here")
    def goes_here(self, noun):
        return len(self.spots_of(noun, self.place & self.open)) == 1

    @claim(r"the crossed candidates are ruled out")
    def removed(self):
        return self.cross & self.open

    def spots_used(self, line=None):
        return [{star, cloud + self.size} for star, cloud in self.legal(line)]

    @claim(r"The star and the cloud of NAMES must suit all its moons at once")
    def whole_strip(self, names):
        place, cross = set(self.hint["place"]), set(self.hint["cross"])
        return all(
            place <= way and not cross & way for way in self.spots_used(self.line_named(names))
        )

    @claim(r"There (?:is only one way|are only (\d+) ways) to do that")
    def listed_ways(self, count):
        legal = sorted(sorted(way - self.held) for way in self.spots_used())
        shown = sorted(sorted(placed) for placed, _, _ in self.ways)
        return len(legal) == number(count) and shown == legal

    @claim(r"(?:it|each) uses (?:(every)|no) ringed candidate")
    def ways_agree(self, every):
        ways = self.spots_used()
        return all(self.ringed <= way if every else not self.ringed & way for way in ways)

    @claim(r"Each picture tries a place for the star, and crosses out where no cloud would do")
    def ways_by_star(self):
        return all(
            any(placed <= way and not crossed & way for placed, crossed, _ in self.ways)
            for way in self.spots_used()
        )

    @claim(
        r"(?:forces )?NAMES's (\w+) onto (?:its (last) candidate|the only candidate that suits its "
        r"moons)"
    )
    def forced(self, names, noun, last):
        line, piece = self.line_named(names), self.puzzle.pieces.index(f"{noun}s")
        cells = self.candidates(noun, line) if last else {way[piece] for way in self.legal(line)}
        spots = {piece * self.size + cell for cell in cells}
        # The player's own marks may have left the line no way at all.
        drawn = self.place & {piece * self.size + cell for cell in self.cells_of(names)}
        return len(drawn) == 1 and spots <= drawn and self.follow(drawn)

    @claim(r"rules out (\d+) more cells? for the (\w+) of NAMES, because of its moons")
    def ruled_out_by_moons(self, count, noun, names):
        cells = self.spots_of(noun, self.newly_crossed(count))
        used = set().union(*self.spots_used(self.line_named(names)))
        own = len(cells) == int(count) and cells <= self.cells_of(names)
        return own and not used & self.cross and self.follow(cross=self.cross)

    @claim(r"gives NAMES more than one (\w+)")
    def doubled(self, names, noun):
        return self.broken(len(self.spots_of(noun, self.held) & self.cells_of(names)) > 1)

    @claim(r"leaves NAMES no (?:cell for its (\w+)|star and cloud that suit its moons)")
    def no_way(self, names, noun):
        line = self.line_named(names)
        return self.broken(not (self.candidates(noun, line) if noun else self.legal(line)))
