"""Draws the library's puzzles as apps and newspapers do, and spoils the pictures as people do.

It shares no code with the reader or with the program's own drawing. `benchmarks/pictures.py`
uses it too.
"""

import colorsys
import io
import math
import random
from functools import cache
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageDraw, ImageFilter, ImageFont, ImageOps

from starbattle3d.formats import library
from starbattle3d.games import Puzzle
from starbattle3d.solving import Position

KINDS = "colours", "borders", "both", "shapeless", "akari"
SETTINGS = "cropped", "phone", "photograph"
_FINE = 2
_FONTS = "Sans", "Sans-Bold", "Serif", "Serif-Bold", "SansMono", "SansCondensed"


class Sample(NamedTuple):
    content: bytes
    puzzle: Puzzle
    progress: Position
    description: str


@cache
def shelves(kind):
    found = {}
    for entry in library().values():
        if entry.geometry.startswith("square-") and entry.game != "moonlight":
            clues = entry.record["clues"]
            own = "akari" if entry.game == "akari" else "" if clues["regions"] else "shapeless"
            plain = not clues.get("macros") and clues.get("line_stars") == clues.get("region_stars")
            if plain and own == (kind if kind in ("akari", "shapeless") else ""):
                found.setdefault(entry.geometry, []).append(entry)
    return found


