"""The files with which a browser installs a site and keeps it. web/offline/keeping.js names them.

Their names are plainly ours, since the folder may have a manifest, icons and scripts of its own.
"""

import io

import msgspec
import numpy as np
from PIL import Image, ImageDraw

from starbattle3d.drawing import palette
from starbattle3d.drawing.glyphs.shapes import outline
from starbattle3d.exporting.html.document import asset

_ICONS = {side: f"starbattle3d-{side}.png" for side in (192, 512)}
_OVERSAMPLING = 3
_CUBE_FACES = [palette.rgb(code) for code in ("#7f8be0", "#4854ad", "#313a7c")]
# A launcher may crop an icon to a circle whose radius is 0.4 of its side.
_CUBE_RADIUS, _STAR_RADIUS = 0.39, 0.25


def installing_files(title: str) -> dict[str, bytes]:
    manifest = {
        "name": title,
        "start_url": "index.html",
        "scope": "./",
        "display": "standalone",
        "background_color": f"#{bytes(palette.INK).hex()}",
        "icons": [
            {"src": name, "sizes": f"{side}x{side}", "type": "image/png", "purpose": "any maskable"}
            for side, name in _ICONS.items()
        ],
    }
    return {
        **{name: _icon(side) for side, name in _ICONS.items()},
        "starbattle3d.webmanifest": msgspec.json.encode(manifest),
        "starbattle3d-offline.js": asset("offline.js").encode(),
    }


def _icon(side: int) -> bytes:
    """Return a PNG image of a star in front of a cube."""
    pixels = side * _OVERSAMPLING
    image = Image.new("RGB", (pixels, pixels), palette.INK)
    pen = ImageDraw.Draw(image)
    for face, colour in enumerate(_CUBE_FACES):
        angles = np.radians(120 * face + np.array([-60, 0, 60]))
        rim = np.stack([np.sin(angles), -np.cos(angles)], axis=1) * _CUBE_RADIUS
        pen.polygon(((np.vstack([rim, (0, 0)]) + 0.5) * pixels).ravel().tolist(), colour)
    star = np.array(outline("star").boundary.coords) * (_STAR_RADIUS, -_STAR_RADIUS)
    pen.polygon(((star + 0.5) * pixels).ravel().tolist(), palette.GOLD)
    content = io.BytesIO()
    image.reduce(_OVERSAMPLING).quantize(32).save(content, "PNG", optimize=True)
    return content.getvalue()
