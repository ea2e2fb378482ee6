"""The edges of reading and writing files, at which a slip would lose or misread data."""

import io
from pathlib import Path

import pytest

from starbattle3d.errors import InputError, SetupError
from starbattle3d.formats import files
from starbattle3d.limits import MAX_FILE_BYTES


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def test_input_is_read_whole_up_to_the_limit_and_refused_past_it():
    assert len(files.read_limited(io.BytesIO(bytes(MAX_FILE_BYTES)))) == MAX_FILE_BYTES
    with pytest.raises(InputError, match=f"limit of {MAX_FILE_BYTES / 1e6:.0f} MB"):
        files.read_limited(io.BytesIO(bytes(MAX_FILE_BYTES + 1)))


def test_a_damaged_byte_in_our_own_file_is_not_read_as_a_letter(tmp_path):
    (tmp_path / "p.json").write_bytes(b'{"title": "Zo\xeb"}')
    with pytest.raises(InputError):
        files.read_file(tmp_path / "p.json")


@pytest.mark.parametrize("before", [{}, {"a": b"old", "b": b"old"}])
def test_the_first_of_two_files_is_put_back_if_the_second_fails(tmp_path, monkeypatch, before):
    def refuse_b(draft, target, replace=Path.replace):
        if target.name == "b":
            raise OSError(5, "Input/output error")
        return replace(draft, target)

    folder = tmp_path / "out"
    files.write_together({folder / "other": b""} | {folder / n: c for n, c in before.items()})
    monkeypatch.setattr(Path, "replace", refuse_b)
    with pytest.raises(SetupError, match=r"Input/output error$"):
        files.write_together({folder / "a": b"new", folder / "b": b"new"})
    assert contents(folder) == {"other": b""} | before


def test_a_new_file_takes_the_first_free_name_unless_it_is_there_already(tmp_path):
    names = [
        files.write_new(tmp_path / "x.json", content).name
        for content in (b"2", b"1", b"3", b"1", b"2")
    ]
    assert names == ["x.json", "x-2.json", "x-3.json", "x-2.json", "x.json"]
    assert contents(tmp_path) == {"x.json": b"2", "x-2.json": b"1", "x-3.json": b"3"}


def test_a_name_that_another_program_takes_first_is_left_to_it(tmp_path, monkeypatch):
    def lose_the_race(draft, path, link=files.os.link):
        if path.name == "x.json":
            path.write_bytes(b"theirs")
        link(draft, path)

    monkeypatch.setattr(files.os, "link", lose_the_race)
    assert files.write_new(tmp_path / "x.json", b"ours").name == "x-2.json"
    assert contents(tmp_path) == {"x.json": b"theirs", "x-2.json": b"ours"}
