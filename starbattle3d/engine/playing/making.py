"""Makes a new puzzle."""

import secrets
from collections.abc import Iterator

from starbattle3d.builders import presets
from starbattle3d.engine.playing.linked import SECONDS, puzzle_at
from starbattle3d.errors import InputError
from starbattle3d.exporting.html.packing import Record
from starbattle3d.formats.link import link_data
from starbattle3d.games import Game, LevelMissedError, game_named, games
from starbattle3d.games.generating.request import GenerateRequest
from starbattle3d.solving import LEVELS, Level
from starbattle3d.support.budget import Budget
from starbattle3d.support.wording import did_you_mean, listed, sentence

_LINK = "p="


def offers(budget: Budget) -> Iterator[Record]:
    """Yield each game with the boards that suit it, and the levels that each of those has."""
    yield {
        name: {"title": game.title, "boards": _boards_of(name)} for name, game in games().items()
    }


def make(
    budget: Budget, game: str, board: str, level: Level | None, seed: int | None = None
) -> Iterator[Record]:
    """Yield a new puzzle's link. If only another level was found, `missed` says so.

    `board` is a preset, or `p=DATA` for the board and the settings of that link's puzzle.
    """
    chosen = game_named(game)
    if level not in (None, *LEVELS):
        raise InputError(f"the level must be {listed(LEVELS, 'or')}, not {level!r:.40}")
    request = _request(chosen, board, level, secrets.randbelow(10**9) if seed is None else seed)
    try:
        puzzle, missed = chosen.generate(request, Budget(SECONDS, within=budget)), ""
    except LevelMissedError as error:
        puzzle, missed = error.nearest, f"{sentence(str(error))}."
    yield {"link": link_data(puzzle), "level": puzzle.difficulty, "missed": missed}


def _boards_of(game: str) -> dict[str, Record]:
    return {
        name: {
            "title": preset.title,
            "family": preset.family,
            "levels": [x for x in LEVELS if x not in preset.missing_levels.get(game, {})],
        }
        for name, preset in presets().items()
        if game in preset.games
    }


def _request(game: Game, board: str, level: Level | None, seed: int) -> GenerateRequest:
    if board.startswith(_LINK):
        model = puzzle_at(board.removeprefix(_LINK))
        if model.game != game.name:
            raise InputError(f"the link's puzzle is not {game.title}")
        given = game.request_type.settings_of(model)
        return game.request(model.board.recipe, seed, level, **given)
    if board not in presets():
        raise InputError(f"there is no board called {board!r:.40}.{did_you_mean(board, presets())}")
    return game.request(presets()[board].recipe, seed, level)
