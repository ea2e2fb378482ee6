"""Prepares a checkout to run: its system packages, and a virtual environment of its own.

It runs before anything is installed, so it imports only from Python.
"""

import hashlib
import importlib.util
import os
import runpy
import shutil
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PROGRAMS = VENV / ("Scripts" if os.name == "nt" else "bin")
FONTS = Path("/usr/share/fonts")
VENV_PACKAGE = f"python3.{sys.version_info.minor}-venv"


def prepare(*, for_tests: bool = False) -> None:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("starbattle3d needs Python 3.11 or later; this is " + sys.version.split()[0])
    missing = _missing_system_packages(for_tests)
    # The two go side by side, unless sudo has to ask first or Python cannot make an environment.
    if missing and (os.geteuid() != 0 or VENV_PACKAGE in missing):
        _install_system_packages(missing)
        missing = []
    with ThreadPoolExecutor() as pool:
        system = pool.submit(_install_system_packages, missing)
        _install_project(for_tests)
        system.result()


def run(*command: object) -> int:
    """Run one of the environment's programs in place of this one, where the system can."""
    arguments = [str(PROGRAMS / str(command[0])), *map(str, command[1:])]
    if os.name != "nt":
        os.execv(arguments[0], arguments)
    # Ctrl-C reaches both programs, and is for the other one to answer.
    signal.signal(signal.SIGINT, lambda *_: None)
    return subprocess.call(arguments)


def _missing_system_packages(for_tests: bool) -> list[str]:
    if sys.platform != "linux":
        return []
    libraries = runpy.run_path(str(ROOT / "starbattle3d" / "support" / "system_libraries.py"))
    missing: list[str] = libraries["missing_packages"](libraries["FOR_THE_WINDOW"])
    if importlib.util.find_spec("ensurepip") is None:
        missing.append(VENV_PACKAGE)
    if not any(FONTS.rglob("*.[ot]tf")):
        missing.append("fonts-dejavu-core")
    if for_tests:
        programs = {"Xvfb": "xvfb", "xdotool": "xdotool", "pdftoppm": "poppler-utils"}
        programs |= {"chromium": "chromium", "firefox-esr": "firefox-esr"}
        programs |= {"setxkbmap": "x11-xkb-utils"}
        missing += [package for program, package in programs.items() if not shutil.which(program)]
    return missing


def _install_system_packages(packages: list[str]) -> None:
    if not packages:
        return
    names = " ".join(packages)
    if not shutil.which("apt-get"):
        print(
            f"Install your system's equivalents of these Debian packages: {names}", file=sys.stderr
        )
        return
    prefix = ["env", "DEBIAN_FRONTEND=noninteractive"]
    if os.geteuid() != 0:
        question = f"These system packages are needed: {names}\nInstall them with sudo? [y/N] "
        if not (shutil.which("sudo") and sys.stdin.isatty() and input(question).lower()[:1] == "y"):
            sys.exit(f"Install them, then try again: sudo apt-get install {names}")
        prefix.insert(0, "sudo")
    # One broken source fails the update, though the packages may still install.
    subprocess.run([*prefix, "apt-get", "update", "-q"], stdout=sys.stderr, check=False)
    _step(
        f"Installing {names}",
        [*prefix, "apt-get", "install", "-qy", "--no-install-recommends", *packages],
    )


def _install_project(for_tests: bool) -> None:
    stamp = VENV / "installed"
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()
    python = PROGRAMS / ("python.exe" if os.name == "nt" else "python")
    have = stamp.read_text().split() if stamp.exists() and python.exists() else []
    if wanted in have and ("dev" in have or not for_tests):
        return
    if wanted not in have:
        _step("Making the environment in .venv", [sys.executable, "-m", "venv", "--clear", VENV])
    target = f"{ROOT}[dev]" if for_tests else str(ROOT)
    _step(
        "Installing starbattle3d's dependencies (only the first time)",
        [python, "-m", "pip", "install", "-q", "--disable-pip-version-check", "-e", target],
    )
    stamp.write_text(f"{wanted} {'dev' * for_tests}")


def _step(what: str, command: list) -> None:
    print(what + "…", file=sys.stderr, flush=True)
    if subprocess.run(command, stdout=sys.stderr, check=False).returncode:
        sys.exit(f"{what} failed; the messages above say why.")
