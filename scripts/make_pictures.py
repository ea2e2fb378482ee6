"""Makes the pictures in docs/pictures. It needs a display; `xvfb-run` will do."""

import io
import subprocess
import tempfile
import time
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw, ImageFont
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QPushButton

from starbattle3d import book, viewer
from starbattle3d.builders import presets
from starbattle3d.drawing import Showing, draw, palette
from starbattle3d.editor.spec import Stroke
from starbattle3d.exporting import paper
from starbattle3d.formats import library
from starbattle3d.games import games
from starbattle3d.session.edit.editing import blank
from starbattle3d.session.edit.events import SettingChanged
from starbattle3d.solving import Position, decide
from starbattle3d.support.bits import members
from starbattle3d.support.budget import Budget
from starbattle3d.viewer.application import application
from starbattle3d.viewer.background import Background
from starbattle3d.viewer.window import Window

# The spread shows the first of these that is on a right-hand page, facing its rules.
SPREAD_PUZZLES = "False cube", "Sheriff's badge", "Kick-off", "Snowcap"
PICTURES = Path(__file__).resolve().parent.parent / "docs" / "pictures"
TILE, COLUMNS = 200, 7


def solution_of(puzzle):
    return decide(puzzle.model(), Budget()).solutions[0]


def gallery(scratch):
    sheet = Image.new(
        "RGB", (COLUMNS * TILE, -(-len(presets()) // COLUMNS) * (TILE + 24)), palette.SKY_BOTTOM
    )
    for index, name in enumerate(presets()):
        entries = [entry for entry in library().values() if entry.geometry == name]
        puzzle = min(entries, key=lambda entry: games()[entry.game].rank).load()
        picture = draw(puzzle, Showing(Position(solution_of(puzzle)), notes=False))
        viewer.screenshot(picture, scratch / "tile.png", 2 * TILE, 2 * TILE, "solid")
        x, y = index % COLUMNS * TILE, index // COLUMNS * (TILE + 24)
        sheet.paste(Image.open(scratch / "tile.png").reduce(2), (x, y))
        ImageDraw.Draw(sheet).text(
            (x + TILE // 2, y + TILE), name, palette.INK, ImageFont.load_default(15), "ma"
        )
    sheet.save(PICTURES / "gallery.png", optimize=True)


def settle(window):
    QTest.qWait(300)
    while any(worker.busy for worker in window.findChildren(Background)):
        time.sleep(0.1)
        application().processEvents()
    QTest.qWait(100)


def main_window(scratch):
    window = Window(scratch, library()["cube-4-024"].load())
    window.resize(1280, 800)
    window.show()
    QTest.qWait(500)
    puzzle, body = window.player.play.puzzle, window.view.scene.stage.body
    stars = members(solution_of(puzzle))
    for star in sorted(stars, key=lambda cell: -body.centres[cell] @ np.array([1, 1, 1]))[:4]:
        window.view.clicked.emit(star, "primary", None)
    # The strips take up the lines of a cell once the pointer has rested on it.
    centre = body.centres[[next(cell for cell in (6, 5, 10) if cell not in stars)]]
    x, y = window.view.viewpoint.project(centre)[0, :2]
    QTest.mouseMove(window.windowHandle(), window.view.mapTo(window, QPoint(int(x), int(y))))
    QTest.qWait(700)
    settle(window)
    window.grab().save(str(PICTURES / "window.png"))
    window.close()


def designing(scratch):
    window = Window(scratch)
    window.resize(1280, 720)
    window.edit(blank(geometry="penrose-115"))
    window.show()
    editor = window.editor
    draft = editor.controller.draft
    draft.random.seed(1)

    def use(*labels):
        for label in labels:
            others = [button for button in editor.findChildren(QPushButton) if button.isVisible()]
            buttons = [*editor.tools.buttons.values(), *others]
            next(button for button in buttons if button.text() == label).click()
            settle(window)

    def draw(*cells):
        editor.view.pressed.emit(Stroke(cells))
        editor.view.released.emit()
        settle(window)

    def save(name):
        settle(window)
        window.grab().save(str(PICTURES / f"{name}.png"))

    editor.verdict_bar.guides.menu().actions()[0].trigger()
    use("Stamp")
    draw(0)
    editor.view.hovered.emit(40)
    save("design-forward")
    editor.view.hovered.emit(None)
    editor.edit(blank(geometry="cube-4"))
    editor.send(SettingChanged("symmetry", "half-turn 2"))
    editor.send(SettingChanged("level", "hard"))
    draw(0, 1, 5, 9, 13, 14, 15)
    use("Select")
    draw(0)
    use("Colour")
    editor.give("escape")
    use("Draw", "Finish for me")
    save("design-finish")
    editor.banner.buttons[0].click()
    editor.menus["solve_path"].trigger()
    save("design-path")
    editor.menus["solve_path"].trigger()
    editor.edit(blank(geometry="cube-4:removed=5"))
    use("Stars", "Let the solver complete", "Grow", "Seed crystals", "Adjust until unique")
    stage = editor.view.scene.stage
    nearness = stage.body.centres @ stage.camera.axes[2]
    crystals = draft.design.puzzle.regions
    for crystal in sorted(crystals, key=lambda cells: -nearness[list(cells)].mean()):
        draw(crystal[0])
        if editor.controller.display.advice.latest.tints["good"]:
            break
    save("design-backward")
    window.close()


def on_paper():
    pages = []
    for geometry in "cube-4", "dodecahedron-1":
        entries = [entry for entry in library().values() if entry.geometry == geometry]
        puzzle = min(entries, key=lambda entry: games()[entry.game].rank).load()
        page = paper.compose([puzzle], paper.Printing()).pages[-1]
        pages.append(Image.open(io.BytesIO(page.png(160))).reduce(2))
    gap, x = 16, 16
    size = sum(p.width + gap for p in pages) + gap, max(p.height for p in pages) + 2 * gap
    desk = Image.new("RGB", size, palette.SKY_BOTTOM)
    for page in pages:
        desk.paste(page, (x, (desk.height - page.height) // 2))
        x += page.width + gap
    desk.save(PICTURES / "paper.png", optimize=True)


def book_spread():
    """Two facing pages of the Tour, which poppler's pdftoppm renders."""
    with tempfile.TemporaryDirectory() as folder:
        pdf = book(PICTURES.parents[1] / "books" / "tour.toml", Path(folder) / "tour.pdf")
        texts = subprocess.check_output(["pdftotext", pdf, "-"], encoding="utf-8").split("\f")
        odd = range(1, len(texts), 2)
        right = next(n for title in SPREAD_PUZZLES for n in odd if title in texts[n - 1])
        command = ["pdftoppm", "-gray", "-r", "70", "-f", str(right - 1), "-l", str(right)]
        subprocess.run([*command, pdf, f"{folder}/page"], check=True)
        pages = [Image.open(path).copy() for path in sorted(Path(folder).glob("page*"))]
    (width, height), gap = pages[0].size, 16
    desk = Image.new("L", (2 * width + 2 * gap + 1, height + 2 * gap), 204)
    for place, page in enumerate(pages):
        desk.paste(page, (gap + place * (width + 1), gap))
    desk.quantize(16).save(PICTURES / "book.png", optimize=True)


if __name__ == "__main__":
    PICTURES.mkdir(exist_ok=True)
    app = application()
    with tempfile.TemporaryDirectory() as folder:
        main_window(Path(folder))
        designing(Path(folder) / "designing")
        gallery(Path(folder))
    on_paper()
    book_spread()
