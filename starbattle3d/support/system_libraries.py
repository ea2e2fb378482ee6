"""The Linux libraries that Qt and VTK need.

The set-up scripts read this file before anything is installed, so it imports only from Python.
"""

import ctypes
import sys

# Each table maps a library's file name to the Debian or Ubuntu package that has it.
FOR_RENDERING = {"libGL.so.1": "libgl1", "libEGL.so.1": "libegl1"}
FOR_THE_WINDOW = FOR_RENDERING | {
    "libglib-2.0.so.0": "libglib2.0-0",
    "libfontconfig.so.1": "libfontconfig1",
    "libdbus-1.so.3": "libdbus-1-3",
    "libxkbcommon.so.0": "libxkbcommon0",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-shape.so.0": "libxcb-shape0",
}


def missing_packages(libraries: dict[str, str]) -> list[str]:
    if sys.platform != "linux":
        return []
    return [package for library, package in libraries.items() if not _loads(library)]


def advice(libraries: dict[str, str]) -> str:
    """Says how to install the libraries that are missing, or returns "" if none is."""
    missing = " ".join(missing_packages(libraries))
    return missing and (
        "some system libraries are missing. On Debian or Ubuntu, run: "
        f"sudo apt-get install {missing}"
    )


def _loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True
