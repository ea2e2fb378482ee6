"""Decides what Home shows, and which puzzle comes next, from the library and what is solved."""

import datetime
import secrets
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple, get_args

from starbattle3d.builders import Family, grid_recipe, presets
from starbattle3d.drawing import Picture, Showing, draw
from starbattle3d.formats import Entry, first_puzzle, numbered, puzzle_name
from starbattle3d.formats.tour import next_on_tour, tour
from starbattle3d.games import Puzzle, games
from starbattle3d.session.course.itinerary import Itinerary
from starbattle3d.session.course.syllabus import syllabus
from starbattle3d.session.daily import puzzle_of_the_day
from starbattle3d.session.play.game import Play
from starbattle3d.session.play.solves import Completion, Solve
from starbattle3d.session.storage.logbook import Logged
from starbattle3d.solving import LEVELS
from starbattle3d.support.wording import counted

_FIRST_FAMILY: Family = "Solids"
_DAY = datetime.timedelta(days=1)
_FRESHNESS: dict[Completion | None, int] = {"begun": 0, None: 1, "helped": 2, "solved": 3}


class Cover(NamedTuple):
    """A picture that is drawn only when it is needed. Equal keys mean equal pictures."""

    key: object
    draw: Callable[[], Picture]


class HomeTile(NamedTuple):
    target: Entry | str
    """The puzzle that it opens, the board whose shelves it shows, or a card's command."""
    title: str
    detail: str
    cover: Cover
    completion: Completion | None = None
    share: float = 0.0
    """How much of it is solved, from 0 to 1."""
    heading: str = ""
    """Only the large cards at the top have one."""


class Shelf(NamedTuple):
    title: str
    tiles: list[HomeTile]


