"""The engine under Node, from the files that a site would have."""

import json
import subprocess
from contextlib import contextmanager
from pathlib import Path

from starbattle3d.exporting.site.engine_files import engine_files

HERE = Path(__file__).parent


@contextmanager
def engine_in(folder):
    """Yield a function that runs a function of probes.py in the engine, by its name."""
    files, record = engine_files()
    (folder / "engine").mkdir()
    for path, content in files.items():
        (folder / path).write_bytes(content)
    script, roles = HERE / "under_node.mjs", json.dumps(record["files"])
    command = "node", script, folder, roles, HERE / "probes.py"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen(command, **pipes) as node:

        def ask(*call):
            print(json.dumps(call), file=node.stdin, flush=True)
            reply = json.loads(node.stdout.readline())
            assert "error" not in reply, reply["error"]
            return reply["result"]

        try:
            yield ask
        finally:
            node.kill()
