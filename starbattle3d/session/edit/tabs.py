"""The tab that is open: its tool in hand, its settings and its facts."""

from collections.abc import Sequence

from starbattle3d.editor.spec import Choice, Tab, Tool, ToolSetting
from starbattle3d.session.edit.answers import Answer, Answers
from starbattle3d.session.edit.open_draft import OpenDraft
from starbattle3d.session.edit.requests import ListChoices, ListFacts, shared_settings
from starbattle3d.session.edit.screen import FieldState, SelectionState, TabButton, TabState
from starbattle3d.support.bits import members


class Tabs:
    def __init__(self, draft: OpenDraft, answers: Answers) -> None:
        self._draft, self._answers = draft, answers
        self._editor, design = draft.editing.editor_spec, draft.editing.design
        pages = self._editor.pages
        self.number = 0
        self._tools = [page.first_tool(design) for page in pages]
        self._settings = [one for page in pages for one in page.settings]
        self._settings += shared_settings(self._editor)
        self._facts: Answer[tuple[str, str]] = answers["facts"]
        self._filtered: dict[str, tuple[object, object, Sequence[Choice]]] = {}
        """For each setting: the choices found, the values that filtered them, and the result."""

    @property
    def tab(self) -> Tab:
        return self._editor.pages[self.number]

    @property
    def tool(self) -> Tool:
        return self._tools[self.number]

    def take(self, tool: Tool) -> None:
        """A tool that is on another tab opens that tab."""
        if tool not in self.tab.tools:
            self.number = next(n for n, page in enumerate(self._editor.pages) if tool in page.tools)
        self._tools[self.number] = tool

    def setting(self, name: str) -> ToolSetting:
        return next(one for one in (*self.tab.settings, *self._settings) if one.name == name)

    def buttons(self, place: str) -> tuple[TabButton, ...]:
        return tuple(
            TabButton(number, page.title, page.icon, number == self.number)
            for number, page in enumerate(self._editor.pages)
            if page.place == place
        )

    @property
    def selection(self) -> SelectionState | None:
        cells, controls = self._draft.editing.design.selection, self.tab.beside_selection
        if not (cells and controls) or self._draft.proposal:
            return None
        return SelectionState(tuple(members(cells)), controls)

    def state(self, board_may_change: bool) -> TabState:
        design, facts = self._draft.editing.design, self._facts
        puzzle = design.puzzle
        controls = tuple(
            item
            for item in self.tab.items
            if isinstance(item, Tool) or item.tool in ("", self.tool.id)
        )
        in_view = *controls, *self._editor.always, *self.tab.beside_selection
        settings = {item.name: item for item in in_view if isinstance(item, ToolSetting)}
        # A search for choices that are out of view stops, but one that has ended is kept.
        for setting in self._settings:
            if setting.name not in settings and self._choices_of(setting).busy:
                self._choices_of(setting).drop()
        rows: tuple[tuple[str, str], ...] = ()
        if self.tab.facts:
            facts.ask(ListFacts(design, self.number), (puzzle, self.number), len(puzzle.board))
            rows = facts.values
            if facts.failure or not rows:
                rows += (("", facts.failure or "Checking…"),)
        else:
            facts.drop()
        fields = {name: self._field(setting) for name, setting in settings.items()}
        recipe = None if board_may_change else puzzle.board.recipe
        return TabState(self.number, self.tool.id, self.tool.help, controls, fields, rows, recipe)

    def _choices_of(self, setting: ToolSetting) -> Answer[Sequence[Choice]]:
        return self._answers[f"choices:{setting.name}"]

    def _field(self, setting: ToolSetting) -> FieldState:
        draft, listing = self._draft, setting.listing
        design, value = draft.editing.design, draft.value_of(setting)
        if not setting.choices:
            return FieldState(value)
        others = (one for page in self._editor.pages for one in page.settings if not one.listing)
        written = [other.read(design) for other in others if other.read]
        question = design.puzzle.game, design.puzzle.board, written
        answer = self._choices_of(setting)
        answer.ask(
            ListChoices(design, self.number, setting.name),
            (question, listing and listing.depends_on(design)),
        )
        if (found := answer.latest) is None:
            return FieldState(value, note=answer.failure)
        kept = self._kept(setting, found)
        row = next((row for row, choice in enumerate(kept) if choice.value == value), -1)
        if row < 0 and kept and not setting.write:
            row, value = 0, kept[0].value
            draft.fall_back(setting, value)
        note = (listing.if_filtered if found else listing.if_empty) if listing and not kept else ""
        return FieldState(value, kept, row, len(found), note)

    def _kept(self, setting: ToolSetting, found: Sequence[Choice]) -> Sequence[Choice]:
        if not setting.listing:
            return found
        values = self._draft.values
        old_found, old_values, kept = self._filtered.get(setting.name, (None, None, ()))
        if old_found is not found or old_values is not values:
            passing = tuple(one for one in found if setting.listing.keeps(one, values))
            kept = kept if passing == kept else passing
            self._filtered[setting.name] = found, values, kept
        return kept
