"""`site --engine` uses only the pinned packages, and writes nothing if it cannot get them."""

import gzip
import hashlib
import io
import os
import sys
import tarfile
from zipfile import ZipFile

import pytest

from starbattle3d.cli import main
from starbattle3d.exporting.site import contents, downloads
from starbattle3d.exporting.site.engine_files import engine_files
from tests.exporting.test_site_folder import contents as files_in

pytestmark = pytest.mark.skipif(os.name == "nt", reason="the stand-in for npm is a script")

# It stands in for npm and for pip: both are given the folder to fill as their last argument.
TOOL = """#!{python} -S
import pathlib, sys
source = pathlib.Path({source!r})
with open(source.with_name("calls"), "a") as calls:
    print(source.name, file=calls)
if not source.exists():
    sys.exit("the host is out of reach")
(pathlib.Path(sys.argv[-1]) / source.name).write_bytes(source.read_bytes())
"""
PINS = """python = "3.14"
platform = "any"
[[packages]]
tool = "npm"
name = "runner"
version = "1"
sha256 = "{}"
roles = {{ wasm = "runner.wasm" }}
[[packages]]
tool = "pip"
name = "sums"
version = "2"
sha256 = "{}"
unused = ["*/tests/*"]
"""


@pytest.fixture
def registry(tmp_path, monkeypatch):
    """A folder with two packages, stand-ins for the tools that fetch them, and an empty cache."""
    root = tmp_path / "registry"
    (root / "pip").mkdir(parents=True)
    with tarfile.open(root / "runner.tgz", "w:gz") as package:
        for name, content in {"runner.wasm": b"code", "LICENSE": b"Terms of runner"}.items():
            member = tarfile.TarInfo(f"package/{name}")
            member.size = len(content)
            package.addfile(member, io.BytesIO(content))
    with ZipFile(root / "sums.whl", "w") as wheel:
        for name in "sums/a.py", "sums/a.pyi", "sums/tests/b.py", "sums.dist-info/LICENSE":
            wheel.writestr(name, f"Text of {name}")
    for tool, source in ("npm", "runner.tgz"), ("pip/__main__.py", "sums.whl"):
        (root / tool).write_text(TOOL.format(python=sys.executable, source=str(root / source)))
    (root / "npm").chmod(0o755)
    (root / "pip/__init__.py").touch()
    digests = (hashlib.sha256((root / n).read_bytes()) for n in ("runner.tgz", "sums.whl"))
    (root / "pins.toml").write_text(PINS.format(*(digest.hexdigest() for digest in digests)))
    monkeypatch.setattr(downloads, "PINS", root / "pins.toml")
    monkeypatch.setattr(downloads, "cache_folder", lambda: root / "cache")
    monkeypatch.setattr(contents, "syllabus", list)
    monkeypatch.setenv("PATH", str(root))
    monkeypatch.setenv("PYTHONPATH", str(root))
    return root


def calls(registry):
    return (registry / "calls").read_text().split() if (registry / "calls").exists() else []


def site(folder, *flags):
    return main(["site", "square-6-001", "-o", str(folder), *flags])


FAULTS = {
    "no npm": ("npm", None, "npm, which is missing, so nothing was written; install Node.js"),
    "broken npm": ("npm", b"\0", "npm could not fetch runner 1"),
    "npm offline": ("runner.tgz", None, "network and npm's settings"),
    "pip offline": ("sums.whl", None, "the host is out of reach"),
    "other package": ("runner.tgz", b"other", "runner 1 that npm fetched has the wrong SHA-256"),
    "other wheel": ("sums.whl", b"other", "sums 2 that pip fetched has the wrong SHA-256"),
}


