"""Reads a book back with poppler, as a printer's own checks would."""

import re
import shutil
import subprocess
import zlib

import pytest

needs_poppler = pytest.mark.skipif(not shutil.which("pdftotext"), reason="poppler is not installed")


def poppler(*command):
    return subprocess.run(command, check=True, capture_output=True, encoding="utf-8").stdout


def pages_of(pdf):
    """The text of each page by its number, with single spaces."""
    pages = poppler("pdftotext", "-layout", pdf, "-").split("\f")[:-1]
    return {number: " ".join(page.split()) for number, page in enumerate(pages, 1)}


def margins_of(pdf, page):
    """The blank space at the left and the right of a page, in inches."""
    command = ["pdftoppm", "-gray", "-r", "100", "-f", str(page), "-l", str(page), pdf]
    _, size, _, pixels = subprocess.check_output(command).split(b"\n", 3)
    width = int(size.split()[0])
    inked = [x for x in range(width) if min(pixels[x::width]) < 255]
    return (inked[0] / 100, (width - 1 - inked[-1]) / 100) if inked else None


def colours_of(pdf):
    """The operands of every operator that sets a colour."""
    found = set()
    for stream in re.findall(rb"stream\r?\n(x.*?)endstream", pdf.read_bytes(), re.DOTALL):
        content = zlib.decompressobj().decompress(stream)
        if content.isascii():
            found.update(re.findall(rb"((?:[\d.]+ )+)(?:g|rg|k|scn?)\b", content, re.IGNORECASE))
    return {tuple(map(float, operands.split())) for operands in found}
