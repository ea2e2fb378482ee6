"""In CI nothing may be skipped, except for want of the whole corpus."""

import shutil

import pytest

from tests.support import ROOT, run_program

TESTS = """
import pytest
from tests.support import corpus

def test_published():
    corpus("puzzles.txt")

def test_idle():
    pytest.skip("no reason")
"""


@pytest.mark.parametrize("has_corpus", [False, True])
def test_only_a_missing_corpus_excuses_a_test(tmp_path, has_corpus):
    tests = tmp_path / "checkout" / "tests"
    tests.mkdir(parents=True)
    for name in "conftest.py", "support.py":
        shutil.copy(ROOT / "tests" / name, tests)
    (tests / "__init__.py").touch()
    (tests / "test_it.py").write_text(TESTS)
    if has_corpus:
        (tmp_path / "shared" / "corpus").mkdir(parents=True)
    env = {"CI": "true", "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
    report = run_program(tests, python=("-m", "pytest", "-q"), env=env).stdout
    assert ("2 failed" if has_corpus else "1 failed, 1 skipped") in report
    assert ("test_published" in report.partition("Left out")[2]) != has_corpus