@pytest.mark.parametrize(("name", "content", "message"), FAULTS.values(), ids=FAULTS)
def test_a_failed_download_is_explained_before_any_puzzle_is_made(
    registry, tmp_path, capsys, monkeypatch, name, content, message
):
    if content:
        (registry / name).write_bytes(content)
    else:
        (registry / name).unlink()
    monkeypatch.delattr(contents.Site, "make")
    assert site(tmp_path / "site", "--engine") == 2
    assert message in capsys.readouterr().err
    assert not (tmp_path / "site").exists()
    assert b"other" not in files_in(registry / "cache").values()


def test_a_missing_pip_is_noticed_before_npm_runs(registry, tmp_path, capsys, monkeypatch):
    monkeypatch.setitem(sys.modules, "pip", None)
    assert site(tmp_path / "site", "--engine") == 2
    assert "-m ensurepip" in capsys.readouterr().err
    assert calls(registry) == []


def test_ctrl_c_during_a_download_leaves_the_old_site(registry, tmp_path, monkeypatch):
    def interrupted(*_, **__):
        raise KeyboardInterrupt

    site(tmp_path / "site")
    before = files_in(tmp_path / "site")
    monkeypatch.setattr(downloads.subprocess, "run", interrupted)
    assert site(tmp_path / "site", "--engine") == 130
    assert files_in(tmp_path / "site") == before


def test_packages_are_trimmed_and_their_licences_kept(registry):
    files, record = engine_files()
    paths = {role: file["path"] for role, file in record["files"].items()}
    assert gzip.decompress(files[paths["wasm"]]) == b"code"
    assert ZipFile(io.BytesIO(files[paths["packages"]])).namelist() == ["sums/a.py"]
    for text in b"Terms of runner", b"Text of sums.dist-info/LICENSE":
        assert text in files["engine/licences.txt"]


def test_the_cache_spares_the_network_and_is_not_trusted_when_damaged(registry):
    first = engine_files()
    (repacked,) = (registry / "cache").glob("repacked-*")
    assert engine_files() == first
    repacked.write_bytes(repacked.read_bytes().replace(b"Terms", b"Germs"))
    assert engine_files() == first
    assert calls(registry) == ["runner.tgz", "sums.whl"]
    for path in (registry / "cache").iterdir():
        path.write_bytes(path.read_bytes()[:-30])
    assert engine_files() == first
    assert calls(registry) == ["runner.tgz", "sums.whl"] * 2


def test_an_engine_that_node_could_not_compile_is_warned_of_and_not_kept(registry):
    pins = registry / "pins.toml"
    pins.write_text(pins.read_text().replace("{ wasm =", "{ stdlib ="))
    said = []
    engine_files(said.append)
    assert "start more slowly" in said[-1]
    assert not list((registry / "cache").glob("repacked-*"))


def test_a_cache_that_cannot_be_written_does_no_harm(registry):
    (registry / "cache").write_text("in the way")
    assert "wasm" in engine_files().record["files"]


def test_writing_without_the_engine_removes_it_and_spares_the_publishers_files(
    registry, tmp_path, capsys
):
    folder = tmp_path / "site"
    folder.mkdir()
    mine = dict.fromkeys(["sw.js", "manifest.webmanifest", "icon.png", "favicon.ico"], b"mine")
    for name, content in mine.items():
        (folder / name).write_bytes(content)
    assert site(folder) == 0
    before = files_in(folder)
    assert site(folder, "--engine") == 0
    assert "removed" not in capsys.readouterr().err
    assert site(folder) == 0
    assert "engine was removed" in capsys.readouterr().err
    assert files_in(folder) == before | mine
    assert not (folder / "engine").exists()


def test_the_real_engine_is_within_its_size_and_holds_no_puzzle(engine_site):
    assert sum(path.stat().st_size for path in engine_site.glob("engine/*")) < 15_000_000
    (program,) = engine_site.glob("engine/program-*")
    others = [name for name in ZipFile(program).namelist() if not name.endswith(".py")]
    assert "starbattle3d/data/geometries/cube-4.toml" in others
    assert all("/geometries/" in name for name in others)
