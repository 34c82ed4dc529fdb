"""Build assets/bitmaps/*.bmp from assets/sources/*.txt: `python -m handful_tools.art [NAME...]`.

A NAME that ends in .txt is the path of a source, such as a game's, and its BMP is built beside it.

A source is a picture with one character a pixel. Spaces and blank lines only help the eye, and
a line that starts with `;` is a comment. Lines such as `colour # FFFFFF` name up to sixteen
colours; the first is clear on the badge.
"""

import re
import struct
import sys
from pathlib import Path

from handful_tools.device import ROOT
from handful_tools.errors import UserError

SOURCES = ROOT / "assets/sources"
BITMAPS = ROOT / "assets/bitmaps"


def parse(text: str) -> tuple[list[int], list[list[int]]]:
    """Return a source's colours and its rows of colour numbers."""
    colours: dict[str, int] = {}
    rows: list[list[int]] = []
    for number, line in enumerate(text.splitlines(), 1):
        pixels = "".join(line.split())
        if named := re.fullmatch(r"colour\s+(\S)\s+([0-9A-Fa-f]{6})\s*(;.*)?", line):
            colours[named[1]] = int(named[2], 16)
        elif pixels and not pixels.startswith(";"):
            order = list(colours)
            if unknown := set(pixels) - set(order):
                raise UserError(f"line {number}: no colour is named {min(unknown)!r}")
            if rows and len(pixels) != len(rows[0]):
                raise UserError(f"line {number}: {len(pixels)} pixels, not {len(rows[0])}")
            rows.append([order.index(pixel) for pixel in pixels])
    if not rows or len(colours) > 16:
        raise UserError("a picture needs some pixels, and sixteen colours at most")
    return list(colours.values()), rows


def bmp(colours: list[int], rows: list[list[int]]) -> bytes:
    """An indexed BMP at 1 or 4 bits a pixel, which Pillow does not write at 4."""
    depth = 1 if len(colours) <= 2 else 4
    row_bytes = (len(rows[0]) * depth + 31) // 32 * 4
    pixels = b""
    for row in reversed(rows):
        bits = "".join(format(pixel, f"0{depth}b") for pixel in row)
        pixels += int(bits.ljust(row_bytes * 8, "0"), 2).to_bytes(row_bytes, "big")
    palette = struct.pack(f"<{len(colours)}I", *colours)
    start = 54 + len(palette)
    file_header = struct.pack("<2sI4xI", b"BM", start + len(pixels), start)
    size = (len(rows[0]), len(rows))
    info = struct.pack("<IiiHH4xI8xI4x", 40, *size, 1, depth, len(pixels), len(colours))
    return file_header + info + palette + pixels


def build(name: str) -> bytes:
    """The BMP that a source describes."""
    source = Path(name) if name.endswith(".txt") else SOURCES / f"{name}.txt"
    try:
        return bmp(*parse(source.read_text("utf-8-sig")))
    except (UserError, OSError, UnicodeError) as error:
        raise UserError(f"{source.name}: {error}")


def games_sources() -> list[str]:
    """The sources in games' own folders: each text file that has a BMP of its name beside it."""
    sources = [path.with_suffix(".txt") for path in sorted(ROOT.glob("games/*/*.bmp"))]
    return [str(path) for path in sources if path.exists()]


def main(names: list[str]) -> None:
    """Build the named sheets, or all of them."""
    for name in names or [path.stem for path in SOURCES.glob("*.txt")] + games_sources():
        out = Path(name) if name.endswith(".txt") else BITMAPS / f"{name}.txt"
        out.with_suffix(".bmp").write_bytes(build(name))


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except UserError as error:
        sys.exit(str(error))
