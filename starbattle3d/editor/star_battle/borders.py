"""The Borders tool, which draws along edges. Whatever the borders close becomes a region."""

from collections.abc import Collection, Iterable
from dataclasses import replace

from starbattle3d.editor.board_tools.cells_and_lines import images
from starbattle3d.editor.edges import Pair, edges_along, edges_between, edges_of, pairs_across
from starbattle3d.editor.spec import Stroke, Tool, Values
from starbattle3d.editor.star_battle.regions import Canvas, Draft
from starbattle3d.games.star_battle.feasibility import star_total


def _parts_regions(canvas: Canvas, pair: Pair) -> bool:
    one, other = pair
    return canvas.owner.get(one) != canvas.owner.get(other)


def _require_unlocked(canvas: Canvas, pair: Pair) -> None:
    for cell in pair & canvas.owner.keys():
        canvas.unlocked_region_at(cell)


def _rub_out(design: Draft, canvas: Canvas, pairs: Iterable[Pair]) -> set[Pair]:
    """Join what the borders parted, and return the borders round the cells that changed hands."""
    board, outline = design.puzzle.board, set[Pair]()
    for pair in (pair for pair in pairs if _parts_regions(canvas, pair)):
        _require_unlocked(canvas, pair)
        giver, *takers = sorted(
            (canvas.owner[cell] for cell in sorted(pair) if cell in canvas.owner),
            key=lambda region: len(canvas.cells(region)),
        )
        cells = canvas.cells(giver)
        around = (frozenset((cell, other)) for cell in cells for other in board.neighbours[cell])
        outline.update(side for side in around if _parts_regions(canvas, side))
        # A region that is opened to the cells in no region is a region no more.
        canvas.give(cells, takers[0] if takers else None)
        for taker in takers:
            canvas.pass_colour(giver, taker)
    return outline


def _cut_regions(design: Draft, canvas: Canvas, drawn: set[int], borders: Collection[Pair]) -> None:
    """The largest part of a region that is cut stays that region."""
    board = design.puzzle.board
    for region in sorted({canvas.owner[cell] for cell in drawn if cell in canvas.owner}):
        for piece in board.pieces(canvas.cells(region)):
            for part in sorted(board.pieces(piece, borders), key=len)[:-1]:
                canvas.cut_off(part, region)


def _enclose(design: Draft, canvas: Canvas, drawn: set[int], borders: Collection[Pair]) -> None:
    """Make regions of the open cells that are newly closed in, but for the rest of the board."""
    board = design.puzzle.board
    open_cells = set(board.free_cells).difference(canvas.owner)
    parts, gaps = sorted(board.pieces(open_cells, borders), key=len), board.pieces(open_cells)
    if len(parts) > 1 and len(parts[-1]) > len(parts[-2]):
        parts.pop()
    for part in parts:
        if not drawn.isdisjoint(part) and part not in gaps:
            canvas.give(part, canvas.new_region())


def _close_the_last(design: Draft, canvas: Canvas) -> None:
    """The rest of the board is a region once the lines have stars for just one more."""
    puzzle, board = design.puzzle, design.puzzle.board
    held = sum(canvas.numbers[region] for region in set(canvas.owner.values()))
    if held and held + puzzle.region_stars == star_total(board, puzzle.line_stars):
        gaps = board.pieces(set(board.free_cells).difference(canvas.owner))
        if len(gaps) == 1:
            canvas.give(gaps[0], canvas.new_region())


def _draw(design: Draft, stroke: Stroke, values: Values) -> Draft:
    board, canvas = design.puzzle.board, Canvas(design)
    edges = list(edges_along(board, stroke.vertices))
    if len(set(stroke.vertices)) < 2 and stroke.side is not None:
        edges = [edges_of(board, stroke.cells[0])[stroke.side]]
    followed = [pair for pair in pairs_across(board, edges) if board.blocked.isdisjoint(pair)]
    if not followed:
        return design
    borders = set(pairs_across(board, design.loose_borders))
    pairs = [frozenset(image) for pair in followed for image in images(board, sorted(pair), values)]
    if stroke.secondary or followed[0] in borders or _parts_regions(canvas, followed[0]):
        borders = (borders | _rub_out(design, canvas, pairs)).difference(pairs)
    else:
        new = {pair for pair in pairs if not _parts_regions(canvas, pair)}
        for pair in new:
            _require_unlocked(canvas, pair)
        borders |= new
        drawn = {cell for pair in new for cell in pair}
        regions_before = len(canvas.numbers)
        _cut_regions(design, canvas, drawn, borders)
        _enclose(design, canvas, drawn, borders)
        if len(canvas.numbers) > regions_before:
            _close_the_last(design, canvas)
    loose = (p for p in borders if board.blocked.isdisjoint(p) and not _parts_regions(canvas, p))
    return replace(canvas.design(), loose_borders=edges_between(board, loose))


TOOL = Tool(
    "design:borders",
    "Drag along edges, or click one. Start on a border to erase. What you close is a region.",
    _draw,
    on_edges=True,
)
