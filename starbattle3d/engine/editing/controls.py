"""Lists the editor's controls and words for the page. A control carries the event that it sends."""

from collections.abc import Iterable, Sequence

import numpy as np

from starbattle3d.board import Board
from starbattle3d.builders import geometry_name
from starbattle3d.drawing.flat_cells import laid_flat
from starbattle3d.editor.spec import Action, Choice, Tool, ToolSetting
from starbattle3d.engine.editing.store import Record
from starbattle3d.games import game_named
from starbattle3d.limits import MAX_NOTE, MAX_TITLE
from starbattle3d.session.commands import COMMANDS
from starbattle3d.session.edit.controller import EditController
from starbattle3d.session.edit.screen import EditScreen, FieldState
from starbattle3d.session.edit.versions import Aims

_MOST_LISTED = 60
_SWITCHES = {"show_solution": True, "show_deductions": False}
"""Whether each is on when a draft opens."""
_FOR_FINGERS = {
    "Point at a cell and type its number, or click to raise it": "Tap to raise a number,",
    " Type a digit to number one.": "",
    "Shift or a right click": "a long tap",
    "Shift or right click": "long tap",
    "right click": "long tap",
    "Right click": "Long tap",
    "left click": "tap",
    "click": "tap",
    "Click": "Tap",
}


def for_fingers(text: str) -> str:
    """Reword a text that speaks of the mouse."""
    for mouse, finger in _FOR_FINGERS.items():
        text = text.replace(mouse, finger)
    return text


def _commanding(command: str) -> Record:
    return {"type": "Commanded", "command": command}


def _setting(name: str, value: object) -> Record:
    return {"type": "SettingChanged", "name": name, "value": value}


def _is_plain(value: object) -> bool:
    return value is None or isinstance(value, str | int)


