"""Checks made before Qt and VTK load, because they abort where we would explain."""

import ctypes
import os
import sys

from starbattle3d import system_libraries
from starbattle3d.errors import SetupError

NO_OPENGL = (
    "OpenGL 3.2 is not available. Update the graphics driver; on Debian or Ubuntu, "
    "`sudo apt-get install libgl1-mesa-dri libglx-mesa0 libegl-mesa0` gives a software one"
)


def prepare_for_window() -> None:
    _require(system_libraries.FOR_THE_WINDOW)
    os.environ["QT_API"] = "pyside6"
    if sys.platform != "linux":
        return
    if _x_server_answers():
        # On Wayland too, the 3D view is more reliable through XWayland.
        os.environ.setdefault("QT_QPA_PLATFORM", "xcb")
    elif not os.environ.get("WAYLAND_DISPLAY"):
        display = os.environ.get("DISPLAY")
        cause = f"the display {display} does not answer" if display else "there is no display"
        raise SetupError(
            f"the window cannot open: {cause}. Run this on a desktop, or over `ssh -X`. "
            "`starbattle3d screenshot` and the other commands need no display"
        )


def prepare_for_off_screen() -> None:
    _require(system_libraries.FOR_RENDERING)
    if sys.platform == "linux" and not _x_server_answers():
        os.environ.setdefault("VTK_DEFAULT_OPENGL_WINDOW", "vtkEGLRenderWindow")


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
