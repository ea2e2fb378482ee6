"""Makes the files in a site's `engine` folder: Pyodide, the wheels, and this program.

A plain static host compresses nothing, so each large file is packed, and the worker unpacks it.
"""

import gzip
import hashlib
import tarfile
from collections.abc import Callable, Iterator, Mapping
from fnmatch import fnmatchcase
from io import BytesIO
from pathlib import Path, PurePosixPath
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

import msgspec

from starbattle3d.exporting.html.packing import Record
from starbattle3d.exporting.site import bytecode, downloads
from starbattle3d.support.bundled import bundled_folder

_PACKAGE = Path(__file__).parents[2]
_BUNDLE = _PACKAGE / "exporting" / "html" / "bundle"
_SCRIPTS = "worker", "screens", "editor"
_DESKTOP_ONLY = "__main__.py", "cli/", "viewer/", "exporting/paper/", "exporting/site/"
_UNUSED_IN_ANY_WHEEL = "*.pyi", "*.dist-info/*"
LICENCES = "licences.txt"


class EngineFiles(NamedTuple):
    files: dict[str, bytes]
    """The content of each file, by its path within the site."""
    record: Record
    """What the page needs to find them."""


def engine_files(announce: Callable[[str], object] = lambda _: None) -> EngineFiles:
    """Return the engine, or raise `SetupError`. Each download and warning goes to `announce`."""
    engine = EngineFiles({}, {"files": {}})

    def add(name: str, content: bytes) -> str:
        # A name never has two contents, so no cache can mix versions.
        role, _, suffix = name.partition(".")
        path = f"engine/{role}-{hashlib.sha256(content).hexdigest()[:12]}.{suffix}"
        engine.files[path] = content
        return path

    others = _other_projects(announce)
    engine.files[f"engine/{LICENCES}"] = others.pop(LICENCES)
    for name, content in (others | {"program.zip": _zipped(_program())}).items():
        role = name.partition(".")[0]
        engine.record["files"][role] = {"path": add(name, content), "bytes": len(content)}
    for script in _SCRIPTS:
        engine.record[script] = add(f"{script}.js", (_BUNDLE / f"{script}.js").read_bytes())
    return engine


def _program() -> dict[str, bytes]:
    """Return the package as a wheel lays it out, with only what the worker may read."""
    sources = {path.relative_to(_PACKAGE).as_posix(): path for path in _PACKAGE.rglob("*.py")}
    for preset in bundled_folder("geometries").glob("*.toml"):
        sources[f"data/geometries/{preset.name}"] = preset
    return {
        f"starbattle3d/{name}": path.read_bytes()
        for name, path in sources.items()
        if not name.startswith(_DESKTOP_ONLY)
    }


def _other_projects(announce: Callable[[str], object]) -> dict[str, bytes]:
    """Repacking takes seconds, so its result is kept until the pins or this code change."""
    sources = downloads.PINS, Path(__file__), Path(bytecode.__file__)
    recipe = hashlib.sha256(b"".join(path.read_bytes() for path in sources))
    name = f"repacked-{recipe.hexdigest()[:16]}"
    if packed := downloads.kept(name):
        return msgspec.msgpack.decode(packed, type=dict[str, bytes])
    files, lacks_bytecode = _repacked(downloads.downloads(announce))
    if lacks_bytecode:
        # This is not kept, so that the next site gains from a Node that works.
        announce("Node could not run Pyodide, so the engine will start more slowly; update Node")
    else:
        downloads.keep(name, msgspec.msgpack.encode(files))
    return files


def _repacked(archives: list[tuple[downloads.Package, bytes]]) -> tuple[dict[str, bytes], bool]:
    """Return the files, and whether compiling their modules failed."""
    files, modules, licences, pyodide = {}, dict[str, bytes](), [], {}
    for package, archive in archives:
        members = dict(_npm_members(archive) if package.tool == "npm" else _zip_members(archive))
        for member, old, new in package.mends:
            members[member] = members[member].replace(old.encode(), new.encode())
        if "stdlib" in package.roles:
            pyodide = members
        for role, member in package.roles.items():
            suffix = PurePosixPath(member).suffix
            if suffix == ".zip":
                files[f"{role}.zip"] = members[member]
            else:
                files[f"{role}{suffix}.gz"] = gzip.compress(members[member], mtime=0)
        if package.tool == "pip":
            unused = *_UNUSED_IN_ANY_WHEEL, *package.unused
            modules |= {
                name: content
                for name, content in members.items()
                if not any(fnmatchcase(name, pattern) for pattern in unused)
            }
        licences.append(f"======== {package} ========\n\n{package.notice}".encode())
        licences += [
            f"-------- {name} --------\n\n".encode() + content
            for name, content in members.items()
            if "LICENSE" in name.upper()
        ]
    compiled = bytecode.bytecode(pyodide, modules) if pyodide else {}
    if compiled:
        stdlib = dict(_zip_members(files["stdlib.zip"]))
        files["stdlib.zip"] = _zipped(bytecode.in_place_of_sources(stdlib, compiled))
        modules = bytecode.in_place_of_sources(modules, compiled)
    files |= {"packages.zip": _zipped(modules), LICENCES: b"\n".join(licences)}
    return files, bool(pyodide) and not compiled


def _npm_members(archive: bytes) -> Iterator[tuple[str, bytes]]:
    with tarfile.open(fileobj=BytesIO(archive)) as package:
        for member in package:
            if content := package.extractfile(member):
                yield member.name.removeprefix("package/"), content.read()


def _zip_members(archive: bytes) -> Iterator[tuple[str, bytes]]:
    with ZipFile(BytesIO(archive)) as wheel:
        for member in wheel.infolist():
            if not member.is_dir():
                yield member.filename, wheel.read(member)


def _zipped(files: Mapping[str, bytes]) -> bytes:
    """The same files give the same bytes, whatever their order and dates and the system."""
    packed = BytesIO()
    with ZipFile(packed, "w") as archive:
        for name in sorted(files):
            member = ZipInfo(name)
            member.create_system = 3
            archive.writestr(member, files[name], ZIP_DEFLATED)
    return packed.getvalue()
