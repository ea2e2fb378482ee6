"""The sample of the slow cases follows the commit, and can be repeated."""

import re
import shutil
import subprocess

from tests import support
from tests.support import ROOT, run_program, sample_seed, some_of

TESTS = """
import pytest
from tests.support import some_of

@pytest.mark.parametrize("case", some_of(range(2000), 1000))
def test_slow(case):
    pass
"""


def test_every_case_has_its_turn_and_no_sample_is_empty(monkeypatch):
    monkeypatch.delenv("ALL_CASES", raising=False)
    samples = set()
    for seed in range(40):
        monkeypatch.setenv("SAMPLE_SEED", str(seed))
        samples.add(tuple(some_of(range(7), 3)))
        assert len(some_of("ab", 10)) == 1
    assert samples == {(0, 3, 6), (1, 4), (2, 5)}
    monkeypatch.setenv("ALL_CASES", "1")
    assert some_of(range(4), 3) == [0, 1, 2, 3]


def test_the_seed_changes_with_the_source_or_the_commit(tmp_path, monkeypatch):
    def seed():
        monkeypatch.delenv("SAMPLE_SEED")
        return sample_seed()

    def git(*arguments):
        command = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.org", *arguments]
        return subprocess.check_output(command, cwd=tmp_path, text=True)

    monkeypatch.setattr(support, "ROOT", tmp_path)
    (tmp_path / "starbattle3d").mkdir()
    before = seed()
    (tmp_path / "starbattle3d" / "new.py").write_text("pass")
    assert before != seed() == seed()
    if shutil.which("git"):
        git("init", "--quiet")
        git("commit", "--allow-empty", "--no-gpg-sign", "-m", "Begin")
        assert seed() == git("rev-parse", "HEAD")[:8]


def test_the_printed_seed_repeats_the_sample(tmp_path):
    def run(seed):
        env = {"SAMPLE_SEED": seed, "ALL_CASES": None, "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
        report = run_program(tests, python=("-m", "pytest", "-v"), env=env).stdout
        return re.findall(r"SAMPLE_SEED=(\w+)", report), re.findall(r"test_slow\[\d+\]", report)

    tests = tmp_path / "tests"
    tests.mkdir()
    for name in "conftest.py", "support.py":
        shutil.copy(ROOT / "tests" / name, tests)
    (tests / "__init__.py").touch()
    (tests / "test_it.py").write_text(TESTS)
    (in_header, in_summary), cases = run(None)
    assert len(cases) == 2
    (tests / "later_change.py").write_text("pass")
    assert run(in_summary) == ([in_header] * 2, cases)
