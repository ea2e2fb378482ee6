"""Checks the computer before Qt and VTK load, because they abort without a useful message."""

import ctypes
import importlib.util
import os
import subprocess
import sys
from pathlib import Path

from starbattle3d.errors import SetupError
from starbattle3d.support import system_libraries

NO_OPENGL = (
    "OpenGL 3.2 is not available. Update the graphics driver; on Debian or Ubuntu, "
    "`sudo apt-get install libgl1-mesa-dri libglx-mesa0 libegl-mesa0` gives a software one"
)
_PLUGIN_PATHS = "QT_PLUGIN_PATH", "QT_QPA_PLATFORM_PLUGIN_PATH"
_TRIAL = """
import os, sys
from PySide6.QtCore import QtMsgType, qInstallMessageHandler
from PySide6.QtGui import QGuiApplication

def tell(kind, context, message):
    print(message.splitlines()[0], file=sys.stderr, flush=True)
    if kind == QtMsgType.QtFatalMsg:
        os._exit(1)

qInstallMessageHandler(tell)
QGuiApplication([])
os._exit(0)
"""


def prepare_for_window() -> None:
    _require(system_libraries.FOR_THE_WINDOW)
    os.environ["QT_API"] = "pyside6"
    if sys.platform != "linux":
        return
    suspects = list(filter(os.environ.get, ("QT_QPA_PLATFORM", *_PLUGIN_PATHS, "LD_LIBRARY_PATH")))
    if x_answers := _x_server_answers():
        # On Wayland too, the 3D view is more reliable through XWayland.
        os.environ.setdefault("QT_QPA_PLATFORM", "xcb")
    elif not os.environ.get("WAYLAND_DISPLAY"):
        display = os.environ.get("DISPLAY")
        cause = f"the display {display} does not answer" if display else "there is no display"
        raise SetupError(
            f"the window cannot open: {cause}. Run this on a desktop, or over `ssh -X`. "
            "`starbattle3d screenshot` and the other commands need no display"
        )
    on_x11 = x_answers and os.environ["QT_QPA_PLATFORM"] == "xcb"
    fault = _x11_plugin_fault() if on_x11 else ""
    # Trying Qt first delays the first frame, so it is skipped on an ordinary X11 desktop.
    if fault or not on_x11 or any(map(os.environ.get, _PLUGIN_PATHS)):
        _try_qt(fault, suspects)


def prepare_for_off_screen() -> None:
    _require(system_libraries.FOR_RENDERING)
    if sys.platform == "linux" and not _x_server_answers():
        os.environ.setdefault("VTK_DEFAULT_OPENGL_WINDOW", "vtkEGLRenderWindow")


def _x11_plugin_fault() -> str:
    """Return why Qt's X11 plugin cannot load, or "" if it can.

    Qt's own message always blames the same library, whichever one is missing.
    """
    package = importlib.util.find_spec("PySide6")
    folder = Path(package.origin).parent if package and package.origin else Path()
    try:
        ctypes.CDLL(str(folder / "Qt" / "plugins" / "platforms" / "libqxcb.so"))
    except OSError as error:
        return str(error)
    return ""


def _try_qt(known_fault: str, suspects: list[str]) -> None:
    """Try to start Qt in another process, because Qt ends a process in which it cannot start."""
    trial = subprocess.run([sys.executable, "-c", _TRIAL], capture_output=True, check=False)
    if trial.returncode:
        said = trial.stderr.decode(errors="replace").splitlines() or ["it crashed"]
        cause = known_fault or said[-1 if said[0].startswith("Traceback") else 0]
        advice = f". Try again after you unset {', '.join(suspects)}" if suspects else ""
        raise SetupError(f"the window cannot open: Qt does not start ({cause}){advice}")


def _require(libraries: dict[str, str]) -> None:
    if advice := system_libraries.advice(libraries):
        raise SetupError(advice)


def _x_server_answers() -> bool:
    if not os.environ.get("DISPLAY"):
        return False
    try:
        xcb = ctypes.CDLL("libxcb.so.1")
    except OSError:
        return False
    xcb.xcb_connect.restype = ctypes.c_void_p
    connection = ctypes.c_void_p(xcb.xcb_connect(None, None))
    failed = xcb.xcb_connection_has_error(connection)
    # A good connection stays open: a server with no other client resets when its last one leaves.
    if failed:
        xcb.xcb_disconnect(connection)
    return not failed