class Overview:
    """The library as one player sees it."""

    def __init__(self, logbook: Iterable[Logged] = ()) -> None:
        self.completions: dict[str, Completion | None] = {}
        """How far each puzzle has been played, by the puzzle's identity."""
        self._days: set[str] = set()
        for logged in logbook:
            self._note(logged.item.name, logged.item.completion, logged.solves)

    def follow(self, play: Play) -> None:
        self._note(play.puzzle.identity, play.completion, play.solves)

    def _note(self, identity: str, completion: Completion | None, solves: Iterable[Solve]) -> None:
        self.completions[identity] = completion
        self._days.update(solve.day for solve in solves)

    def streak(self, today: datetime.date) -> int:
        """Count the days in a row with a solve. Today may still be without one.

        Any puzzle counts, because a new library changes which one belonged to a past day.
        """
        last = today if today.isoformat() in self._days else today - _DAY
        days = 0
        while (last - days * _DAY).isoformat() in self._days:
            days += 1
        return days

    def cards(self, play: Play | None, course: Itinerary, today: datetime.date) -> list[HomeTile]:
        """`play` is the puzzle to go back to, if there is one."""
        cards = [self._today_card(today), self._tour_card()]
        if play:
            cards.insert(0, self._continue_card(play))
        is_learning = course.progress.is_open or not (play or self._days)
        cards.insert(0 if is_learning else len(cards), _course_card(course))
        return cards

    def boards(self, game: str) -> list[Shelf]:
        by_board = defaultdict(list)
        for entry in numbered(game):
            by_board[entry.geometry].append(entry)
        families: dict[str, list[HomeTile]] = {f: [] for f in (_FIRST_FAMILY, *get_args(Family))}
        for name, preset in presets().items():
            if entries := by_board[name]:
                solved = self._solved(entries)
                count = f"{solved} of {len(entries)}" if solved else counted(len(entries), "puzzle")
                cover, share = _cover(min(entries, key=_plainness)), solved / len(entries)
                families[preset.family].append(
                    HomeTile(name, preset.title, count, cover, share=share)
                )
        return [Shelf(*family) for family in families.items() if family[1]]

    def shelves(self, game: str, board: str) -> list[Shelf]:
        levels = defaultdict(list)
        for entry in _on_board(game, board):
            tile = self._tile(entry, f"No. {entry.number}", entry.stars_text)
            levels[(entry.difficulty or "ungraded").capitalize()].append(tile)
        return [Shelf(*level) for level in levels.items()]

    def tour_stops(self) -> list[Shelf]:
        stops = [
            self._tile(entry, f"{place}. {entry.record['title']}", presets()[entry.geometry].title)
            for place, entry in enumerate(tour(), 1)
        ]
        return [Shelf("", stops)]

    def next_stop(self) -> Entry:
        """Return the Tour's first unsolved puzzle, or its very first once all are solved."""
        return min(tour(), key=lambda entry: self._solved([entry]))

    def after(self, puzzle: Puzzle) -> Entry:
        """Return the Tour's next stop, or else the next on this board's shelves, wrapping round."""
        if stop := next_on_tour(puzzle):
            return stop
        listed = numbered(puzzle.game)
        own = next((entry for entry in listed if entry.identity == puzzle.identity), None)
        if own is None:
            return self.at_random(puzzle.game, puzzle)
        shelved = _on_board(own.game, own.geometry)
        return shelved[(shelved.index(own) + 1) % len(shelved)]

    def at_random(self, game: str, playing: Puzzle) -> Entry:
        """Pick another puzzle of the game, and an unsolved one if there is any."""
        others = [entry for entry in numbered(game) if entry.identity != playing.identity]
        return secrets.choice([entry for entry in others if not self._solved([entry])] or others)

    def opening(self, game: str) -> Entry:
        """Return the puzzle that a player gets on switching to a game."""
        entries = numbered(game)
        if games()[game].starts_at_random:
            grid = grid_recipe(1, 1).builder
            entries = secrets.SystemRandom().sample(entries, len(entries))
            entries.sort(key=lambda entry: presets()[entry.geometry].builder != grid)
        return min(entries, key=lambda entry: _FRESHNESS[self.completions.get(entry.identity)])

    def _solved(self, entries: Sequence[Entry]) -> int:
        return sum(self.completions.get(e.identity) in ("solved", "helped") for e in entries)

    def _tile(self, entry: Entry, title: str, detail: str) -> HomeTile:
        return HomeTile(entry, title, detail, _cover(entry), self.completions.get(entry.identity))

    def _continue_card(self, play: Play) -> HomeTile:
        puzzle, position = play.puzzle, play.position
        if play.solved:
            entry = self.after(puzzle)
            return HomeTile(
                entry, _name(entry), _facts(entry), _cover(entry), heading="Next puzzle"
            )
        cover = Cover((puzzle.identity, position), lambda: draw(puzzle, Showing(position)))
        detail = f"{puzzle.status(position)} · {play.clock}"
        return HomeTile("continue", puzzle_name(puzzle), detail, cover, heading="Continue")

    def _today_card(self, today: datetime.date) -> HomeTile:
        entry, days = puzzle_of_the_day(today), self.streak(today)
        detail = f"★ {counted(days, 'day')} in a row" if days else _facts(entry)
        # The command finds the day's puzzle afresh, since Home may stay open past midnight.
        return self._tile(entry, _name(entry), detail)._replace(target="daily", heading="Today")

    def _tour_card(self) -> HomeTile:
        stops, stop = tour(), self.next_stop()
        solved = self._solved(stops)
        detail = f"{solved} of {len(stops)}" if solved else f"{len(stops)} puzzles, board by board"
        return HomeTile(
            "stops", _name(stop), detail, _cover(stop), None, solved / len(stops), "The Tour"
        )


def _course_card(course: Itinerary) -> HomeTile:
    cover = Cover("course", lambda: draw(first_puzzle()))
    card = HomeTile(
        "course", "Start here", "The rules, then a cube", cover, heading="Learn to play"
    )
    if not course.progress.finished:
        return card
    lessons = syllabus()
    finished = sum(lesson.id in course.progress.finished for lesson in lessons)
    detail, share = f"{finished} of {len(lessons)} lessons", finished / len(lessons)
    return card._replace(title=course.to_resume().title, detail=detail, share=share)


def _on_board(game: str, board: str) -> list[Entry]:
    """Return a board's puzzles from easy to hard. Within a level, each rule's stand together."""
    levels = [*LEVELS, None]
    return sorted(
        (entry for entry in numbered(game) if entry.geometry == board),
        key=lambda entry: (levels.index(entry.difficulty), _plainness(entry)),
    )


def _plainness(entry: Entry) -> tuple[int, ...]:
    return entry.star_rule.rank if entry.star_rule else ()


def _cover(entry: Entry) -> Cover:
    return Cover(entry.id, lambda: draw(entry.load()))


def _name(entry: Entry) -> str:
    return entry.record.get("title") or presets()[entry.geometry].title


def _facts(entry: Entry) -> str:
    return " · ".join(filter(None, (entry.difficulty, entry.stars_text))).capitalize()
