"""The RGB values of a deck's colours: as typed or as named, and light enough to read an icon on."""

import colorsys
import re

from PIL import ImageColor

OURS = {  # in the order of model.ICONS
    "red": 0xFF6C64,
    "orange": 0xFFA038,
    "yellow": 0xFFE448,
    "green": 0x84DC58,
    "blue": 0x64B8FF,
    "purple": 0xC890FF,
    "teal": 0x48E0D0,
    "pink": 0xFFA8D8,
}
_INK = 0x0A1418  # of the icons
_LEAST_CONTRAST = 4.5
# What red, green and blue add to lightness, in typical vision and with each kind of dichromacy.
_VISIONS = (
    (0.2126, 0.7152, 0.0722),
    (0.1140, 0.7827, 0.1034),
    (0.2776, 0.6670, 0.0554),
    (0.2112, 0.6993, 0.0895),
)
_MARGIN = 1.1  # for the display, which has five or six bits of each
_STEP = 0.01


def read(text: str) -> int | None:
    """The value of #RRGGBB, RRGGBB, "R G B" or a colour's name on the web, or None."""
    if re.fullmatch(r"('|0x)?[0-9a-f]{6}", text):
        text = "#" + text[-6:]
    elif three := re.fullmatch(r"\(?(\d{1,3})[ ,;]+(\d{1,3})[ ,;]+(\d{1,3})\)?", text):
        text = "rgb({}, {}, {})".format(*three.groups())
    try:
        return int.from_bytes(bytes(ImageColor.getrgb(re.sub("[ -]", "", text))[:3]))
    except ValueError:  # also for a part over 255
        return None


def named(name: str) -> int | None:
    """What a colour with no `rgb` looks like, if its name tells."""
    known = re.sub("[ -]", "", name) in ImageColor.colormap
    return OURS.get(name, read(name) if known else None)


def legible(rgb: int) -> int:
    """The same hue, made just light enough for everyone to see a dark icon on it."""
    hue, light, strength = colorsys.rgb_to_hls(*(part / 255 for part in rgb.to_bytes(3)))
    needed = _MARGIN * _LEAST_CONTRAST * (_luminance(_INK) + 0.05) - 0.05
    while _luminance(rgb) < needed:
        light += _STEP
        parts = colorsys.hls_to_rgb(hue, light, strength)
        rgb = int.from_bytes(bytes(round(255 * part) for part in parts))
    return rgb


def _luminance(rgb: int) -> float:
    parts = [part / 255 for part in rgb.to_bytes(3)]
    linear = [
        part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4 for part in parts
    ]
    return min(sum(share * part for share, part in zip(vision, linear)) for vision in _VISIONS)
