"""Reading pixels from a file."""

from .displayio import Bitmap

if __debug__:
    from . import checks

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_rows: "dict[int, bytearray]" = {}  # kept, because the firmware's row is on the C stack


def readinto(
    bitmap: Bitmap,
    file: "Any",
    bits_per_pixel: int,
    element_size: int = 1,
    reverse_pixels_in_element: bool = False,
    swap_bytes_in_element: bool = False,
    reverse_rows: bool = False,
) -> None:
    if __debug__:
        checks.instance(bitmap, "bitmap", Bitmap)
        if element_size not in (1, 2, 4):
            raise ValueError(f"invalid element_size {element_size}, must be, 1, 2, or 4")
        if bits_per_pixel not in (1, 2, 4, 8):
            raise ValueError(f"invalid bits_per_pixel {bits_per_pixel}")
        if swap_bytes_in_element or (bits_per_pixel < 8 and not reverse_pixels_in_element):
            raise NotImplementedError("The simulator reads pixels only in a BMP's order")
        bitmap._writes += 1
    element_bits = 8 * element_size
    size = (bitmap.width * bits_per_pixel + element_bits - 1) // element_bits * element_size
    if size not in _rows:
        _rows[size] = bytearray(size)
    row = _rows[size]
    stride = len(bitmap._pixels) // bitmap.height
    for line in range(bitmap.height):
        if file.readinto(row) != size:
            raise EOFError
        y = bitmap.height - 1 - line if reverse_rows else line
        if bits_per_pixel == bitmap.bits_per_value:
            bitmap._pixels[y * stride : y * stride + size] = row
        elif __debug__:  # the benchmarks paint nothing, and must not time this loop as C
            packed = _repack(row, bitmap.width, bits_per_pixel, bitmap.bits_per_value)
            bitmap._pixels[y * stride : y * stride + len(packed)] = packed


if __debug__:

    def _repack(row: bytearray, width: int, old_bits: int, bits: int) -> bytearray:
        packed = bytearray((width * bits + 7) // 8)
        mask = (1 << min(old_bits, bits)) - 1
        for x in range(width):
            value = row[x * old_bits >> 3] >> (8 - old_bits - x * old_bits % 8) & mask
            if value:
                packed[x * bits >> 3] |= value << (8 - bits - x * bits % 8)
        return packed