def sample(seed, kind=None, setting=None, widest=25):
    chance = random.Random(seed)
    kind = kind or chance.choice([k for k in KINDS if shelves(k)])
    setting = setting or chance.choice(SETTINGS)
    # Nobody could tell more colours apart than this.
    widest = min(widest, 14) if kind == "colours" else widest
    sizes = sorted(g for g in shelves(kind) if int(g.split("-")[1]) <= widest)
    puzzle = chance.choice(shelves(kind)[chance.choice(sizes)]).load()
    dark = setting != "photograph" and chance.random() < 0.35
    side = math.isqrt(len(puzzle.board))
    cell = chance.randint(24, max(26, min(90, 900 // side)))
    progress = random_marks(puzzle, chance) if chance.random() < 0.5 else Position()
    image = board(puzzle, kind, chance, cell, dark, progress)
    if setting != "cropped":
        image = _on_a_page(image, chance, setting == "phone")
    if setting == "photograph":
        image = _photographed(image, chance)
    scale = chance.choice([1, chance.uniform(0.75, 1.3)])
    image = image.resize([round(s * scale) for s in image.size], Image.Resampling.BICUBIC)
    if chance.random() < 0.3:
        image = image.filter(ImageFilter.GaussianBlur(chance.uniform(0.4, 1.1)))
    form = "JPEG" if setting == "photograph" else chance.choice(["PNG", "JPEG", "WEBP"])
    quality = chance.randint(45, 92)
    content = saved(image, form, quality=quality, compress_level=1, method=0)
    look = f"{'dark' if dark else 'light'} {side}×{side}, {cell * scale:.0f} px, {form} {quality}"
    return Sample(content, puzzle, progress, f"{kind} {setting} {look}")


def saved(image, form="PNG", **options):
    stream = io.BytesIO()
    image.save(stream, form, **options)
    return stream.getvalue()


def _solid(puzzle):
    return set(getattr(puzzle, "walls", puzzle.board.blocked))


def random_marks(puzzle, chance):
    free = [cell for cell in range(len(puzzle.board)) if cell not in _solid(puzzle)]
    cells = chance.sample(free, chance.randint(2, len(free) * 2 // 3))
    pieces = 1 + len(cells) // 6
    return Position(*(sum(1 << c for c in some) for some in (cells[:pieces], cells[pieces:])))


def _font(chance, size):
    name = chance.choice([None, *_FONTS])
    try:
        return ImageFont.truetype(f"DejaVu{name}.ttf", size)
    except OSError:
        return ImageFont.load_default(size)


def _palette(count, chance, dark):
    start, colours = chance.random(), []
    for number in range(count):
        light = (0.27, 0.42)[number % 2] if dark else (0.82, 0.66)[number % 2]
        colour = colorsys.hls_to_rgb(start + number / count, light, chance.uniform(0.45, 0.85))
        colours.append(tuple(round(255 * part) for part in colour))
    chance.shuffle(colours)
    return colours


def board(
    puzzle,
    kind,
    chance,
    cell=40,
    dark=False,
    progress=Position(),  # noqa: B008
    erased=(),
    labels=(),
    large=False,
    framed=True,
):
    """The puzzle with a little margin, or with none and no frame if it is not `framed`.

    The borders between `erased` pairs are drawn thin. `labels` has pairs of a cell and its text.
    `large` pieces nearly touch the sides of their cells.
    """
    side, size = math.isqrt(len(puzzle.board)), cell * _FINE
    paper = (chance.randint(20, 48),) * 3 if dark else (chance.randint(236, 255),) * 3
    ink = (chance.randint(205, 255),) * 3 if dark else (chance.randint(0, 45),) * 3
    pale = chance.uniform(0, 0.7)
    faint = tuple(round(i + (p - i) * pale) for i, p in zip(ink, paper, strict=True))
    thin = max(_FINE, round(size * chance.uniform(0.01, 0.035)))
    thick = max(round(thin * 2.2), round(size * chance.uniform(0.06, 0.13)))
    margin = thick + chance.randint(0, size // 2)
    image = Image.new("RGB", (side * size + 2 * margin,) * 2, paper)
    pen = ImageDraw.Draw(image)
    owner = {c: n for n, region in enumerate(getattr(puzzle, "regions", ())) for c in region}
    fills = dict.fromkeys(range(side * side), paper)
    if kind in ("colours", "both"):
        colours = _palette(len(puzzle.regions), chance, dark)
        fills |= {c: colours[n] for c, n in owner.items()}
    wall, figure = ink, paper
    if dark and not owner and chance.random() < 0.5:
        fills, wall, figure = dict.fromkeys(fills, (84, 88, 96)), (4, 4, 6), ink
        faint = (150, 150, 156)
    if kind == "akari" and chance.random() < 0.7:
        fills |= dict.fromkeys(
            _lit(puzzle, progress, side), (130, 115, 30) if dark else (255, 240, 130)
        )
    fills |= dict.fromkeys(_solid(puzzle), wall)

    def corner(c):
        return margin + c % side * size, margin + c // side * size

    def line(x, y, right, down, width, colour):
        x, y = x - width // 2, y - width // 2
        pen.rectangle((x, y, x + right + width - 1, y + down + width - 1), colour)

    for c, fill in fills.items():
        x, y = corner(c)
        pen.rectangle((x, y, x + size, y + size), fill)
    dashed = kind == "borders" and chance.random() < 0.25
    dashes = [(d, size // 9) for d in range(0, side * size - size // 9, size // 5)]
    for at in range(margin, margin + side * size + 1, size):
        for start, length in dashes if dashed else [(0, side * size)]:
            line(at, margin + start, 0, length, thin, faint)
            line(margin + start, at, length, 0, thin, faint)
    for c in owner if kind != "colours" else ():
        x, y = corner(c)
        if c % side and owner.get(c - 1) != owner[c] and (c - 1, c) not in erased:
            line(x, y, 0, size, thick, ink)
        if c >= side and owner.get(c - side) != owner[c] and (c - side, c) not in erased:
            line(x, y, size, 0, thick, ink)
    if framed and (kind in ("borders", "both") or chance.random() < 0.7):
        for at in margin, margin + side * size:
            line(at, margin, 0, side * size, thick, ink)
            line(margin, at, side * size, 0, thick, ink)
    font = _font(chance, round(size * chance.uniform(0.55, 0.8)))
    for c, number in getattr(puzzle, "numbers", ()):
        pen.text([at + size / 2 for at in corner(c)], str(number), figure, font, "mm")
    piece = "bulb" if kind == "akari" else chance.choice(["star", "crown"])
    cross, reach = chance.choice(["cross", "dot"]), chance.uniform(0.12, 0.26)
    radius = size * chance.uniform(0.28, 0.38)
    for c in fills:
        x, y = (at + size / 2 for at in corner(c))
        if progress.placed >> c & 1 and large:
            radius = size * chance.uniform(0.42, 0.46)
            pen.ellipse((x - radius, y - radius, x + radius, y + radius), (190, 25, 50))
        elif progress.placed >> c & 1:
            _sign(pen, piece, x, y, radius, ink)
        elif progress.crossed >> c & 1:
            _sign(pen, cross, x, y, size * (reach if cross == "cross" else 0.09), ink)
    if labels:
        font = _font(chance, round(size * chance.uniform(0.25, 0.7)))
        for c, text in labels:
            pen.text([at + size / 2 for at in corner(c)], text, ink, font, "mm")
    return ImageOps.crop(image, 0 if framed else margin + thin).reduce(_FINE)


def page_of(boards, across, gap=30):
    """The boards in rows, on white paper."""
    step = max(max(image.size) for image in boards) + gap
    page = Image.new("RGB", (across * step + gap, -(-len(boards) // across) * step + gap), "white")
    for number, image in enumerate(boards):
        page.paste(image, (gap + number % across * step, gap + number // across * step))
    return page


def _lit(puzzle, progress, side):
    for bulb in (c for c in range(side * side) if progress.placed >> c & 1):
        for down, right in (0, 1), (1, 0), (0, -1), (-1, 0):
            row, column = divmod(bulb, side)
            while (
                0 <= row < side and 0 <= column < side and row * side + column not in puzzle.walls
            ):
                yield row * side + column
                row, column = row + down, column + right


def _sign(pen, name, x, y, radius, ink):
    if name == "star":
        turns = [(n * math.pi / 5, radius * (1, 0.42)[n % 2]) for n in range(10)]
        pen.polygon([(x + r * math.sin(t), y - r * math.cos(t)) for t, r in turns], ink)
    elif name == "crown":
        points = (-7, 7), (-9, -5), (-4, 0), (0, -8), (4, 0), (9, -5), (7, 7)
        pen.polygon([(x + a * radius / 10, y + b * radius / 10) for a, b in points], ink)
    elif name == "cross":
        for slope in radius, -radius:
            pen.line((x - radius, y - slope, x + radius, y + slope), ink, max(3, int(radius / 3.5)))
    else:
        fill = "white" if name == "bulb" else ink
        pen.ellipse((x - radius, y - radius, x + radius, y + radius), fill, ink, 3)


def _on_a_page(image, chance, phone):
    """Among lines of text and buttons."""
    paper = image.getpixel((0, 0))
    ink = "white" if sum(paper) < 380 else "black"
    width = round(image.width * chance.uniform(1.0 if phone else 1.25, 1.5))
    width = max(width, chance.choice([0, 750, 1080]) * phone)
    page = Image.new("RGB", (width, round(width * (2.1 if phone else 1.2))), paper)
    pen, font = ImageDraw.Draw(page), _font(chance, width // 26)
    left = (page.width - image.width) // 2
    top = round((page.height - image.height) * chance.uniform(0.3, 0.6))
    step = width // 9
    for y in range(10, page.height - step, step):
        if top - step < y < top + image.height + 6:
            continue
        if phone and chance.random() < 0.4:
            for x, word in zip(
                range(20, width, width // 3), ("Undo", "Hint", "Clear"), strict=False
            ):
                box = x, y, x + width // 4, y + step * 0.7
                pen.rounded_rectangle(box, step // 4, (90, 130, 210), ink)
                pen.text((x + step // 2, y + step // 8), word, ink, font)
        else:
            pen.text((20, y), "No. 1,204   Two in each row, column and region", ink, font)
    page.paste(image, (left, top))
    return page


def _photographed(page, chance):
    """Turned by up to about 6°, in perspective, under uneven light and with grain."""
    width, height = page.size
    turn, lean = chance.uniform(-0.1, 0.1), [chance.uniform(-0.07, 0.07) / width for _ in "xy"]
    cos, sin = math.cos(turn), math.sin(turn)
    shift = np.array([[1, 0, width / 2], [0, 1, height / 2], [0, 0, 1]])
    view = shift @ np.array([[cos, -sin, 0], [sin, cos, 0], [*lean, 1]]) @ np.linalg.inv(shift)
    page = page.transform(
        page.size,
        Image.Transform.PERSPECTIVE,
        (view / view[2, 2]).ravel()[:8],
        Image.Resampling.BILINEAR,
        fillcolor=(120, 95, 70),
    )
    y, x = np.ogrid[-1 : 1 : height * 1j, -1 : 1 : width * 1j]
    light = 0.8 + chance.uniform(-0.1, 0.1) * x + chance.uniform(-0.1, 0.1) * y
    light = (light - 0.05 * (x * x + y * y)).astype(np.float32)
    grain = np.random.default_rng(chance.getrandbits(32)).standard_normal((height, width, 1), "f")
    pixels = np.asarray(page) * light[..., None] * np.float32([1, 0.97, 0.9])
    return Image.fromarray(np.clip(pixels + grain * chance.uniform(1, 5), 0, 255).astype(np.uint8))
