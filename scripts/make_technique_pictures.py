"""Makes a worked picture of every technique, from the shortest use of it in the library."""

import tempfile
import textwrap
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont
from PySide6.QtWidgets import QApplication

from starbattle3d import viewer
from starbattle3d.drawing import Showing, draw, palette
from starbattle3d.drawing.ways import way_pictures
from starbattle3d.formats import library
from starbattle3d.session.hints.explanations import explain_step
from starbattle3d.solving import Position, grade
from starbattle3d.solving.counting.search import CountSearch
from starbattle3d.support.budget import Budget
from starbattle3d.viewer.widgets.way_pictures import WayRows

PICTURES = Path(__file__).resolve().parent.parent / "docs" / "pictures" / "techniques"
BOARDS = {
    "star-battle": ("square-8", "square-10", "square-14", "polar-6", "hexagons-6", "triangles-4"),
    "akari": ("square-7", "square-10"),
    "moonlight": ("square-6",),
}
TILE, LINE, COLUMNS = 290, 18, 3


def uses():
    """Yield every step on the small boards, with the position that it is taken in."""
    for entry in library().values():
        if entry.geometry in BOARDS[entry.game]:
            puzzle, position = entry.load(), Position()
            ladder = puzzle.ladder()
            for step in grade(ladder, Budget()).steps:
                yield puzzle, position, step
                # No bundled Akari needs a count, so one is sought wherever a chain is taken.
                if entry.game == "akari" and step.explain().chain:
                    search = CountSearch(ladder.spots, ladder.counting.limits)
                    if count := search.smallest(position, 25, Budget(), 25):
                        yield puzzle, position, ladder.counting.step(count, position)
                position = step.after(position)


def size(use):
    puzzle, _, step = use
    explanation = step.explain()
    return (
        len(puzzle.board) > 100,
        puzzle.board.recipe.builder != "square",
        # A chain without a link would not show what a chain is.
        bool(explanation.chain) and not step.links,
        max(3, len(explanation.all_pages)),
        len(explanation.areas),
        len(puzzle.board),
    )


def ways_picture(puzzle, page, scratch):
    """The small pictures of a page's placements, as the window's card shows them."""
    rows = WayRows()
    rows.setStyleSheet("background: white")
    rows.pictures = way_pictures(puzzle, page.highlights)
    rows.resize(TILE - 16, max(1, rows.heightForWidth(TILE - 16)))
    rows.grab().save(str(scratch))
    return Image.open(scratch).convert("RGB")


def page_picture(puzzle, position, number, page, scratch):
    text = textwrap.fill(f"{number}. {page.text}".replace("×", " x "), 41)
    foot = TILE + 14 + LINE * len(text.splitlines())
    ways = ways_picture(puzzle, page, scratch)
    tile = Image.new("RGB", (TILE, foot + ways.height + 6), "white")
    tile.paste(ways, (8, foot))
    picture = draw(puzzle, Showing(position, highlights=page.highlights))
    viewer.screenshot(picture, scratch, 2 * TILE, 2 * TILE, "solid")
    tile.paste(Image.open(scratch).reduce(2))
    ImageDraw.Draw(tile).text((8, TILE + 6), text, palette.INK, font)
    return tile


def worked_picture(puzzle, position, step, scratch):
    pages = enumerate(explain_step(step, position, 0, {}).pages, 1)
    tiles = [page_picture(puzzle, position, *page, scratch) for page in pages]
    rows, height = -(-len(tiles) // COLUMNS), max(tile.height for tile in tiles)
    sheet = Image.new("RGB", (min(len(tiles), COLUMNS) * TILE, rows * height), "white")
    for index, tile in enumerate(tiles):
        sheet.paste(tile, (index % COLUMNS * TILE, index // COLUMNS * height))
    return sheet.quantize(128, dither=Image.Dither.NONE)


if __name__ == "__main__":
    application = QApplication([])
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
