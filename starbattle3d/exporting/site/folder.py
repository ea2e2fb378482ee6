"""Writes a site's files into a folder, and spares every file that is not the site's own."""

import contextlib
import hashlib
import os
import shutil
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Annotated, Literal

import msgspec

from starbattle3d.errors import InputError, SetupError
from starbattle3d.exporting.html.addresses import Numbers, numbers_in
from starbattle3d.formats.files import check_writable, retry_if_locked

MANIFEST = "starbattle3d-site.json"
INDEX = "index.html"
_STAGE = ".starbattle3d-site.part"

# No name in a manifest can lead out of its folder.
_Name = Annotated[str, msgspec.Meta(pattern=r"^([a-z]+/)?[a-z0-9][a-z0-9.-]*$")]
_Change = tuple[Path, bytes | None]
"""A file and its new content, or None to remove it."""


class _Manifest(msgspec.Struct):
    format: Literal["starbattle3d-site"]
    version: Literal[1, 2]
    files: dict[_Name, list[str]]
    """The SHA-256 of each file. While a file is being replaced, it has the old and the new."""
    numbers: list[str] = []
    """The `Numbers` that the site has given out. Version 1 has them only in its pages."""


class SiteFolder:
    """A file is the site's own if the manifest lists it with the content that it now has."""

    def __init__(self, path: Path) -> None:
        """Refuse a folder that plainly will not do, before any time is spent on the site."""
        self.path = path
        if os.path.lexists(path) and not path.is_dir():
            raise InputError(f"{path} is not a folder")
        self._check([INDEX], self._manifest().files)

    def numbers(self) -> Numbers:
        """Return the numbers that the folder's sites have given out."""
        manifest = self._manifest()
        if manifest.version > 1:
            return manifest.numbers
        # If the index is gone, the files' names still tell which numbers must not be given again.
        used = sum(Path(name).stem.isdigit() for name in manifest.files if "puzzles/" in name)
        return numbers_in(self.path / INDEX) or [""] * used

    def has_engine(self) -> bool:
        return any(name.startswith("engine/") for name in self._manifest().files)

    def write(self, files: Mapping[str, bytes], numbers: Numbers = ()) -> None:
        """Write the files in order, and remove those of its own that the site no longer has.

        If that fails or is interrupted, the folder is left as it was.
        """
        old, new = self._manifest().files, {name: [_digest(data)] for name, data in files.items()}
        self._check(files, old)
        check_writable([self.path / MANIFEST])

        def manifest(listed: dict[str, list[str]]) -> _Change:
            record = _Manifest("starbattle3d-site", 2, listed, [*numbers])
            return self.path / MANIFEST, msgspec.json.encode(record)

        # If the process is killed, the next one must know both the old files and the new.
        both = {name: [*{*old.get(name, ()), *new.get(name, ())}] for name in old | new}
        changed = [name for name in files if not self._holds(name, new)]
        stale = [name for name in old if name not in new and self._holds(name, old)]
        changes = [
            manifest(both),
            *((self.path / name, files[name]) for name in changed),
            *((self.path / name, None) for name in stale),
            manifest(new),
        ]
        try:
            _change_all_or_none(changes, self.path / _STAGE)
        except OSError as error:
            raise SetupError(f"cannot write {self.path}: {error.strerror}") from None

    def _manifest(self) -> _Manifest:
        path = self.path / MANIFEST
        if not os.path.lexists(path):
            return _Manifest("starbattle3d-site", 2, {})
        if path.is_symlink() or not path.is_file():
            raise _in_the_way(path, "is not a plain file")
        try:
            return msgspec.json.decode(path.read_bytes(), type=_Manifest)
        except msgspec.DecodeError:
            raise _in_the_way(path, "is damaged, or is from a later release") from None

    def _check(self, names: Iterable[str], listed: Mapping[str, list[str]]) -> None:
        for name in names:
            path = self.path / name
            for place in (path.parent, path) if "/" in name else (path,):
                if place.is_symlink():
                    raise _in_the_way(place, "is a symbolic link")
            if path.parent.exists() and not path.parent.is_dir():
                raise _in_the_way(path.parent, "is not a folder")
            if path.exists() and not self._holds(name, listed):
                changed = "has been changed since it was written"
                raise _in_the_way(path, changed if name in listed else "is not part of a site")
            check_writable([path])

    def _holds(self, name: str, digests: Mapping[str, list[str]]) -> bool:
        path = self.path / name
        if path.is_symlink() or ("/" in name and path.parent.is_symlink()) or not path.is_file():
            return False
        return name in digests and _digest(path.read_bytes()) in digests[name]


def _in_the_way(path: Path, fault: str) -> InputError:
    return InputError(f"{path} {fault}, so nothing was written; move it, or choose another folder")


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def _change_all_or_none(changes: Sequence[_Change], stage: Path) -> None:
    """Put every new file and a copy of every old one in `stage`, and only then touch the site.

    From there on no step needs room on the disk, and nor does taking the steps back. Unlike
    `write_atomically`, this does not wait for the disk: there are thousands of files.
    """
    new_folders = {up for path, _ in changes for up in path.parents if not up.exists()}
    emptied = {path.parent for path, content in changes if content is None}
    begun = 0
    try:
        # A process that was killed may have left its stage behind.
        shutil.rmtree(stage, ignore_errors=True)
        stage.mkdir(parents=True)
        for step, (path, content) in enumerate(changes):
            path.parent.mkdir(exist_ok=True)
            if path.exists():
                shutil.copy2(path, stage / f"{step}.old")
            if content is not None:
                (stage / f"{step}.new").write_bytes(content)
        for step, (path, _) in enumerate(changes):
            begun += 1
            _replace(path, stage / f"{step}.new")
    except BaseException:
        for step in reversed(range(begun)):
            # The step that failed may fail again, and the earlier ones must still be taken back.
            with contextlib.suppress(OSError):
                _replace(changes[step][0], stage / f"{step}.old")
        raise
    finally:
        shutil.rmtree(stage, ignore_errors=True)
        for folder in sorted(new_folders | emptied, reverse=True):
            # Only an empty folder can be removed.
            with contextlib.suppress(OSError):
                folder.rmdir()


def _replace(path: Path, staged: Path) -> None:
    """Move the staged file to `path`, or remove `path` if there is none."""
    if staged.exists():
        retry_if_locked(lambda: staged.replace(path))
    else:
        retry_if_locked(lambda: path.unlink(missing_ok=True))
