"""Nothing is lost when the process dies, the disk fails, or two windows are open."""

import errno
import itertools
import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from starbattle3d.editor.spec import Design
from starbattle3d.formats import files, load_file
from starbattle3d.formats.text.squares import grid_star_battle
from starbattle3d.formats.text.writing import write_text
from starbattle3d.session.edit.editing import Editing
from starbattle3d.session.options import Options
from starbattle3d.session.storage.autosave import Autosaver
from starbattle3d.session.storage.store import Store
from tests.support import ROOT, SMALL_TEXT, read_one, run_program

PUZZLE = read_one(SMALL_TEXT)


def saved(store, *cells):
    play = store.resume(PUZZLE)
    for cell in cells:
        play.click(cell, "primary")
    # The clock is saved too, so a running one would make the next save of this play a change.
    play.set_present(False)
    store.save(play)
    store.save_draft(Editing(Design(PUZZLE, play.position.placed), "draft"))
    store.flush()
    return play


def on_disk(home):
    store = Store(home, pytest.fail)
    return store.last_played().position.placed, store.last_draft().design.target


@pytest.mark.parametrize("moment", ["fsync", "replace"])
def test_a_kill_in_the_middle_of_a_save(home, moment):
    saved(Store(home, pytest.fail), 1)
    code = f"""
from pathlib import Path
from tests.session.storage.test_faults import *
os.{moment} = lambda *_: os.kill(os.getpid(), signal.SIGKILL)
saved(Store(Path({str(home)!r}), print), 9)
"""
    assert run_program(python=("-c", code)).returncode == -signal.SIGKILL
    assert on_disk(home) == (2, 2)


@pytest.mark.parametrize(
    ("call", "number"), [("os.fsync", errno.ENOSPC), ("pathlib.Path.mkdir", errno.EROFS)]
)
def test_a_full_disk_or_a_read_only_folder(home, monkeypatch, call, number):
    def refuse(*_, **__):
        raise OSError(number, os.strerror(number))

    reports = []
    store = Store(home, reports.append)
    saved(store, 1)
    with monkeypatch.context() as broken:
        broken.setattr(call, refuse)
        saved(store, 9)
        assert on_disk(home) == (2, 2)
    assert [os.strerror(number) in report for report in reports] == [True]
    store.flush()
    assert on_disk(home) == (2 | 1 << 9,) * 2


@pytest.mark.parametrize("error", [MemoryError(), RecursionError("deep"), ValueError("odd")])
def test_saving_survives_any_error_and_says_so(home, monkeypatch, error):
    def refuse(*_):
        raise error

    reports = []
    store = Store(home, reports.append)
    with monkeypatch.context() as broken:
        broken.setattr("os.fsync", refuse)
        saved(store, 1)
        assert not store.flush()
    saved(store, 9)
    assert on_disk(home) == (2 | 1 << 9,) * 2
    assert ["not being saved" in report for report in reports] == [True, False]


def test_a_record_that_can_never_be_saved_holds_up_no_other(home):
    reports = []

    def report_and_fail(text):
        reports.append(text)
        raise RuntimeError("the window is gone")

    writer = Autosaver(report_and_fail)
    writer.save(home / "bad.json", {"title": "caf\udce9"})
    for number in range(3):
        writer.save(home / "good.json", [number])
        assert not writer.flush()
        assert json.loads((home / "good.json").read_text()) == [number]
    assert ["bad.json" in report for report in reports] == [True]


def test_two_windows_on_one_puzzle_and_one_draft(home):
    one, other = Store(home, pytest.fail), Store(home, pytest.fail)
    plays = one.resume(PUZZLE), other.resume(PUZZLE)
    for store, play, cell in (one, plays[0], 1), (other, plays[1], 23), (one, plays[0], 9):
        play.click(cell, "primary")
        store.save(play)
        store.save_draft(Editing(Design(PUZZLE, play.position.placed), "draft"))
        store.flush()
    later = Store(home, pytest.fail)
    play = later.last_played()
    assert play.position == plays[0].position
    assert [other_play.position for other_play in play.other_plays.values()] == [plays[1].position]
    assert {later.draft(d.name).design.target for d in later.drafts()} >= {
        p.position.placed for p in plays
    }


