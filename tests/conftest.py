import gc
import os
import sys

import pytest
from hypothesis import HealthCheck, Phase, settings

from tests.support import CORPUS, NO_CORPUS, run_program, sample_seed, start_xvfb

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
    # Boards drawn from a random source do not shrink; trying takes minutes.
    phases=[Phase.explicit, Phase.generate],
)
settings.load_profile("seeded")


def pytest_configure():
    """The seed is settled before any worker starts."""
    sample_seed()


def pytest_report_header():
    if os.environ.get("ALL_CASES"):
        return "Every slow case is run."
    return f"To repeat this sample of the slow cases, set SAMPLE_SEED={sample_seed()}"


def pytest_collection_finish():
    """Otherwise each collection of garbage scans all of Qt and VTK."""
    gc.freeze()


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the user's own progress."""
    monkeypatch.setenv("STARBATTLE3D_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture(scope="session")
def engine_site(tmp_path_factory):
    """The folder of a site with the engine and two puzzles. Tests share it, so none may change it.

    The first run on a machine fetches the engine's packages into the user's cache.
    """
    folder = tmp_path_factory.mktemp("engine") / "site"
    home = {"STARBATTLE3D_HOME": str(folder.with_name("home"))}
    done = run_program("site", "square-6-001", "cube-4-001", "--engine", "-o", folder, env=home)
    assert done.returncode == 0, done.stderr
    return folder


@pytest.fixture(scope="session")
def qapp_args():
    if sys.platform == "linux":
        os.environ["DISPLAY"] = start_xvfb()
        os.environ["QT_QPA_PLATFORM"] = "xcb"
    return ["starbattle3d", "-style", "Fusion"]


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("CI") and not _lacks_the_corpus(report):
        report.outcome, report.longrepr = (
            "failed",
            f"nothing may be skipped in CI: {report.longrepr}",
        )
    return report


def _lacks_the_corpus(report):
    return not CORPUS.exists() and NO_CORPUS in str(report.longrepr)


def pytest_terminal_summary(terminalreporter):
    if left_out := list(filter(_lacks_the_corpus, terminalreporter.stats.get("skipped", []))):
        terminalreporter.section(f"Left out, because {NO_CORPUS}")
        for report in left_out:
            terminalreporter.line(report.nodeid)
    terminalreporter.line(pytest_report_header())
