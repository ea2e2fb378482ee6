"""An export replaces only the file that was named, and its own further pages."""

import os
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PIL import Image

from starbattle3d import export, load, save
from starbattle3d.cli import main
from starbattle3d.errors import InputError, SetupError
from starbattle3d.exporting import paper
from starbattle3d.exporting.paper.figures.svg import SvgPage
from starbattle3d.exporting.paper.page import Page
from starbattle3d.formats import files
from tests.support import SMALL_TEXT, run_program

either_format = pytest.mark.parametrize("end", ["svg", "png"])


def write(path, pages, words="old"):
    drawings = [SvgPage(30, 20) for _ in range(pages)]
    for number, drawing in enumerate(drawings):
        drawing.text(f"{words} {number}", 2, 10, 4)
    document = paper.Document("Title", False, [Page(30, 20, bare=one) for one in drawings])
    paper.save(document, path)
    return document.warnings


def held(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


@either_format
def test_a_shorter_export_replaces_its_own_pages_and_leaves_none_stale(tmp_path, end):
    path = tmp_path / f"b[1].{end}"
    write(path, 11)
    old = held(tmp_path)
    write(path, 11)
    assert held(tmp_path) == old
    assert write(path, 2, "new") == []
    new = held(tmp_path)
    assert set(new) == {f"b[1].{end}", f"b[1]-page2.{end}"}
    assert all(new[name] != old[name] for name in new)
    second = tmp_path / f"b[1]-page2.{end}"
    ElementTree.parse(second) if end == "svg" else Image.open(second).verify()


def edited(page):
    write(page.with_stem("b"), 2)
    content = page.read_bytes()
    page.write_bytes(content[:60] + bytes([content[60] ^ 1]) + content[61:])


def from_another_booklet(page):
    write(page.with_stem("a"), 2)
    page.with_stem("a-page2").rename(page)


def linked(page):
    write(page.with_stem("b"), 2)
    page.symlink_to(page.rename(page.with_stem("kept")))


@either_format
@pytest.mark.parametrize(
    "make",
    [
        lambda page: page.write_text("mine"),
        lambda page: write(page, 1),
        Path.touch,
        edited,
        from_another_booklet,
        linked,
    ],
)
def test_any_other_file_in_the_way_is_named_and_nothing_is_written(tmp_path, end, make):
    make(tmp_path / f"b-page2.{end}")
    before = held(tmp_path)
    with pytest.raises(InputError, match=f"would replace b-page2.{end}"):
        write(tmp_path / f"b.{end}", 3, "new")
    assert held(tmp_path) == before


def test_a_changed_page_after_the_last_is_kept_and_named(tmp_path):
    edited(page := tmp_path / "b-page2.svg")
    before = page.read_bytes()
    (warning,) = write(tmp_path / "b.svg", 1)
    assert "b-page2.svg" in warning
    assert page.read_bytes() == before


@pytest.mark.parametrize("pages", [2, 4])
@pytest.mark.parametrize("fault", [OSError(28, "No space left"), KeyboardInterrupt()])
@pytest.mark.parametrize("step", ["fsync", "_put_in_place"])
@pytest.mark.parametrize("nth", [1, 2, 3])
def test_a_failure_at_any_step_leaves_the_old_pages(tmp_path, monkeypatch, pages, fault, step, nth):
    write(tmp_path / "b.svg", 3)
    before, calls, owner = held(tmp_path), [], os if step == "fsync" else files
    real = getattr(owner, step)

    def failing(*arguments):
        calls.append(real(*arguments))
        if len(calls) == nth:
            raise fault

    monkeypatch.setattr(owner, step, failing)
    with pytest.raises((SetupError, KeyboardInterrupt)):
        write(tmp_path / "b.svg", pages, "new")
    assert held(tmp_path) == before


def test_the_function_and_the_command_spare_a_page_that_nobody_named(tmp_path):
    (tmp_path / "b-page2.svg").write_text("mine")
    with pytest.raises(InputError, match=r"b-page2\.svg"):
        export([load(SMALL_TEXT)] * 2, tmp_path / "b.svg")
    assert main(["export", SMALL_TEXT, "--answers", "-o", str(tmp_path / "b.svg")]) == 2
    assert held(tmp_path) == {"b-page2.svg": b"mine"}


@pytest.mark.parametrize("name", ["b.pdf", "b.svg", "b.html"])
def test_bad_inputs_are_all_named_and_the_old_booklet_stays(tmp_path, capsys, name):
    (tmp_path / name).write_text("the good booklet")
    assert main(["export", "one.json", SMALL_TEXT, "two.json", "-o", str(tmp_path / name)]) == 2
    said = capsys.readouterr().err
    assert "one.json" in said
    assert "two.json" in said
    assert held(tmp_path) == {name: b"the good booklet"}


def test_finish_never_replaces_its_draft(tmp_path):
    save(load(SMALL_TEXT), draft := tmp_path / "draft.json")
    (tmp_path / "soft.json").symlink_to(draft)
    (tmp_path / "hard.json").hardlink_to(draft)
    before = held(tmp_path)
    for name in before:
        assert main(["finish", str(draft), "-o", str(tmp_path / name)]) == 2
    with draft.open() as stream:
        redirected = run_program("finish", "-", "-o", draft, stdin=stream)
    piped = run_program("finish", "-", "-o", draft, input=draft.read_text())
    assert "one of the inputs" in redirected.stderr
    assert "one of the inputs" in piped.stderr
    assert held(tmp_path) == before


def test_a_new_file_spares_one_that_appears_meanwhile(tmp_path, monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda _: (tmp_path / "p.json").write_text("theirs"))
    files.write_new(tmp_path / "p.json", b"ours")
    assert held(tmp_path) == {"p.json": b"theirs", "p-2.json": b"ours"}
