"""A game of Light Up as Simon Tatham's collection saves it, with the player's moves."""

import re
from dataclasses import replace

from starbattle3d.errors import InputError
from starbattle3d.formats.text.common import ReadOptions, whole_number
from starbattle3d.formats.text.programs import tatham
from starbattle3d.formats.text.rows import Rows
from starbattle3d.formats.text.squares import grid_width
from starbattle3d.games import Puzzle
from starbattle3d.games.puzzle import Click
from starbattle3d.solving import Position

_FIELD = re.compile(r"([A-Z]+) *:([0-9]{1,9}):(.*)")
_MOVE = re.compile(r"([LI])([0-9]{1,9}),([0-9]{1,9})")


def recognises(row: str) -> bool:
    return row.startswith("SAVEFILE:")


def read(rows: Rows, options: ReadOptions) -> Puzzle:
    rows.take()
    fields: dict[str, str] = {}
    moves = []
    while not recognises(rows.peek()) and (field := _FIELD.fullmatch(rows.peek())):
        rows.take()
        key, length, value = field.groups()
        if len(value) != int(length):
            raise InputError(f"the save's {key[:20]} has {len(value)} characters, not {length}")
        if key in ("MOVE", "SOLVE", "RESTART"):
            moves.append((key, value))
        fields[key] = value
    if fields.get("GAME", "Light Up") != "Light Up":
        raise InputError(f"this is a save of {fields['GAME'][:40]!r}, which is not a game of ours")
    for key in "GAME", "PARAMS", "DESC", "NSTATES", "STATEPOS":
        if key not in fields:
            raise InputError(f"the save is cut off or damaged: it has no {key}")
    states, current = (whole_number(fields[key], key) for key in ("NSTATES", "STATEPOS"))
    if not 1 <= current <= states == len(moves) + 1:
        raise InputError("the save is cut off or damaged: its moves do not match their count")
    # PARAMS are for the next new game, and CPARAMS are this game's.
    game_id = f"{fields.get('CPARAMS', fields['PARAMS'])}:{fields['DESC']}"
    if not tatham.recognises(game_id):
        raise InputError("the save is damaged: it does not describe a grid")
    puzzle = tatham.read(Rows(game_id), options)
    return replace(puzzle, progress=_played(puzzle, moves[: current - 1]))


def _played(puzzle: Puzzle, moves: list[tuple[str, str]]) -> Position:
    width, position = grid_width(puzzle), Position()
    for key, value in moves:
        if key == "RESTART":
            position = Position()
            continue
        # A solution is "S" and then the moves that lead to it.
        for step in value.removeprefix("S;").split(";") if value != "S" else ():
            move = _MOVE.fullmatch(step)
            if not move or int(move[2]) >= width or int(move[3]) * width >= len(puzzle.board):
                raise InputError(f"the save's move {step[:20]!r} does not fit its grid")
            cell = int(move[3]) * width + int(move[2])
            click: Click = "primary" if move[1] == "L" else "secondary"
            position = puzzle.change_cell(position, cell, click, None)
    return position
