"""Bundle the page's sources in web/ into the package, so that installing it needs no Node.

With --check, change nothing, and fail if the bundle is stale or the sources have a fault.
"""

import argparse
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

ROOT = Path(__file__).resolve().parents[1]
SOURCES = ROOT / "web"
BUNDLE = ROOT / "starbattle3d" / "exporting" / "html" / "bundle"
TOOLS = ROOT / "build" / "web"
# Every page holds the first two. The others are files that only a site with the engine has.
ENTRIES = (
    ("page", "main.js"),
    ("page", "page.css"),
    ("offline", "offline/service_worker.js"),
    ("worker", "engine/worker.js"),
    ("screens", "site/engine/screens.js"),
    ("editor", "editor/main.js"),
)


def install_tools() -> None:
    wanted, installed = (SOURCES / "package.json").read_bytes(), TOOLS / "installed.json"
    if not installed.exists() or installed.read_bytes() != wanted:
        TOOLS.mkdir(parents=True, exist_ok=True)
        (TOOLS / "package.json").write_bytes(wanted)
        npm = shutil.which("npm") or sys.exit("Building the page needs Node and npm.")
        options = "--silent", "--no-package-lock", "--ignore-scripts"
        subprocess.run([npm, "install", *options], cwd=TOOLS, check=True)
        installed.write_bytes(wanted)


def run(tool: str, *arguments: str) -> None:
    program = shutil.which(tool, path=TOOLS / "node_modules" / ".bin") or tool
    if subprocess.run([program, *arguments], cwd=ROOT, check=False).returncode:
        sys.exit(f"{tool} found a fault in web/.")


def bundle_into(folder: Path) -> None:
    entries = [f"{name}=web/{path}" for name, path in ENTRIES if (SOURCES / path).exists()]
    options = "--bundle", "--minify", "--format=esm", "--target=es2022", "--line-limit=200"
    run("esbuild", *entries, *options, "--log-level=warning", f"--outdir={folder}")
    shutil.copy(SOURCES / "page.html.in", folder)


def contents(folder: Path) -> dict[str, str]:
    return {path.name: path.read_text(encoding="utf-8") for path in folder.iterdir()}


def check() -> None:
    with TemporaryDirectory() as fresh:
        bundle_into(Path(fresh))
        if contents(Path(fresh)) != contents(BUNDLE):
            sys.exit("The page's bundle is stale. Run scripts/build_web.py, and commit the result.")
    run("biome", "ci", "--error-on-warnings", "--config-path=.ci/biome.json", "web")
    run("tsc", "--project", "web")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true")
    checking = parser.parse_args().check
    install_tools()
    if checking:
        check()
    else:
        bundle_into(BUNDLE)
