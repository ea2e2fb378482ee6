"""Makes a book that is ready for a printer from a TOML file."""

from starbattle3d.exporting.paper.book.making import make_book

__all__ = ["make_book"]
