"""Reading and writing files safely."""

import contextlib
import itertools
import os
import shutil
import stat
import sys
import time
import uuid
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from pathlib import Path
from typing import IO, TypeVar

from starbattle3d.errors import InputError, SetupError
from starbattle3d.limits import MAX_FILE_BYTES
from starbattle3d.support.decoding import decoded

_Result = TypeVar("_Result")
_WINDOWS = sys.platform == "win32"
_TRIES_WHILE_BUSY = 50
_PAUSE_SECONDS = 0.02


def read_file(path: Path) -> str:
    """Reads a file of our own, in which a byte that is not UTF-8 means damage."""
    return decoded(read_bytes(path), strict=True)


def read_bytes(path: Path) -> bytes:
    if os.path.isdir(path):  # noqa: PTH112 (Path.is_dir raises if it may not look)
        raise InputError(f"this is a folder; name the files in it, such as {path / '*.json'}")
    try:
        with retry_if_locked(lambda: path.open("rb")) as stream:
            return read_limited(stream)
    except OSError as error:
        raise InputError(f"cannot read the file: {error.strerror}") from None


def read_limited(stream: IO[bytes]) -> bytes:
    content = stream.read(MAX_FILE_BYTES + 1)
    if len(content) > MAX_FILE_BYTES:
        raise InputError(f"the input is larger than the limit of {MAX_FILE_BYTES // 10**6} MB")
    return content


def retry_if_locked(action: Callable[[], _Result]) -> _Result:
    """Runs an action on a file, retrying on Windows while another program has the file open."""
    for _ in range(_TRIES_WHILE_BUSY if _WINDOWS else 0):
        with contextlib.suppress(PermissionError):
            return action()
        time.sleep(_PAUSE_SECONDS)
    return action()


def check_writable(paths: Iterable[Path]) -> None:
    """Refuse read-only files. Renaming over one would succeed, and so would any write by root."""
    for path in paths:
        try:
            mode = path.stat().st_mode
        except OSError:
            continue
        if not (mode & (stat.S_IWUSR | stat.S_IWGRP | stat.S_IWOTH) and os.access(path, os.W_OK)):
            raise SetupError(f"cannot write {path}: the file is read-only")


def write_atomically(path: Path, content: bytes) -> None:
    """Writes a file so that, even after a failure, it holds all of the old or the new content.

    A file keeps its permissions, and a symbolic link still leads to it.
    """
    write_together({path: content})


def write_together(contents: Mapping[Path, bytes], remove: Collection[Path] = ()) -> None:
    """Writes some files and removes others. After a failure or Ctrl-C, all are as they were."""
    check_writable([*contents, *remove])
    with contextlib.ExitStack() as drafts:
        changes: list[tuple[Path, Path | None]] = []
        for path, content in contents.items():
            with _explained(path):
                if path.exists() and not path.is_file():
                    # A device or a named pipe is written in place, since renaming would replace it.
                    path.write_bytes(content)
                else:
                    changes.append((path, drafts.enter_context(_draft(path, content))))
        changes += [(path, None) for path in remove]
        # One rename needs no undoing, but several may stop halfway.
        backups: dict[Path, Path | None] = {}
        for path, _ in changes if len(changes) > 1 else ():
            with _explained(path):
                old = retry_if_locked(path.read_bytes) if path.exists() else None
                backups[path] = None if old is None else drafts.enter_context(_draft(path, old))
        with contextlib.ExitStack() as undoing:
            for path, draft in changes:
                if path in backups:
                    undoing.callback(_restore, path, backups[path])
                with _explained(path):
                    _put_in_place(path, draft)
            undoing.pop_all()


@contextlib.contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        busy = _WINDOWS and isinstance(error, PermissionError)
        advice = ". If another program has it open, close it there" if busy else ""
        raise SetupError(f"cannot write {path}: {error.strerror}{advice}") from None


@contextlib.contextmanager
def _draft(path: Path, content: bytes) -> Iterator[Path]:
    """Gives a temporary file that is ready to take the place of `path`."""
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        old = path.stat()
    except FileNotFoundError:
        old = None
    draft = path.resolve().with_name(f".{uuid.uuid4().hex}.part")
    try:
        with draft.open("xb") as stream:
            if old:
                _copy_permissions(path, old, draft)
            stream.write(content)
            stream.flush()
            os.fsync(stream.fileno())
        yield draft
    finally:
        with contextlib.suppress(OSError):
            draft.unlink(missing_ok=True)


def _put_in_place(path: Path, draft: Path | None) -> None:
    """Without a draft, the file is removed."""
    real = path.resolve()
    retry_if_locked(lambda: draft.replace(real) if draft else real.unlink(missing_ok=True))


def _restore(path: Path, backup: Path | None) -> None:
    # The file whose change failed may refuse this too, but it still holds its old content.
    with contextlib.suppress(OSError):
        _put_in_place(path, backup)


def _copy_permissions(path: Path, old: os.stat_result, draft: Path) -> None:
    """Copies owner and permissions as far as the system allows.

    Only root can give a file away, and some disks have no permissions.
    """
    if sys.platform != "win32":
        for owner, group in (-1, old.st_gid), (old.st_uid, -1):
            with contextlib.suppress(OSError):
                os.chown(draft, owner, group)
        with contextlib.suppress(OSError):
            shutil.copystat(path, draft)
            os.utime(draft)


def write_new(path: Path, content: bytes) -> Path:
    """Writes to the first of x.json, x-2.json… that is free or already holds this content."""
    for number in itertools.count(1):
        free = path if number == 1 else path.with_stem(f"{path.stem}-{number}")
        if not os.path.lexists(free) and _create(free, content):
            break
        with contextlib.suppress(OSError):
            if free.is_file() and free.read_bytes() == content:
                break
    return free


def _create(path: Path, content: bytes) -> bool:
    """Returns False if another program takes the name first."""
    with _explained(path), _draft(path, content) as draft:
        try:
            # Unlike a rename, a link never replaces a file.
            os.link(draft, path)
        except OSError:
            if os.path.lexists(path):
                return False
            # Some disks have no links.
            _put_in_place(path, draft)
    return True


def check_not_an_input(targets: list[Path], inputs: Iterable[Path]) -> None:
    for source in inputs:
        for target in targets:
            with contextlib.suppress(OSError):
                if target.is_file() and target.samefile(source):
                    raise InputError(f"{target} is one of the inputs; choose another name")
