"""Writes a site's files into a folder, and spares every file that is not the site's own."""

import hashlib
import os
import uuid
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Annotated, Literal

import msgspec

from starbattle3d.errors import InputError
from starbattle3d.formats.files import check_writable, patiently, write_atomically

MANIFEST = "starbattle3d-site.json"
INDEX = "index.html"

# No name in a manifest can lead out of its folder.
_Name = Annotated[str, msgspec.Meta(pattern=r"^([a-z]+/)?[a-z0-9][a-z0-9.-]*$")]


class _Manifest(msgspec.Struct):
    format: Literal["starbattle3d-site"]
    version: Literal[1]
    files: dict[_Name, list[str]]
    """The SHA-256 of each file. While a file is being replaced, it has the old and the new."""


class SiteFolder:
    """A file is the site's own if the manifest lists it with the content that it now has."""

    def __init__(self, path: Path) -> None:
        """Refuse a folder that plainly will not do, before any time is spent on the site."""
        self.path = path
        if os.path.lexists(path) and not path.is_dir():
            raise InputError(f"{path} is not a folder")
        self._check([INDEX], self._listed())

    def write(self, files: Mapping[str, bytes]) -> None:
        """Write the files in order, and remove those of its own that the site no longer has."""
        old, new = self._listed(), {name: [_digest(data)] for name, data in files.items()}
        self._check(files, old)
        # If the writing is interrupted, the next one must know both the old files and the new.
        self._record({name: [*{*old.get(name, ()), *new.get(name, ())}] for name in old | new})
        for name, content in files.items():
            if not self._holds(name, new):
                _replace(self.path / name, content)
        for name in old.keys() - new.keys():
            if self._holds(name, old):
                patiently((self.path / name).unlink)
        self._record(new)

    def _listed(self) -> dict[str, list[str]]:
        path = self.path / MANIFEST
        if not os.path.lexists(path):
            return {}
        if path.is_symlink() or not path.is_file():
            raise _in_the_way(path, "is not a plain file")
        try:
            return msgspec.json.decode(path.read_bytes(), type=_Manifest).files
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

    def _record(self, files: dict[str, list[str]]) -> None:
        manifest = _Manifest("starbattle3d-site", 1, files)
        write_atomically(self.path / MANIFEST, msgspec.json.encode(manifest))


def _in_the_way(path: Path, fault: str) -> InputError:
    return InputError(f"{path} {fault}, so nothing was written; move it, or choose another folder")


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def _replace(path: Path, content: bytes) -> None:
    """Unlike `write_atomically`, this does not wait for the disk: there are thousands of files."""
    path.parent.mkdir(exist_ok=True)
    draft = path.with_name(f".{uuid.uuid4().hex}.part")
    try:
        draft.write_bytes(content)
        patiently(lambda: draft.replace(path))
    finally:
        draft.unlink(missing_ok=True)
