"""The completion script, in a real bash."""

import subprocess

import pytest

from starbattle3d.cli import main

COMPLETE = """
source completion.bash
COMP_WORDS=(starbattle3d "$@"); COMP_CWORD=$#
COMP_LINE="${COMP_WORDS[*]}"; COMP_POINT=${#COMP_LINE}
$(complete -p starbattle3d | sed 's/.*-F \\([^ ]*\\).*/\\1/')
printf '%s\\n' "${COMPREPLY[@]}"
"""


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("so", ["solve"]),
        ("solve wee", ["week.txt"]),
        ("solve week.txt wee", ["week.txt"]),
        ("play wee", ["week.txt"]),
        ("export week.txt --flo", ["--flood-fill"]),
        ("export week.txt -o wee", ["week.txt"]),
        ("generate akari --geometry wee", ["week.txt"]),
        ("convert week.txt --to pe", ["penpa"]),
    ],
)
def test_bash_completes(tmp_path, capsys, typed, offered):
    assert main(["completion", "bash"]) == 0
    (tmp_path / "completion.bash").write_text(capsys.readouterr().out)
    (tmp_path / "week.txt").touch()
    command = ["bash", "-c", COMPLETE, "bash", *typed.split()]
    result = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=True)
    assert result.stdout.split() == offered
