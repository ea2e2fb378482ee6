"""Compiles the modules that the engine imports from other projects, which halves its start.

Only Pyodide's own Python can write its bytecode, so that runs here under Node.
"""

import shutil
import subprocess
from collections.abc import Mapping
from pathlib import Path
from tempfile import TemporaryDirectory

_STARTER = """
import { loadPyodide } from "./pyodide.mjs";
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0", PYTHONDONTWRITEBYTECODE: "1" } });
pyodide.mountNodeFS("/build", ".");
pyodide.runPython(pyodide.FS.readFile("/build/compiler.py", { encoding: "utf8" }));
"""
# Compiling every module would pass the limit on the download. The rest stay as source.
_COMPILER = """
import importlib.util, marshal, pathlib, sys
sys.path.append("/build/modules")
import colorsys, concurrent.futures, csv, difflib, gzip, html, importlib.resources, pkgutil, queue
import secrets, shutil, statistics, tomllib, urllib.parse, uuid, zipfile
import msgspec.toml, numpy.ma, pysat.solvers

for module in list(sys.modules.values()):
    path = getattr(getattr(module, "__spec__", None), "origin", None) or ""
    if path.endswith(".py"):
        name = path.removeprefix("/build/modules/").split(".zip/")[-1]
        # Pyodide reads its own docstrings.
        level = 0 if "pyodide" in name else 2
        code = compile(module.__loader__.get_data(path), name, "exec", optimize=level)
        target = pathlib.Path("/build/compiled", name + "c")
        target.parent.mkdir(parents=True, exist_ok=True)
        target.write_bytes(importlib.util.MAGIC_NUMBER + bytes(12) + marshal.dumps(code))
"""


def bytecode(pyodide: Mapping[str, bytes], modules: Mapping[str, bytes]) -> dict[str, bytes]:
    """Return the bytecode of each module by its source's name, from the files of the packages.

    If Node cannot run Pyodide there is none, and the engine only starts more slowly.
    """
    files = {**pyodide, **{f"modules/{name}": content for name, content in modules.items()}}
    files |= {"starter.mjs": _STARTER.encode(), "compiler.py": _COMPILER.encode()}
    with TemporaryDirectory() as folder:
        for name, content in files.items():
            Path(folder, name).parent.mkdir(parents=True, exist_ok=True)
            Path(folder, name).write_bytes(content)
        try:
            command = [shutil.which("node") or "node", "starter.mjs"]
            subprocess.run(command, cwd=folder, capture_output=True, check=True)
        except (OSError, subprocess.CalledProcessError):
            return {}
        compiled = Path(folder, "compiled")
        return {
            path.relative_to(compiled).with_suffix(".py").as_posix(): path.read_bytes()
            for path in compiled.rglob("*.pyc")
        }


def in_place_of_sources(
    modules: Mapping[str, bytes], compiled: Mapping[str, bytes]
) -> dict[str, bytes]:
    return {
        name + "c" * (name in compiled): compiled.get(name, source)
        for name, source in modules.items()
    }
