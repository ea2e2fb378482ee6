"""The program in a process of its own, with input from the X server."""

import os
import shutil
import signal
import subprocess
import sys
import time

import numpy as np
import pytest
from PIL import ImageGrab

from starbattle3d.drawing import palette
from starbattle3d.session.storage.store import Store
from starbattle3d.solving import Position
from starbattle3d.support.bits import mask_of
from tests.support import ROOT, SMALL_LINK, run_program, start_xvfb


def eventually(probe):
    deadline = time.monotonic() + 90
    while not (result := probe()):
        assert time.monotonic() < deadline
        time.sleep(0.1)
    return result


def board_on_screen(display):
    """Its left, top and side, found from the long dark rim."""
    ink = (np.array(ImageGrab.grab(xdisplay=display).convert("RGB")) == palette.INK).all(axis=-1)
    columns, rows = (
        np.flatnonzero(ink.sum(axis) > 0.8 * max(ink.sum(axis).max(), 400)) for axis in (0, 1)
    )
    return len(columns) > 0 and (columns[0], rows[0], columns[-1] - columns[0])


@pytest.mark.parametrize(("scale", "ending"), [(2, signal.SIGKILL), (1, signal.SIGINT)])
def test_clicks_land_at_any_scale_and_survive_the_end_of_the_process(home, scale, ending):
    if not shutil.which("xdotool"):
        pytest.skip("xdotool is not installed")
    display = start_xvfb(size=f"{1300 * scale}x{800 * scale}")
    env = os.environ | {"DISPLAY": display, "QT_SCALE_FACTOR": str(scale), "QT_QPA_PLATFORM": "xcb"}
    command = [sys.executable, "-m", "starbattle3d", "play", SMALL_LINK]
    expected = Position(mask_of([0, 13, 21]), mask_of([4, 24]))

    def saved():
        play = Store(home, pytest.fail).last_played()
        return play and play.position

    with subprocess.Popen(command, env=env, cwd=ROOT, stderr=subprocess.PIPE, text=True) as program:
        try:
            left, top, side = eventually(lambda: board_on_screen(display))
            for cell, button in (0, 1), (13, 1), (4, 3), (21, 1), (24, 3):
                # Near a corner, where a small error would pick another cell.
                x, y = left + side * (cell % 5 + 0.85) / 5, top + side * (cell // 5 + 0.15) / 5
                click = ["xdotool", "mousemove", str(int(x)), str(int(y)), "click", str(button)]
                subprocess.run(click, env=env, check=True)
            eventually(lambda: saved() == expected)
            program.send_signal(ending)
            errors = program.communicate(timeout=60)[1]
        finally:
            program.kill()
    assert "Traceback" not in errors
    assert program.returncode == (0 if ending == signal.SIGINT else -ending)
    assert saved() == expected


def test_a_draft_survives_a_kill(home):
    if not shutil.which("xdotool"):
        pytest.skip("xdotool is not installed")
    display = start_xvfb(size="1300x800")
    env = os.environ | {"DISPLAY": display, "QT_QPA_PLATFORM": "xcb"}
    command = [sys.executable, "-m", "starbattle3d", "edit", "--geometry", "square:size=5"]
    with subprocess.Popen(command, env=env, cwd=ROOT, stderr=subprocess.PIPE, text=True) as program:
        try:
            left, top, side = eventually(lambda: board_on_screen(display))
            middle = str(left + side // 2), str(top + side // 2)
            subprocess.run(["xdotool", "mousemove", *middle, "click", "1"], env=env, check=True)
            eventually(lambda: Store(home, pytest.fail).last_draft())
        finally:
            program.kill()
        assert "Traceback" not in program.communicate(timeout=60)[1]
    assert Store(home, pytest.fail).last_draft().design.puzzle.regions == ((12,),)


def test_the_first_frame_does_not_wait_for_the_editor():
    code = (
        "import sys, starbattle3d.cli.viewing, starbattle3d.viewer.application; print(*sys.modules)"
    )
    imported = set(run_program(python=("-c", code)).stdout.split())
    assert "starbattle3d.viewer.window" in imported
    late = "editor", "exporting", "meshes", "session.edit", "viewer.editor"
    assert imported & {f"starbattle3d.{name}" for name in late} == set()
