"""The time and memory from a mesh file to a Star Battle, by the command with no other option.

The shapes are made here. Give mesh files as arguments to add them.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from measure import row


def write_shapes(folder):
    import numpy as np
    import pyvista
    import trimesh

    scan = trimesh.creation.icosphere(6)
    x, y, z = scan.vertices.T
    noise = np.random.default_rng(1).normal(0, 0.002, len(x))
    scan.vertices *= (1 + 0.3 * np.sin(3 * x) * np.cos(2 * y) + 0.4 * z**4 + noise)[:, None]
    t, ring = np.linspace(0, 2 * np.pi, 160, endpoint=False), np.arange(160 * 12).reshape(160, 12)
    path = np.stack([np.sin(t) + 2 * np.sin(2 * t), np.cos(t) - 2 * np.cos(2 * t), -np.sin(3 * t)])
    along = (np.roll(path, -1, axis=1) - path).T
    side = trimesh.unitize(np.cross(along, (0, 0, 1)))
    up, turn = trimesh.unitize(np.cross(side, along)), np.arange(12)[:, None, None] * np.pi / 6
    tube = (path.T + 0.35 * (np.cos(turn) * side + np.sin(turn) * up)).swapaxes(0, 1)
    quads = np.stack([np.roll(ring, by, (0, 1)) for by in ((0, 0), (1, 0), (1, 1), (0, 1))], -1)
    knot = trimesh.Trimesh(tube.reshape(-1, 3), quads.reshape(-1, 4))
    for name, mesh in {
        "cone.stl": trimesh.creation.cone(1, 2),
        "icosphere-80.glb": trimesh.creation.icosphere(1),
        "icosphere-1280.stl": trimesh.creation.icosphere(3),
        "scan-81920.ply": scan,
        "knot.stl": knot,
        "ring-2048.off": trimesh.creation.torus(2, 0.7),
        "plank.stl": trimesh.creation.box((1, 2, 4)),
    }.items():
        mesh.export(folder / name)
    for name, mesh in {
        "tetrahedron.obj": pyvista.Tetrahedron(),
        "octahedron.ply": pyvista.Octahedron(),
        "arrow.stl": pyvista.Arrow(shaft_radius=0.12, tip_radius=0.28, tip_length=0.4),
        "hills.ply": pyvista.ParametricRandomHills(),
        "dome.stl": pyvista.Sphere(end_phi=90),
        "mobius.ply": pyvista.ParametricMobius(),
        "plane.obj": pyvista.Plane(),
        "disc.obj": pyvista.Disc(c_res=12, r_res=3),
    }.items():
        mesh.save(folder / name)


def run(path, folder):
    """Returns the seconds, the megabytes at the peak, the puzzle's file, and what was said."""
    options = "--geometry", path, "--seed", "1", "--json", "-o", folder
    command = [sys.executable, "-m", "starbattle3d", "generate", "star-battle", *options]
    started = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        usage = os.wait4(process.pid, 0)[2]
        seconds, (output, said) = time.perf_counter() - started, process.communicate()
    file = json.loads(output or "{}").get("file")
    return seconds, usage.ru_maxrss // 1024, file, " ".join(said.decode().split())


def verdict(file):
    import starbattle3d
    from starbattle3d.games.star_battle.generator.regions.sizes import shortfall

    puzzle = starbattle3d.load(file)
    shape = "poor shape" if shortfall(list(map(len, puzzle.regions))) else "good shape"
    return f"{starbattle3d.solve(puzzle).status}, {starbattle3d.grade(puzzle).status}, {shape}"


if __name__ == "__main__":
    from concurrent.futures import ProcessPoolExecutor

    with tempfile.TemporaryDirectory() as name:
        shapes, puzzles = Path(name), Path(name, "puzzles")
        # A command's peak memory counts that of the process which starts it, so this stays small.
        with ProcessPoolExecutor(1) as pool:
            pool.submit(write_shapes, shapes).result()
        row("Mesh", "Seconds", "MB", "Puzzle", "Said")
        times = []
        for path in [*sorted(shapes.iterdir()), *map(Path, sys.argv[1:])]:
            seconds, megabytes, file, said = run(path, puzzles)
            times.append(seconds)
            row(path.name, seconds, megabytes, verdict(file) if file else "none", said)
        row("Median and slowest", median(times), max(times))
