"""Where the presets and the library are."""

from pathlib import Path


def bundled_folder(name: str) -> Path:
    """A wheel holds the folder inside the package; a checkout has it beside the package."""
    package = Path(__file__).parents[1]
    installed = package / "data" / name
    return installed if installed.is_dir() else package.parent / name
