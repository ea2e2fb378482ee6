"""Reading and writing files safely."""

import contextlib
import itertools
import os
import uuid
from collections.abc import Iterable
from pathlib import Path
from typing import IO

from starbattle3d.decoding import decoded
from starbattle3d.errors import InputError, SetupError
from starbattle3d.limits import MAX_FILE_BYTES


def read_file(path: Path) -> str:
    return decoded(read_bytes(path))


def read_stream(stream: IO[bytes]) -> str:
    return decoded(_limited(stream))


def read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as stream:
            return _limited(stream)
    except OSError as error:
        raise InputError(f"cannot read the file: {error.strerror}") from None


def _limited(stream: IO[bytes]) -> bytes:
    content = stream.read(MAX_FILE_BYTES + 1)
    if len(content) > MAX_FILE_BYTES:
        raise InputError(f"the input is larger than the limit of {MAX_FILE_BYTES // 10**6} MB")
    return content


def write_atomically(path: Path, content: bytes) -> None:
    """Afterwards the file is whole: either as it was, or as given."""
    draft = path.with_name(f".{uuid.uuid4().hex}.part")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("xb") as stream:
            stream.write(content)
            stream.flush()
            os.fsync(stream.fileno())
        draft.replace(path)
    except OSError as error:
        raise SetupError(f"cannot write {path}: {error.strerror}") from None
    finally:
        with contextlib.suppress(OSError):
            draft.unlink(missing_ok=True)


def write_new(path: Path, content: bytes) -> Path:
    """Write under the first name that holds nothing else: x.json, x-2.json and so on."""
    for number in itertools.count(1):
        free = path if number == 1 else path.with_stem(f"{path.stem}-{number}")
        if not os.path.lexists(free):
            write_atomically(free, content)
            break
        with contextlib.suppress(OSError):
            if free.read_bytes() == content:
                break
    return free


def check_not_an_input(targets: list[Path], inputs: Iterable[Path]) -> None:
    for source in inputs:
        for target in targets:
            with contextlib.suppress(OSError):
                if target.samefile(source):
                    raise InputError(f"{target} is one of the inputs; choose another name")