class Controls:
    def __init__(self, controller: EditController, fingers: bool) -> None:
        self._draft = controller.draft
        self._worded = for_fingers if fingers else str
        self._listed: dict[str, tuple[Sequence[Choice], int, list[Record]]] = {}

    def parts(self, screen: EditScreen) -> Record:
        editor, puzzle = self._draft.editing.editor_spec, screen.draft.puzzle
        tab, message, verdict = screen.tab, screen.message, screen.verdict
        tool, working = editor.tools[tab.tool], self._draft.work.busy
        several = sum(isinstance(item, Tool) for item in tab.controls) > 1
        options = [item for item in tab.controls if several or not isinstance(item, Tool)]
        # A phone's row shows only its first few, and a list matters more than its filters.
        options.sort(key=lambda item: isinstance(item, ToolSetting) and not item.listing)
        options += screen.selection.controls if screen.selection else ()
        first = next(n for n, item in enumerate(screen.always) if isinstance(item, Action))
        rules = [
            setting
            for page in editor.pages
            for setting in page.settings
            if page.shapes_the_board and setting.write and not setting.choices
        ]
        tools = [tool for button in screen.palette for tool in editor.pages[button.number].tools]
        return {
            "puzzle": {
                "title": puzzle.title,
                "author": puzzle.author,
                "note": puzzle.note,
                "longest": {"title": MAX_TITLE, "author": MAX_TITLE, "note": MAX_NOTE},
                "game": puzzle.game,
                "gameTitle": game_named(puzzle.game).title,
                "preset": geometry_name(puzzle.board.recipe),
                "goal": screen.goal,
            },
            "verdict": {
                "status": verdict.status,
                "text": verdict.text,
                "notes": self._worded(" ".join(verdict.notes)),
            },
            "palette": [
                {"kind": "button", "label": button.title, "icon": button.icon}
                | {
                    "pressed": button.is_open,
                    "event": {"type": "TabOpened", "index": button.number},
                }
                for button in screen.palette
            ],
            "options": self._controls(options, screen),
            "aims": self._controls(screen.always[: first + 1], screen),
            "more": self._controls(screen.always[first + 1 :], screen),
            "rules": self._controls(rules, screen),
            "tool": {
                "help": self._worded(tab.help),
                "draws": "drawing" in screen.conditions and not working,
                "onEdges": tool.on_edges,
                "followsPointer": tool.follows_pointer,
            },
            "toolCommands": [tool.id for tool in tools],
            "message": message
            and {
                "text": self._worded(message.text),
                "warning": message.tone == "warning",
                "closable": message.closable,
                "buttons": [
                    {"kind": "button", "label": label, "event": _commanding(command)}
                    for label, command in message.buttons
                ],
            },
            "working": working,
            "conditions": sorted(screen.conditions),
            "checked": sorted(screen.checked),
            "toolEvents": self._tool_events(screen),
        }

    def _tool_events(self, screen: EditScreen) -> list[Record]:
        """The events that restore what is not saved with a draft: the tool and its settings."""
        defaults = self._draft.editing.editor_spec.defaults
        flipped = [name for name, on in _SWITCHES.items() if on != (name in screen.checked)]
        return [_commanding(command) for command in (screen.tab.tool, *flipped)] + [
            _setting(name, value)
            for name, value in self._draft.values.items()
            if name not in Aims._fields and _is_plain(value) and value != defaults[name]
        ]

    def _controls(
        self, items: Iterable[Tool | Action | ToolSetting], screen: EditScreen
    ) -> list[Record]:
        return [
            self._field(item, screen)
            if isinstance(item, ToolSetting)
            else {
                "kind": "button",
                "label": COMMANDS[item.id].label,
                "help": self._worded(item.help),
                "pressed": item.id == screen.tab.tool if isinstance(item, Tool) else None,
                "event": _commanding(item.id),
            }
            for item in items
        ]

    def _field(self, setting: ToolSetting, screen: EditScreen) -> Record:
        field = screen.tab.fields.get(setting.name) or FieldState(self._draft.value_of(setting))
        record: Record = {"label": setting.label}
        if not setting.choices:
            kind = "switch" if isinstance(setting.default, bool) else "number"
            event = _setting(setting.name, field.value)
            return record | {"kind": kind, "span": setting.span, "event": event}
        board = screen.draft.puzzle.board
        choices, row, records = self._listed.get(setting.name, ((), -1, []))
        if choices is not field.choices or row != field.row:
            rows = range(len(field.choices))
            shown = sorted({*rows[:_MOST_LISTED], field.row} - {-1}) if setting.listing else rows
            records = [_choice(setting.name, field, row, board) for row in shown]
            self._listed[setting.name] = field.choices, field.row, records
        note = field.note
        if len(records) < len(field.choices):
            note = f"These are {len(records)} of {len(field.choices)}. The filters find the others."
        kind = "list" if setting.listing else "menu"
        return record | {"kind": kind, "choices": records, "note": note}


def _choice(name: str, field: FieldState, row: int, board: Board) -> Record:
    choice = field.choices[row]
    # A value can be sent again after a reload, when the choices are not yet listed.
    event = _setting(name, choice.value)
    return {
        "label": choice.label,
        "chosen": row == field.row,
        "outline": _outline(board, choice.cells),
        "event": event
        if _is_plain(choice.value)
        else {"type": "ChoicePicked", "name": name, "row": row},
    }


def _outline(board: Board, cells: Sequence[int]) -> str:
    """Return an SVG path of the cells, in the square of 24 that the page's icons have."""
    if not cells:
        return ""
    outlines = laid_flat(board, cells)
    points = np.concatenate(outlines)
    low, high = points.min(axis=0), points.max(axis=0)
    span = max((high - low).max(), 3 * np.ptp(outlines[0], axis=0).max())
    placed = ((outline - (low + high) / 2) * (1, -1) * 22 / span + 12 for outline in outlines)
    return "".join(f"M{' '.join(f'{x:.1f}' for x in outline.ravel())}z" for outline in placed)