def test_an_idle_window_does_not_undo_another_s_work(home):
    idle = Store(home, pytest.fail)
    play = saved(idle, 1)
    busy = Store(home, pytest.fail)
    saved(busy, 9)
    busy.set_options(Options(one_button=True))
    busy.flush()
    idle.save(play)
    idle.save_draft(Editing(Design(PUZZLE), "another"))
    idle.flush()
    later = Store(home, pytest.fail)
    assert (later.last_played().position.placed, later.options.one_button) == (
        2 | 1 << 9,
        True,
    )


def test_renaming_waits_for_a_file_that_windows_holds_open(home, monkeypatch):
    def refusing_at_first(rename):
        answers = itertools.cycle([False, True])

        def attempt(source, target):
            if not next(answers):
                raise PermissionError(errno.EACCES, "Access is denied")
            return rename(source, target)

        return attempt

    reports = []
    store = Store(home, reports.append)
    saved(store, 1)
    monkeypatch.setattr(files, "_WINDOWS", True)
    monkeypatch.setattr(files, "_PAUSE_SECONDS", 0)
    for name in "rename", "replace":
        monkeypatch.setattr(Path, name, refusing_at_first(getattr(Path, name)))
    (item,) = [item for item in store.my_puzzles() if item.is_draft]
    store.remove(item)
    assert store.draft("draft") is None
    store.bring_back(item)
    assert (store.draft("draft").design.target, reports) == (2, [])
    (home / "drafts" / "draft.json").write_text("{")
    assert store.draft("draft") is None
    assert len(list(home.glob("drafts/draft.json.damaged-*"))) == 1


def start(*arguments):
    command = [sys.executable, "-m", "starbattle3d", *map(str, arguments)]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    return subprocess.Popen(
        command,
        cwd=ROOT,
        text=True,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        **pipes,
    )


@pytest.mark.parametrize("jobs", [1, 2])
def test_ctrl_c_keeps_the_finished_puzzles(tmp_path, jobs):
    with start(
        "generate",
        "star-battle",
        "--geometry",
        "square-10",
        "--count",
        10**6,
        "--jobs",
        jobs,
        "--json",
        "-o",
        tmp_path / "made",
    ) as program:
        files = [json.loads(program.stdout.readline())["file"] for _ in range(6)]
        os.killpg(program.pid, signal.SIGINT)
        assert (program.communicate(timeout=60)[1], program.returncode) == ("", 130)
    assert set(files) <= set(map(str, (tmp_path / "made").iterdir()))
    assert all(next(load_file(path)).puzzle() for path in (tmp_path / "made").iterdir())


def test_ctrl_c_stops_a_search_that_would_never_end():
    # 36 regions want more stars than 30 rows hold, which a solver is slow to see.
    labels = [r // 5 * 6 + c // 5 for r in range(30) for c in range(30)]
    link = write_text(grid_star_battle(30, labels, 3), "puzzlink")
    with start("solve", SMALL_TEXT, link, "--timeout", 3600, "--json") as program:
        program.stdout.readline()
        time.sleep(0.5)
        program.send_signal(signal.SIGINT)
        warning = "the regions cannot be right: the grid needs 30, and it has 36"
        errors = program.communicate(timeout=60)[1]
        assert (errors, program.returncode) == (f"starbattle3d: warning: {warning}\n", 130)


def test_a_closed_pipe_is_quiet():
    with start("list", "--json") as program:
        program.stdout.readline()
        program.stdout.close()
        assert (program.stderr.read(), program.wait(60)) == ("", 0)
