"""Builds boards from recipes and presets."""

from starbattle3d.builders.builder import Family
from starbattle3d.builders.presets import Preset, geometry_name, presets, recipe_for
from starbattle3d.builders.recipes import build, builders, grid_recipe, nearby_sizes

__all__ = [
    "Family",
    "Preset",
    "build",
    "builders",
    "geometry_name",
    "grid_recipe",
    "nearby_sizes",
    "presets",
    "recipe_for",
]
