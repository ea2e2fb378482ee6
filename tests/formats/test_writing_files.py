"""A write changes a file's content, and nothing else about it."""

import errno
import os
import stat
from pathlib import Path

import pytest

import starbattle3d
from starbattle3d.errors import SetupError
from starbattle3d.formats import files
from tests.support import SMALL_TEXT, read_one

PUZZLE = read_one(SMALL_TEXT)


@pytest.fixture(params=["old.json", "old.svg", "old.html"])
def old(request, tmp_path):
    path = tmp_path / request.param
    path.write_text("old")
    return path


def write(path):
    (starbattle3d.save if path.suffix == ".json" else starbattle3d.export)(PUZZLE, path)


def test_a_read_only_file_is_refused(old):
    old.chmod(0o444)
    link = old.with_stem("link")
    link.symlink_to(old)
    for path in old, link:
        with pytest.raises(SetupError, match="read-only"):
            write(path)
    assert old.read_text() == "old"
    assert set(old.parent.iterdir()) == {old, link}


def test_a_read_only_page_stops_the_whole_export(tmp_path):
    first, second = starbattle3d.export([PUZZLE], tmp_path / "x.svg")[0], tmp_path / "x-page2.svg"
    first.write_text("old")
    second.touch(0o444)
    with pytest.raises(SetupError, match=r"page2\.svg: the file is read-only"):
        starbattle3d.export([PUZZLE, PUZZLE], first)
    assert first.read_text() == "old"


@pytest.mark.parametrize("mode", [0o600, 0o775])
def test_a_file_keeps_its_mode_and_owner(old, mode):
    if os.geteuid() == 0:
        os.chown(old, 1234, 5678)
    old.chmod(mode)
    os.utime(old, (0, 0))
    before = old.stat()
    write(old)
    after = old.stat()
    assert stat.S_IMODE(after.st_mode) == mode
    assert (after.st_uid, after.st_gid) == (before.st_uid, before.st_gid)
    assert after.st_mtime > 0
    assert old.read_text() != "old"


@pytest.mark.parametrize("dangling", [False, True])
def test_a_link_is_written_through(old, dangling):
    link = old.parent / "elsewhere" / old.name
    link.parent.mkdir()
    link.symlink_to(Path("..") / old.name)
    if dangling:
        old.unlink()
    write(link)
    assert link.is_symlink()
    assert len(old.read_text()) > 100


def test_a_link_to_itself_gets_a_message(tmp_path):
    (link := tmp_path / "loop").symlink_to("loop")
    with pytest.raises(SetupError, match="symbolic links"):
        files.write_atomically(link, b"new")


def test_a_named_pipe_stays_one(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    with os.fdopen(os.open(pipe, os.O_RDONLY | os.O_NONBLOCK), "rb") as reader:
        files.write_atomically(pipe, b"new")
        assert reader.read() == b"new"
    assert pipe.is_fifo()


def test_on_windows_a_write_waits_for_a_reader(tmp_path, monkeypatch):
    def replace(source, target):
        if next(refusals, False):
            raise PermissionError(errno.EACCES, "Access is denied")
        return source.rename(target)

    monkeypatch.setattr(files, "_WINDOWS", True)
    monkeypatch.setattr(files, "_PAUSE_SECONDS", 0)
    monkeypatch.setattr(Path, "replace", replace)
    path, refusals = tmp_path / "file", iter([True] * 3)
    files.write_atomically(path, b"first")
    refusals = iter([True] * 1000)
    with pytest.raises(SetupError, match="another program has it open"):
        files.write_atomically(path, b"second")
    assert [file.read_bytes() for file in tmp_path.iterdir()] == [b"first"]
