"""Finds text that is clipped, overlapped or too faint, on the pixels that the badge shows."""

import dataclasses
import functools

import numpy as np

COLUMNS = 26
LEAST_CONTRAST = 4.5

# Linear RGB as seen with each kind of dichromacy (Machado, Oliveira and Fernandes, 2009).
VISIONS = {
    "typical": np.eye(3),
    "protanopia": np.array(
        [[0.1523, 1.0526, -0.2049], [0.1145, 0.7863, 0.0992], [-0.0039, -0.0481, 1.0520]]
    ),
    "deuteranopia": np.array(
        [[0.3673, 0.8606, -0.2280], [0.2801, 0.6725, 0.0474], [-0.0118, 0.0429, 0.9689]]
    ),
    "tritanopia": np.array(
        [[1.2555, -0.0767, -0.1788], [-0.0784, 0.9308, 0.1476], [0.0047, 0.6914, 0.3039]]
    ),
}


def _luminance(colour, vision):
    rgb = np.array([colour >> 16, colour >> 8 & 255, colour & 255]) / 255
    linear = np.where(rgb <= 0.04045, rgb / 12.92, ((rgb + 0.055) / 1.055) ** 2.4)
    return float(np.clip(vision @ linear, 0, 1) @ [0.2126, 0.7152, 0.0722])


@functools.cache
def contrast(one, other):
    """The WCAG contrast ratio of two colours, for whichever vision sees the least."""
    pairs = [sorted(_luminance(c, vision) for c in (one, other)) for vision in VISIONS.values()]
    return min((light + 0.05) / (dark + 0.05) for dark, light in pairs)


@functools.cache
def _indexes(pixels):
    bits = np.unpackbits(np.frombuffer(pixels.data, np.uint8)).reshape(
        pixels.height, -1, pixels.bits
    )
    return (bits << np.arange(pixels.bits)[::-1]).sum(axis=2)[:, : pixels.width]


@functools.lru_cache(maxsize=4096)
def _colours(layer):
    """A layer's colours, with -1 where it is clear."""
    palette = np.array([-1 if colour is None else colour for colour in layer.colours])
    if layer.pixels is None:
        return np.full((layer.height, layer.width), palette[0])
    sheet = _indexes(layer.pixels)
    width, height = layer.tile_size
    corners = [divmod(tile, sheet.shape[1] // width) for tile in layer.tiles]
    tiles = [sheet[y * height :, x * width :][:height, :width] for y, x in corners]
    rows = [tiles[at : at + layer.columns] for at in range(0, len(tiles), layer.columns)]
    return palette[np.block(rows)].repeat(layer.scale, 0).repeat(layer.scale, 1)


def faults(frame):
    """What is wrong with a frame, in words."""
    width, height = frame.size
    picture = np.zeros((height, width), int)
    writer = np.full((height, width), -1)  # which layer's letter each pixel belongs to
    found = []
    for number, layer in enumerate(frame.layers):
        colours = _colours(layer)
        ys, xs = np.nonzero(colours >= 0)
        if not len(ys):
            continue
        name = repr(layer.text) if layer.text else f"the picture at {layer.box}"
        inks = colours[ys, xs]
        ys, xs = ys + layer.y, xs + layer.x
        if xs.min() < 0 or ys.min() < 0 or xs.max() >= width or ys.max() >= height:
            found.append(f"{name} is clipped by the edge")
            continue
        for covered in set(writer[ys, xs].tolist()) - {-1}:
            found.append(f"{name} covers {frame.layers[covered].text!r}")
        if layer.text:
            for ground in set(picture[ys, xs].tolist()):
                if contrast(layer.colour, ground) < LEAST_CONTRAST:
                    found.append(f"{name} is {layer.colour:06X} on {ground:06X}")
            writer[ys, xs] = number
        picture[ys, xs] = inks
    return found


def page_faults(badge):
    """The faults of the page now showing. A notice is meant to cover, so it is judged alone."""
    page = badge.console.page
    layers = badge.frame.layers
    split = len(layers) - len(page._notice)
    found = faults(dataclasses.replace(badge.frame, layers=layers[:split]))
    found += faults(dataclasses.replace(badge.frame, layers=layers[split:]))
    if not 0 < len(page.hinted) <= COLUMNS:
        found.append(f"the hint {page.hinted!r} is empty or too long")
    return found
