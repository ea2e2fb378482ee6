"""Makes a worked picture of every technique, from the shortest use of it in the library."""

import tempfile
import textwrap
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from starbattle3d import viewer
from starbattle3d.drawing import Showing, draw, palette
from starbattle3d.formats import library
from starbattle3d.session.hints.explanations import explain_step
from starbattle3d.solving import Position, grade
from starbattle3d.support.budget import Budget

PICTURES = Path(__file__).resolve().parent.parent / "docs" / "pictures" / "techniques"
BOARDS = {
    "star-battle": ("square-8", "square-10", "square-14", "polar-6", "hexagons-6", "triangles-4"),
    "akari": ("square-7", "square-10"),
    "moonlight": ("square-6",),
}
TILE, CAPTION, COLUMNS = 290, 104, 3


def uses():
    """Yield every step on the small boards, with the position that it is taken in."""
    for entry in library().values():
        if entry.geometry in BOARDS[entry.game]:
            puzzle, position = entry.load(), Position()
            for step in grade(puzzle.ladder(), Budget()).steps:
                yield puzzle, position, step
                position = step.after(position)


def size(use):
    puzzle, _, step = use
    explanation = step.explain()
    return (
        len(puzzle.board) > 100,
        puzzle.board.recipe.builder != "square",
        max(3, len(explanation.all_pages)),
        len(explanation.areas),
        len(puzzle.board),
    )


def worked_picture(puzzle, position, step, scratch):
    pages = explain_step(step, position, 0, {}).pages
    rows = -(-len(pages) // COLUMNS)
    sheet = Image.new("RGB", (min(len(pages), COLUMNS) * TILE, rows * (TILE + CAPTION)), "white")
    for index, page in enumerate(pages):
        picture = draw(puzzle, Showing(position, highlights=page.highlights))
        viewer.screenshot(picture, scratch, 2 * TILE, 2 * TILE)
        x, y = index % COLUMNS * TILE, index // COLUMNS * (TILE + CAPTION)
        sheet.paste(Image.open(scratch).reduce(2), (x, y))
        text = textwrap.fill(f"{index + 1}. {page.text}".replace("×", " x "), 41)
        ImageDraw.Draw(sheet).text((x + 8, y + TILE + 6), text, palette.INK, font)
    return sheet.quantize(128, dither=Image.Dither.NONE)


if __name__ == "__main__":
    font, best, sizes = ImageFont.load_default(14), {}, {}
    for use in uses():
        name = f"{use[0].game} {use[2].alias or use[2].technique}".replace(" ", "-")
        measured = size(use)
        if name not in best or measured < sizes[name]:
            best[name], sizes[name] = use, measured
    PICTURES.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as folder:
        for name, use in best.items():
            picture = worked_picture(*use, Path(folder) / "page.png")
            picture.save(PICTURES / f"{name}.png", optimize=True)
