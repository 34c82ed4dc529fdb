"""Pictures: indexed BMP sheets, from /assets/bitmaps or a game's own folder."""

import struct

import bitmaptools
from displayio import Bitmap, Palette
from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# The numbers in a BMP's header: where the pixels start, the width, the height, the bits in a pixel
# and the count of colours. The other fields are skipped as bytes.
_HEADER = "<10sI4sII2sH16sI4s"
_HEADER_SIZE = const(54)


class Sheet:
    """Equal tiles, numbered in reading order. Colour 0 is clear."""

    def __init__(self, name: str, width: int, height: int, one_tile: bool = False) -> None:
        """Load a sheet whose tiles have this size.

        `name` is a sheet's in /assets/bitmaps, or a whole path such as "/games/snap/bell.bmp".
        With `one_tile`, only one tile is in memory at a time: the file must be a single column of
        tiles, and it stays open for `fetch`.
        """
        path = name if name.startswith("/") else f"/assets/bitmaps/{name}.bmp"
        self.width = width
        self.height = height
        self._fetched = -1
        try:
            file = open(path, "rb")
            self._file: Any = file
            fields = struct.unpack(_HEADER, file.read(_HEADER_SIZE))
            _, self._pixels, _, across, self.rows, _, self._depth, _, colours, _ = fields
            self.colours = Palette(colours)  # the file's own; `theme.palette` makes others
            for index in range(colours):
                self.colours[index] = struct.unpack("<I", file.read(4))[0]
            self.colours.make_transparent(0)
            self.bitmap = Bitmap(across, height if one_tile else self.rows, colours)
            self.fetch(0)
        except MemoryError:
            raise
        except Exception:  # each VM has its own errors for a short or foreign file
            raise OSError(f"Missing or damaged: {path}")
        if not one_tile:
            file.close()
            self._file = None

    def fetch(self, tile: int) -> None:
        """Fill the bitmap from the file, so that this tile becomes tile 0. Allocates nothing."""
        if tile == self._fetched:
            return
        self._fetched = tile
        bitmap = self.bitmap
        row_bytes = (bitmap.width * self._depth + 31) // 32 * 4
        rows_below = self.rows - (tile + 1) * bitmap.height  # a BMP starts at the bottom
        self._file.seek(self._pixels + rows_below * row_bytes)
        bitmaptools.readinto(
            bitmap, self._file, self._depth, 4, reverse_pixels_in_element=True, reverse_rows=True
        )
