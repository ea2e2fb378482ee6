"""Writes puzzles as a static site: a gallery, the course, and each puzzle to play and to print."""

from starbattle3d.exporting.site.contents import Site
from starbattle3d.exporting.site.folder import SiteFolder

__all__ = ["Site", "SiteFolder"]
