"""A site never removes or replaces a file that it did not write."""

import errno
import itertools
import json
import shutil
from pathlib import Path

import pytest

from starbattle3d.cli import main
from starbattle3d.errors import InputError, SetupError
from starbattle3d.exporting.site import SiteFolder, folder
from starbattle3d.exporting.site.folder import MANIFEST
from tests.support import SAMPLES

FIRST = {"puzzles/1.js": b"one", "puzzles/2.js": b"two", "index.html": b"first"}
SECOND = {"puzzles/1.js": b"new", "sheets/1.js": b"sheet", "index.html": b"second"}


def contents(path):
    files = (file for file in path.rglob("*") if file.is_file())
    return {file.relative_to(path).as_posix(): file.read_bytes() for file in files}


def site_files(path):
    return {name: content for name, content in contents(path).items() if name != MANIFEST}


@pytest.fixture
def site(tmp_path):
    SiteFolder(tmp_path / "site").write(FIRST)
    return tmp_path / "site"


def test_writing_again_changes_only_the_sites_own_files(site):
    mine = {"CNAME": b"mine", "puzzles/9.js": b"mine too"}
    for name, content in mine.items():
        (site / name).write_bytes(content)
    SiteFolder(site).write(SECOND)
    assert site_files(site) == SECOND | mine


def test_a_file_that_is_no_longer_wanted_stays_if_it_was_changed(site):
    (site / "puzzles/2.js").write_bytes(b"mine")
    SiteFolder(site).write(SECOND)
    assert site_files(site) == SECOND | {"puzzles/2.js": b"mine"}


def link(path, target):
    path.unlink(missing_ok=True)
    path.symlink_to(target)


def write(path, content):
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(content)


def list_a_file_outside(site, outside):
    manifest = json.loads((site / MANIFEST).read_text())
    manifest["files"]["../outside/copy"] = manifest["files"]["puzzles/1.js"]
    (site / MANIFEST).write_text(json.dumps(manifest))


OBSTACLES = {
    "changed file": (lambda site, _: write(site / "puzzles/1.js", b"mine"), "has been changed"),
    "other's file": (lambda site, _: write(site / "sheets/1.js", b"sheet"), "not part of a site"),
    "no manifest": (lambda site, _: (site / MANIFEST).unlink(), "not part of a site"),
    "other's manifest": (lambda site, _: write(site / MANIFEST, b"{}"), "damaged"),
    "manifest that leads out": (list_a_file_outside, "damaged"),
    "file for a folder": (lambda site, _: write(site / "sheets", b""), "not a folder"),
    "folder for a file": (lambda site, _: (site / "sheets/1.js").mkdir(parents=True), "not part"),
    "linked file": (lambda site, out: link(site / "puzzles/1.js", out / "copy"), "link"),
    "broken link": (lambda site, out: link(site / "index.html", out / "absent"), "link"),
    "linked folder": (lambda site, out: link(site / "sheets", out), "link"),
    "linked manifest": (lambda site, out: link(site / MANIFEST, out / "copy"), "plain file"),
    "read-only file": (lambda site, _: (site / "index.html").chmod(0o444), "read-only"),
}


@pytest.mark.parametrize(("obstruct", "message"), OBSTACLES.values(), ids=OBSTACLES)
def test_nothing_is_written_if_anything_is_in_the_way(site, tmp_path, obstruct, message):
    write(tmp_path / "outside/copy", FIRST["puzzles/1.js"])
    obstruct(site, tmp_path / "outside")
    before = contents(tmp_path)
    with pytest.raises((InputError, SetupError), match=message):
        SiteFolder(site).write(SECOND)
    assert contents(tmp_path) == before


def test_nothing_is_removed_through_a_link(site, tmp_path):
    (site / "puzzles").rename(tmp_path / "moved")
    link(site / "puzzles", tmp_path / "moved")
    SiteFolder(site).write({"index.html": b"alone"})
    assert contents(tmp_path / "moved") == {"1.js": b"one", "2.js": b"two"}


@pytest.mark.parametrize(
    ("owner", "action", "fault", "raised"),
    [
        (Path, "write_bytes", OSError(errno.ENOSPC, "No space left on device"), SetupError),
        (folder, "_replace", OSError(errno.EACCES, "Permission denied"), SetupError),
        (folder, "_replace", KeyboardInterrupt(), KeyboardInterrupt),
    ],
)
@pytest.mark.parametrize("target", ["site", "new/site"])
@pytest.mark.parametrize("step", range(5))
def test_a_failure_at_any_step_changes_nothing(
    site, tmp_path, monkeypatch, owner, action, fault, raised, target, step
):
    before, steps = (contents(tmp_path), set(tmp_path.rglob("*"))), itertools.count()
    usual = getattr(owner, action)

    def failing(*arguments):
        usual(*arguments)
        if next(steps) == step:
            raise fault

    monkeypatch.setattr(owner, action, failing)
    with pytest.raises(raised):
        SiteFolder(tmp_path / target).write(SECOND)
    assert (contents(tmp_path), set(tmp_path.rglob("*"))) == before


def test_a_killed_command_can_be_run_again(site, tmp_path, monkeypatch):
    def copying(path, staged, replace=folder._replace):
        if path.name == "index.html":
            shutil.copytree(site, tmp_path / "killed")
        replace(path, staged)

    with monkeypatch.context() as patch:
        patch.setattr(folder, "_replace", copying)
        SiteFolder(site).write(SECOND)
    SiteFolder(tmp_path / "killed").write(FIRST)
    assert site_files(tmp_path / "killed") == FIRST
    assert {p.name for p in (tmp_path / "killed").iterdir()} == {MANIFEST, "puzzles", "index.html"}


def test_a_second_manifest_has_the_numbers(site):
    shutil.copy(SAMPLES / "site-manifest-v2.json", site / MANIFEST)
    assert SiteFolder(site).numbers() == ["a" * 20, "b" * 20]
    SiteFolder(site).write(SECOND)
    assert site_files(site) == SECOND


def test_a_first_site_without_its_index_gives_no_number_twice(tmp_path):
    shutil.copy(SAMPLES / "site-v1" / MANIFEST, tmp_path)
    assert len(SiteFolder(tmp_path).numbers()) == 3


def test_a_first_manifest_is_still_understood(site):
    shutil.copy(SAMPLES / "site-manifest-v1.json", site / MANIFEST)
    SiteFolder(site).write(SECOND)
    assert site_files(site) == SECOND


def test_the_command_refuses_at_once_what_it_cannot_do(tmp_path, capsys):
    (tmp_path / "index.html").write_text("mine")
    for arguments, message in [
        (["-o", tmp_path], "index.html is not part of a site"),
        (["-o", tmp_path / "index.html"], "is not a folder"),
        (["no-such-puzzle", "-o", tmp_path / "new"], "nothing was written"),
        (["--game", "akari", "-o", tmp_path / "new"], "none is given"),
    ]:
        assert main(["site", *map(str, arguments)]) == 2
        assert message in capsys.readouterr().err
    assert contents(tmp_path) == {"index.html": b"mine"}
