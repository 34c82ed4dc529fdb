"""Layers to pixels, by Adafruit's own desktop displayio."""

import functools
from typing import Any

import displayio
import numpy as np
from displayio._area import Area
from displayio._structs import ColorspaceStruct, TransformStruct
from PIL import Image

from handful_tools.sim.scene import Layer, Pixels

# Importing displayio starts a thread that polls for real displays a thousand times a second.
displayio._stop_background()


@functools.lru_cache(maxsize=256)
def _bitmap(pixels: Pixels) -> Any:
    bits = np.unpackbits(np.frombuffer(pixels.data, np.uint8))
    weights = 1 << np.arange(pixels.bits)[::-1]
    values = (bits.reshape(pixels.height, -1, pixels.bits) @ weights)[:, : pixels.width]
    bitmap = displayio.Bitmap(pixels.width, pixels.height, 1 << pixels.bits)
    for y, x in np.argwhere(values).tolist():
        bitmap[x, y] = int(values[y, x])
    return bitmap


@functools.lru_cache(maxsize=256)
def _palette(colours: tuple[int | None, ...], count: int) -> Any:
    palette = displayio.Palette(count)
    for index in range(count):
        colour = colours[index] if index < len(colours) else None
        if colour is None:
            palette.make_transparent(index)
        else:
            palette[index] = colour
    return palette


def _grid(layer: Layer) -> Any:
    if layer.pixels is None:  # a blank bitmap paints many times faster than a vectorio shape
        blank = displayio.Bitmap(layer.width // layer.scale, layer.height // layer.scale, 1)
        return displayio.TileGrid(blank, pixel_shader=_palette(layer.colours, 2))
    grid = displayio.TileGrid(
        _bitmap(layer.pixels),
        pixel_shader=_palette(layer.colours, 1 << layer.pixels.bits),
        width=layer.columns,
        height=len(layer.tiles) // layer.columns,
        tile_width=layer.tile_size[0],
        tile_height=layer.tile_size[1],
    )
    for index, tile in enumerate(layer.tiles):
        grid[index] = tile
    grid.flip_x, grid.flip_y, grid.transpose_xy = layer.flips
    return grid


@functools.lru_cache(maxsize=64)
def _rgb565(size: tuple[int, int], layers: tuple[Layer, ...]) -> bytes:
    root = displayio.Group()
    root._update_transform(TransformStruct())
    for layer in layers:
        if layer.width and layer.height:
            placed = displayio.Group(x=layer.x, y=layer.y, scale=layer.scale)
            root.append(placed)
            placed.append(_grid(layer))
    count = size[0] * size[1]
    buffer = memoryview(bytearray(2 * count)).cast("I")
    mask = memoryview(bytearray(4 * (count // 32 + 1))).cast("I")
    root._fill_area(ColorspaceStruct(depth=16), Area(0, 0, *size), mask, buffer)
    return buffer.tobytes()


def paint(size: tuple[int, int], layers: tuple[Layer, ...]) -> Image.Image:
    """The display's picture, in its 16-bit colours."""
    return Image.frombytes("RGB", size, _rgb565(size, layers), "raw", "BGR;16")
