"""Every command, by id: its label, its keys, its icon and when it can be given.

The window makes its menus from this table, and the web page receives it as data.
"""

from typing import NamedTuple


class Command(NamedTuple):
    label: str
    """The text in the menu, with `&` before the letter that selects it."""
    keys: str = ""
    """The shortcuts, separated by spaces. The first is the one that is shown."""
    icon: str = ""
    short_label: str = ""
    """The text on the toolbar, if it differs from the label."""
    checkable: bool = False
    repeats: bool = True
    """Whether holding the key down runs the command again."""
    when: str = ""
    """The condition under which it can be given. A controller's reply lists those that hold."""


SHARED_COMMANDS = {
    "open": Command("&Open…", "Ctrl+O", "open", "Open"),
    "paste": Command("&Paste puzzle", "Ctrl+V"),
    "save": Command("&Save puzzle as…", "Ctrl+S", "save", "Save"),
    "save_page": Command("Save as we&b page…", "", "web", "Web page"),
    "export": Command("&Export and Print…", "Ctrl+P", "print"),
    "book": Command("Make a boo&k…"),
    "quit": Command("&Quit", "Ctrl+Q"),
    "undo": Command("&Undo", "Ctrl+Z U", "undo", when="can_undo"),
    "redo": Command("&Redo", "Ctrl+Shift+Z Ctrl+Y", "redo", when="can_redo"),
    "tool:pieces": Command("&Pieces and marks", "Q", "star", "Play", checkable=True),
    "tool:colour": Command("&Colour cells", "K", "colour", "Colour", checkable=True, repeats=False),
    "tool:dot": Command("&Dot a side or corner", "J", "dot", "Dot", checkable=True, repeats=False),
    "tool:group": Command("&Group cells", "G", "group", "Group", checkable=True, repeats=False),
    "tool:pin": Command("P&in lines and regions", "P", "pin", "Pin", checkable=True, repeats=False),
    "unpin": Command("&Unpin all", "Shift+P", "unpin", "Unpin", when="pinned"),
    "clear_notes": Command("Clear &all notes"),
    "previous_page": Command("Back", ",", when="explaining"),
    "next_page": Command("Next", ".", when="explaining"),
    "escape": Command("Close", "Esc"),
    "zoom_in": Command("Zoom &in", "+ ="),
    "zoom_out": Command("Zoom o&ut", "-"),
    "reset_view": Command("Reset &view", "Home 0", "home"),
    "next_view": Command("Next vie&w", "", "view", "View", repeats=False),
    "unfold": Command("Un&fold", "F", "net", checkable=True, repeats=False),
    "both_views": Command("Solid &and net", "B", "both", checkable=True, repeats=False),
    "reopen": Command("Open the &net here", "O", repeats=False),
    "sphere": Command("Round into a &sphere", "Shift+F", checkable=True, repeats=False),
}
PLAY_COMMANDS = {
    "home": Command("&Home", "Alt+Home", "house"),
    "notes": Command("&Notes", "", "edit", checkable=True),
    "menu": Command("Menu", "F10", "menu"),
    "new_puzzle": Command("Ne&w puzzle…", "Ctrl+N", "new", "New"),
    "library": Command("&Library", "L", "library"),
    "random": Command("&Random puzzle", "Shift+N", "random", "Random"),
    "next": Command("&Next puzzle", "N", "next", "Next"),
    "go_to": Command("&Go to number", "Ctrl+G"),
    "tour": Command("The &Tour"),
    "daily": Command("Puzzle of the &day", "Ctrl+D", "daily", "Today"),
    "record": Command("Your re&cord", "Ctrl+R", "record", "Record"),
    "course": Command("&Course", "F2"),
    "edit": Command("&Edit this puzzle", "Ctrl+E", "edit", "Edit"),
    "design": Command("De&sign a puzzle", "", "colour", "Design"),
    "restart": Command("Re&start"),
    "hint": Command("&Hint", "H", "hint", repeats=False),
    "check": Command("&Am I right so far?", "C", "check", "Check"),
    "replay": Command("Re&play the solve"),
    "solution": Command("Show s&olution", "", "solution", "Solution"),
    "hint_groups": Command(
        "Note the &hint's groups",
        "Shift+H",
        "group",
        "Note the hint's groups",
        when="hint_has_groups",
    ),
    "begin_trial": Command("Begin a &trial", "T", "trial", "Trial", repeats=False, when="playable"),
    "keep_trial": Command(
        "&Keep the trial", "Return Enter", "check", "Keep", repeats=False, when="in_trial"
    ),
    "discard_trial": Command(
        "Di&scard the trial", "Shift+T", "discard", "Discard", repeats=False, when="in_trial"
    ),
    "refute_trial": Command(
        "Discard it, and &rule out its first piece",
        "Shift+X",
        "cross",
        "Rule out",
        repeats=False,
        when="trial_has_piece",
    ),
    "click": Command("Click at the cursor", "Space", repeats=False),
    "right_click": Command("Right click at the cursor", "X", repeats=False),
    "middle_click": Command("Middle click at the cursor", "Del Backspace", repeats=False),
    "board": Command("&Board", "R", "regions", checkable=True),
    "errors": Command("&Errors", "E", "errors", checkable=True),
    "options": Command("&Options", "V", "options", checkable=True),
    "how_to_play": Command("&How to play", "F1 ?"),
    "keys": Command("&Rules and keys", checkable=True),
    "about": Command("&About"),
}
_TOOLS_AND_ACTIONS = {
    "design:finish_for_me": Command("Finish for me"),
    "design:harder": Command("Harder"),
    "design:easier": Command("Easier"),
    "design:walls": Command("Walls", "D"),
    "design:numbers": Command("Numbers"),
    "design:remove_cells": Command("Remove cells"),
    "design:block_cells": Command("Block cells"),
    "design:choose_line": Command("Choose line"),
    "design:add_line": Command("Add line"),
    "design:redraw_line": Command("Redraw line"),
    "design:delete_line": Command("Delete line"),
    "design:cubes": Command("Cubes"),
    "design:drop_short_lines": Command("Drop short lines"),
    "design:add_cells": Command("Add cells"),
    "design:merge_cells": Command("Merge cells"),
    "design:split_cells": Command("Split cells"),
    "design:lock": Command("Lock"),
    "design:remove_spare_clues": Command("Remove spare clues"),
    "design:clear": Command("Clear"),
    "design:target": Command("Target", "S"),
    "design:complete_the_target": Command("Complete the target"),
    "design:fit_clues_to_target": Command("Fit clues to target"),
    "design:clear_the_target": Command("Clear the target"),
    "design:moons": Command("Moons", "D"),
    "design:stars": Command("Stars", "S"),
    "design:symmetry_method": Command("Symmetry method"),
    "design:let_the_solver_complete": Command("Let the solver complete"),
    "design:clear_the_stars": Command("Clear the stars"),
    "design:seed_crystals": Command("Seed crystals"),
    "design:adjust_until_unique": Command("Adjust until unique"),
    "design:grow": Command("Grow"),
    "design:grow_a_step": Command("Grow a step"),
    "design:grow_to_the_end": Command("Grow to the end"),
    "design:block_or_free": Command("Block or free"),
    "design:block_until_unique": Command("Block until unique"),
    "design:remove_the_regions": Command("Remove the regions"),
    "design:enlarge_until_it_works": Command("Enlarge until it works"),
    "design:inspect": Command("Inspect"),
    "design:set_its_number": Command("Set its number"),
    "design:use_the_usual_number": Command("Use the usual number"),
    "design:stamp": Command("Stamp", "M"),
    "design:grouping": Command("Grouping"),
    "design:leap": Command("Leap"),
    "design:knights_method": Command("Knight's method"),
    "design:make_them_at_most": Command("Make them “at most”"),
    "design:number_from_target": Command("Number from target"),
    "design:remove_numbers": Command("Remove numbers"),
    "design:move": Command("Move"),
    "design:copy": Command("Copy"),
    "design:turn": Command("Turn"),
    "design:mirror": Command("Mirror"),
    "design:draw": Command("Draw", "D"),
    "design:borders": Command("Borders", "R"),
    "design:select": Command("Select", "V"),
    "design:erase": Command("Erase", "E"),
    "design:fill": Command("Fill"),
    "design:merge": Command("Merge"),
    "design:split": Command("Split"),
    "design:colour": Command("Colour"),
}
EDITOR_COMMANDS = {
    "new_draft": Command("&New draft", icon="new"),
    "drafts": Command("&Drafts…", "L", "library", "Drafts"),
    "duplicate_draft": Command("D&uplicate this draft", "Ctrl+D"),
    "snapshots": Command("Snaps&hots…", "Ctrl+T", "snapshot", "Snapshots"),
    "solve_path": Command("Solve &path", "H", "hint", checkable=True, repeats=False),
    "discard_draft": Command("Discard this draft"),
    "save_design": Command("Save desi&gn…", "Ctrl+Shift+S", when="draft_shown"),
    "test_play": Command("&Test play", "Ctrl+E", "play", when="draft_shown"),
    "leave_editor": Command("&Leave the editor", "Ctrl+W", "leave"),
    "show_solution": Command("Show solution", checkable=True),
    "show_deductions": Command("Show deductions", checkable=True),
    "shade_steps": Command("Shade by step", checkable=True),
    "ask_why": Command("Ask why", checkable=True),
    # The condition of a tool or an action is its own id, which holds if the game's editor has it.
    **{name: command._replace(when=name) for name, command in _TOOLS_AND_ACTIONS.items()},
}
COMMANDS = SHARED_COMMANDS | PLAY_COMMANDS | EDITOR_COMMANDS
