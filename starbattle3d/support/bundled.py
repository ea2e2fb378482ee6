"""Finds the folders of presets and library puzzles that come with the program."""

from pathlib import Path


def bundled_folder(name: str) -> Path:
    """Returns a data folder, which is inside the package in a wheel and beside it in a checkout."""
    package = Path(__file__).parents[1]
    installed = package / "data" / name
    return installed if installed.is_dir() else package.parent / name
