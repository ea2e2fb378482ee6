"""Links to Penpa+, which stores a drawing and leaves its meaning to the solver."""

from starbattle3d.formats.text.programs.penpa.link import recognises
from starbattle3d.formats.text.programs.penpa.reading import read
from starbattle3d.formats.text.programs.penpa.writing import answer_check, write

__all__ = ["answer_check", "read", "recognises", "write"]
