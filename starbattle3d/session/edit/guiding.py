"""Leads the setter through a method of design. It changes nothing in the draft."""

from typing import Any

from starbattle3d.editor.spec import Action, Design, EditorSpec, Guide, Tool
from starbattle3d.session.edit.screen import GuideState

_ENDING = (
    "That is the end of the guide. Test the puzzle, give it a title, and share it.",
    "Solve path shows how it solves, and Harder and Easier change its level.",
)


class Guiding:
    """One guide that is open. The step after its last is its ending."""

    def __init__(self, editor: EditorSpec[Any], guide: Guide) -> None:
        self._editor, self._guide, self.number = editor, guide, 0
        self._went_back_at: Design[Any] | None = None

    def turn(self, step: int, design: Design[Any]) -> None:
        self.number = min(max(self.number + step, 0), len(self._guide.steps))
        self._went_back_at = design if step < 0 else None

    def follow(self, design: Design[Any], status: str) -> bool:
        """Pass the steps that are done, and return whether there were any.

        A step that the setter went back to stays until the design changes.
        """
        steps, before = self._guide.steps, self.number
        if design != self._went_back_at:
            while self.number < len(steps) and steps[self.number].is_done(design, status):
                self.number += 1
        return self.number != before

    @property
    def controls(self) -> tuple[Tool | Action, ...]:
        steps, tools = self._guide.steps, self._editor.tools
        commands = steps[self.number].commands if self.number < len(steps) else ()
        return tuple(tools.get(name) or self._editor.actions[name] for name in commands)

    def state(self) -> GuideState:
        guide, number = self._guide, self.number
        text, why = guide.steps[number][:2] if number < len(guide.steps) else _ENDING
        return GuideState(guide.id, guide.title, number, len(guide.steps), text, why, self.controls)
