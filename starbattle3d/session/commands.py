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


COMMANDS = {
    "new_puzzle": Command("Ne&w puzzle…", "Ctrl+N", "new", "New"),
    "new_draft": Command("&New draft", icon="new"),
    "drafts": Command("&Drafts…", "L", "library", "Drafts"),
    "duplicate_draft": Command("D&uplicate this draft", "Ctrl+D"),
    "snapshots": Command("Snaps&hots…", "Ctrl+T", "snapshot", "Snapshots"),
    "solve_path": Command("Solve &path", "H", "hint", checkable=True, repeats=False),
    "discard_draft": Command("Discard this draft"),
    "open": Command("&Open…", "Ctrl+O", "open"),
    "paste": Command("&Paste puzzle", "Ctrl+V"),
    "save": Command("&Save puzzle as…", "Ctrl+S", "save", "Save"),
    "save_design": Command("Save desi&gn…", "Ctrl+Shift+S"),
    "save_page": Command("Save as we&b page…", "", "web", "Web page"),
    "export": Command("&Export and Print…", "Ctrl+P", "print"),
    "quit": Command("&Quit", "Ctrl+Q"),
    "library": Command("&Library", "L", "library", checkable=True),
    "random": Command("&Random puzzle", "Shift+N", "random", "Random"),
    "next": Command("&Next puzzle", "N", "next", "Next"),
    "go_to": Command("&Go to number", "Ctrl+G"),
    "daily": Command("Puzzle of the &day", "Ctrl+D", "daily", "Today"),
    "record": Command("Your re&cord", "Ctrl+R", "record", "Record"),
    "course": Command("&Course", "F2"),
    "edit": Command("&Edit this puzzle", "Ctrl+E", "edit", "Edit"),
    "undo": Command("&Undo", "Ctrl+Z U", "undo", when="can_undo"),
    "redo": Command("&Redo", "Ctrl+Shift+Z Ctrl+Y", "redo", when="can_redo"),
    "restart": Command("Re&start"),
    "hint": Command("&Hint", "H", "hint", repeats=False),
    "check": Command("&Am I right so far?", "C", "check", "Check"),
    "replay": Command("Re&play the solve"),
    "solution": Command("Show s&olution", "", "solution", "Solution"),
    "tool:pieces": Command("&Pieces and marks", "Q", "star", "Play", checkable=True),
    "tool:colour": Command("&Colour cells", "K", "colour", "Colour", checkable=True, repeats=False),
    "tool:dot": Command("&Dot a side or corner", "J", "dot", "Dot", checkable=True, repeats=False),
    "tool:group": Command("&Group cells", "G", "group", "Group", checkable=True, repeats=False),
    "tool:pin": Command("P&in lines and regions", "P", "pin", "Pin", checkable=True, repeats=False),
    "unpin": Command("&Unpin all", "Shift+P", "unpin", "Unpin", when="pinned"),
    "hint_groups": Command(
        "Note the &hint's groups",
        "Shift+H",
        "group",
        "Note the hint's groups",
        when="hint_has_groups",
    ),
    "clear_notes": Command("Clear &all notes"),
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
    "previous_page": Command("Back", ",", when="explaining"),
    "next_page": Command("Next", ".", when="explaining"),
    "escape": Command("Close", "Esc"),
    "click": Command("Click at the cursor", "Space", repeats=False),
    "right_click": Command("Right click at the cursor", "X", repeats=False),
    "middle_click": Command("Middle click at the cursor", "Del Backspace", repeats=False),
    "test_play": Command("&Test play", "Ctrl+E", "play"),
    "leave_editor": Command("&Leave the editor", "Ctrl+W", "leave"),
    "board": Command("&Board", "R", "regions", checkable=True),
    "errors": Command("&Errors", "E", "errors", checkable=True),
    "zoom_in": Command("Zoom &in", "+ ="),
    "zoom_out": Command("Zoom o&ut", "-"),
    "reset_view": Command("Reset &view", "Home 0", "home"),
    "unfold": Command("Un&fold", "F", "net", checkable=True, repeats=False),
    "both_views": Command("Solid &and net", "B", "both", checkable=True, repeats=False),
    "reopen": Command("Open the &net here", "O", repeats=False),
    "sphere": Command("Round into a &sphere", "Shift+F", checkable=True, repeats=False),
    "options": Command("&Options", "V", "options", checkable=True),
    "how_to_play": Command("&How to play", "F1 ?"),
    "about": Command("&About"),
}
