"""Paints a frame's layers.

The emulator's tests compare the result with the real firmware's display, and the web tests compare
it with the page's painter, which is written separately.
"""

import functools

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from handful_tools.sim import areas
from handful_tools.sim.scene import Frame, Layer, Pixels


@functools.lru_cache(maxsize=256)
def _values(pixels: Pixels) -> NDArray[np.int64]:
    """A bitmap's colour numbers, by row and column."""
    bits = np.unpackbits(np.frombuffer(pixels.data, np.uint8))
    weights = 1 << np.arange(pixels.bits)[::-1]
    return (bits.reshape(pixels.height, -1, pixels.bits) @ weights)[:, : pixels.width]


def _colour_numbers(layer: Layer) -> NDArray[np.int64]:
    if layer.pixels is None:
        return np.zeros((layer.height, layer.width), np.int64)
    width, height = layer.tile_size
    sheet = _values(layer.pixels)
    tiles = sheet.reshape(-1, height, sheet.shape[1] // width, width).swapaxes(1, 2)
    chosen = tiles.reshape(-1, height, width)[list(layer.tiles)]
    rows = chosen.reshape(-1, layer.columns, height, width).swapaxes(1, 2)
    grid = rows.reshape(-1, layer.columns * width)
    flip_x, flip_y, transposed = layer.flips
    grid = grid[:: -1 if flip_y else 1, :: -1 if flip_x else 1]
    return (grid.T if transposed else grid).repeat(layer.scale, 0).repeat(layer.scale, 1)


def _rgb565(colour: int | None) -> int:
    if colour is None:
        return -1
    return colour >> 8 & 0xF800 | colour >> 5 & 0x07E0 | colour >> 3 & 0x001F


def raster(frame: Frame) -> bytes:
    """Sixteen bits a pixel, high byte first, as a PyBadge's panel holds them."""
    width, height = frame.size
    screen = np.zeros((height, width), ">u2")
    for layer in frame.layers:
        left, top, right, bottom = area = areas.overlap(layer.box, (0, 0, width, height))
        if areas.size(area):
            palette = np.array([*map(_rgb565, layer.colours), -1])
            numbers = _colour_numbers(layer)[top - layer.y :, left - layer.x :]
            colours = palette.take(numbers[: bottom - top, : right - left], mode="clip")
            np.copyto(screen[top:bottom, left:right], colours, "unsafe", colours >= 0)
    return screen.tobytes()


def image(frame: Frame) -> Image.Image:
    """The same picture as a PIL image, in the display's 16-bit colours."""
    low_byte_first = np.frombuffer(raster(frame), ">u2").astype("<u2").tobytes()
    return Image.frombytes("RGB", frame.size, low_byte_first, "raw", "BGR;16")
