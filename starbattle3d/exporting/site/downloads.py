"""Fetches the engine's pinned packages with npm and pip, and keeps them in the user's cache."""

import hashlib
import shutil
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Literal

import msgspec
import platformdirs

from starbattle3d.errors import SetupError
from starbattle3d.formats.files import write_atomically

PINS = Path(__file__).with_name("engine_packages.toml")
# Left to themselves, both tools try a dead network for minutes.
_NPM = "pack", "--ignore-scripts", "--loglevel=error", "--fetch-retries=0", "--fetch-timeout=60000"
_PIP = "download", "--quiet", "--disable-pip-version-check", "--no-input", "--retries=1"
_LINES_QUOTED = 6


class Package(msgspec.Struct):
    tool: Literal["npm", "pip"]
    name: str
    version: str
    sha256: str
    roles: dict[str, str] = {}
    """The files of an npm package that the engine loads, by their roles."""
    unused: list[str] = []
    """Patterns for the files of a wheel that are never imported."""
    mends: list[tuple[str, str, str]] = []
    """Each is a file, a text within it, and the text that takes its place."""
    notice: str = ""
    """What a site must say of the package, beside the licences that it comes with."""

    def __str__(self) -> str:
        return f"{self.name} {self.version}"


class _Pins(msgspec.Struct):
    python: str
    platform: str
    packages: list[Package]


def cache_folder() -> Path:
    return platformdirs.user_cache_path("starbattle3d", appauthor=False) / "engine"


def keep(name: str, content: bytes) -> None:
    """Put a file in the cache. A cache that cannot be written only costs time."""
    with suppress(OSError, SetupError):
        cache_folder().mkdir(parents=True, exist_ok=True)
        write_atomically(cache_folder() / f"{name}-{_digest(content)}", content)


def kept(name: str, digest: str = "*") -> bytes:
    """Return what the cache has under this name, or nothing if that is absent or damaged."""
    for path in cache_folder().glob(f"{name}-{digest}"):
        with suppress(OSError):
            if path.name.endswith(_digest(content := path.read_bytes())):
                return content
    return b""


def downloads(announce: Callable[[str], object]) -> list[tuple[Package, bytes]]:
    """Return each package with its archive, and `announce` those that have to be fetched."""
    pins = msgspec.toml.decode(PINS.read_bytes(), type=_Pins)
    held = {each.name: kept(each.name, each.sha256) for each in pins.packages}
    # A missing tool is noticed before anything is fetched with the other.
    wanted = [(each, _command(each, pins)) for each in pins.packages if not held[each.name]]
    for package, command in wanted:
        announce(f"Fetching {package} with {package.tool}")
        held[package.name] = _fetched(package, command)
        keep(package.name, held[package.name])
    return [(package, held[package.name]) for package in pins.packages]


def _command(package: Package, pins: _Pins) -> list[str]:
    """Return the command that fetches the package into the folder which is added to its end."""
    if package.tool == "npm":
        if not (npm := shutil.which("npm")):
            raise _failure("the engine is fetched with npm, which is missing", "install Node.js")
        return [npm, *_NPM, f"{package.name}@{package.version}", "--pack-destination"]
    if not find_spec("pip"):
        remedy = f"run `{sys.executable} -m ensurepip`"
        raise _failure("the engine is fetched with pip, which this Python lacks", remedy)
    target = f"--platform={pins.platform}", f"--python-version={pins.python}"
    only_the_wheel = "--no-deps", "--only-binary=:all:", f"{package.name}=={package.version}"
    return [sys.executable, "-m", "pip", *_PIP, *target, *only_the_wheel, "--dest"]


def _fetched(package: Package, command: list[str]) -> bytes:
    failed = f"{package.tool} could not fetch {package}"
    with TemporaryDirectory() as folder:
        try:
            done = subprocess.run(
                [*command, folder],
                cwd=folder,
                stdin=subprocess.DEVNULL,
                capture_output=True,
                text=True,
                errors="replace",
                check=False,
            )
        except OSError as error:
            raise _failure(f"{failed} ({error.strerror})", f"mend {command[0]}") from None
        archives = [path for path in Path(folder).iterdir() if path.suffix in (".tgz", ".whl")]
        if done.returncode or not archives:
            said = done.stderr.strip().splitlines()[:_LINES_QUOTED]
            raise _failure(failed, f"check the network and {package.tool}'s settings", *said)
        content = archives[0].read_bytes()
    if (found := _digest(content)) != package.sha256:
        raise _failure(
            f"the copy of {package} that {package.tool} fetched has the wrong SHA-256",
            f"check {package.tool}'s registry and proxy, clear its cache",
            f"expected {package.sha256}",
            f"found    {found}",
        )
    return content


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def _failure(fault: str, remedy: str, *details: str) -> SetupError:
    advice = f"{fault}, so nothing was written; {remedy} and try again, or leave out --engine"
    return SetupError("\n  ".join([advice, *details]))
