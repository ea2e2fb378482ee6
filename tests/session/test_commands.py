from collections import Counter

import pytest

from starbattle3d.editor.registry import editor_for
from starbattle3d.editor.spec import ToolSetting
from starbattle3d.games import games
from starbattle3d.session.commands import COMMANDS, EDITOR_COMMANDS, PLAY_COMMANDS, SHARED_COMMANDS


def test_the_table_and_the_editors_have_the_same_tools_and_actions():
    used = set()
    for game in games():
        editor = editor_for(game)
        items = [item for tab in editor.pages for item in tab.items]
        by_id = editor.tools | editor.actions
        for item in items:
            if isinstance(item, ToolSetting):
                assert item.tool in ("", *editor.tools)
            else:
                assert by_id[item.id] is item
        used |= by_id.keys()
    assert used == {name for name in EDITOR_COMMANDS if name.startswith("design:")}


def test_each_command_is_declared_once():
    assert len(COMMANDS) == len(SHARED_COMMANDS) + len(PLAY_COMMANDS) + len(EDITOR_COMMANDS)


def commands_of_editor(game):
    own = editor_for(game).tools | editor_for(game).actions
    return {n: c for n, c in EDITOR_COMMANDS.items() if n in own or not n.startswith("design:")}


@pytest.mark.parametrize("own", [PLAY_COMMANDS, *map(commands_of_editor, games())])
def test_commands_that_can_be_given_together_share_no_key(own):
    commands = (SHARED_COMMANDS | own).values()
    keys = Counter(key for command in commands for key in command.keys.split())
    assert [key for key, count in keys.items() if count > 1] == []
