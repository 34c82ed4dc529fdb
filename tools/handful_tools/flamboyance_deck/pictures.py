"""The animals' pictures: an owner's files reduced for the badge, ours, and a placeholder."""

import functools
import re
import warnings
from collections.abc import Collection
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from PIL import Image, ImageOps, UnidentifiedImageError

from handful_tools import art
from handful_tools.device import ROOT
from handful_tools.errors import UserError
from handful_tools.flamboyance_deck.model import PICTURE_SIZE as SIZE
from handful_tools.flamboyance_deck.spelling import fold, squeeze

SOURCE = ROOT / "assets/sources/flamboyance_animals.txt"
MOST_MEGAPIXELS = 64  # to the nearest, since a camera sold as having 64 has 64.1
_TOO_LARGE = f"is over the limit of {MOST_MEGAPIXELS} megapixels"
_PLACEHOLDER = Path(__file__).with_name("placeholder.txt")
_COLOURS = 16


class Picture(NamedTuple):
    """A byte for each pixel, and the RGB values that they index. The first is the card's paper."""

    pixels: bytes
    palette: tuple[int, ...]


@functools.cache
def _sheet() -> tuple[list[int], dict[str, bytes]]:
    text = SOURCE.read_text("utf-8-sig")
    names = re.findall(r"^; picture (.+?)\s*$", text, re.MULTILINE)
    values, rows = art.parse(text)
    tiles = (b"".join(map(bytes, rows[top : top + SIZE])) for top in range(0, len(rows), SIZE))
    return values, dict(zip(names, tiles))


def colours() -> list[int]:
    """The sixteen colours of our pictures. The first is the card's paper."""
    return _sheet()[0]


def ours() -> dict[str, bytes]:
    """Our pictures by name, in the order of their sheet."""
    return _sheet()[1]


@functools.cache
def placeholder() -> bytes:
    """A paw print."""
    key = "".join(re.findall(r"^colour .*\n", SOURCE.read_text("utf-8-sig"), re.MULTILINE))
    return b"".join(map(bytes, art.parse(key + _PLACEHOLDER.read_text("utf-8"))[1]))


def drawn(animal: str) -> Picture:
    """Our picture of an animal, or else the placeholder."""
    return Picture(ours().get(fold(animal)) or placeholder(), tuple(colours()))


def files_beside(table: Path) -> list[Path]:
    """All that is in the pictures folder beside a table."""
    folders = (each for each in table.parent.iterdir() if each.name.lower() == "pictures")
    inside = (file for folder in folders if folder.is_dir() for file in folder.iterdir())
    return sorted(file for file in inside if not file.name.startswith("."))


def find(files: Collection[Path], animals: Collection[str]) -> dict[str, Path]:
    """The file of each animal that has one. Case, accents, spaces and marks do not matter."""
    readable = Image.registered_extensions()
    best_last = sorted(
        files, key=lambda file: (file.suffix.lower() in readable, file.suffix.lower() == ".png")
    )
    exact = {file.stem: file for file in best_last if file.suffix.lower() in readable}
    alike = {squeeze(file.stem): file for file in best_last}
    named = [animal for animal in animals if squeeze(animal) in alike]
    return {animal: exact.get(animal, alike[squeeze(animal)]) for animal in named}


def read_all(files: dict[str, Path]) -> tuple[dict[str, Picture], list[str]]:
    """Each animal's file as the badge will have it, and a line on each that cannot be used."""
    found, faults = {}, []
    for animal, file in files.items():
        try:
            stat = file.stat()
            found[animal] = _read(file.resolve(), stat.st_size, stat.st_mtime_ns)
        except UserError as error:
            faults.append(f"{file.parent.name}/{file.name} {error}")
    return found, faults


@functools.cache
def _read(file: Path, *version: int) -> Picture:
    """Cached, because a command asks more than once and a photo is slow to decode."""
    if not file.is_file():
        raise UserError("is not a file")
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(file) as image:
            if round(image.width * image.height / 1e6) > MOST_MEGAPIXELS:
                raise Image.DecompressionBombError
            if image.format == "EPS":  # Pillow would run it as a program
                raise UnidentifiedImageError
            return reduce(image)
    except Image.DecompressionBombError:
        raise UserError(f"{_TOO_LARGE}: save a smaller copy") from None
    except UnidentifiedImageError:
        raise UserError("is damaged, or of a kind that cannot be read: save it as JPEG") from None
    except Exception as error:  # each of Pillow's decoders has its own ways to report damage
        cause = getattr(error, "strerror", None)
        raise UserError(f"cannot be read: {cause}" if cause else f"is damaged: {error}") from None


def reduce(image: Image.Image) -> Picture:
    """Any picture in the badge's size, with the colours that suit it best and no dithering."""
    image.draft(None, (8 * SIZE, 8 * SIZE))  # a JPEG can be decoded small, which is far quicker
    framed = _framed(_upright_with_alpha(image))
    paper = Image.new("RGBA", framed.size, f"#{colours()[0]:06x}")
    on_paper = Image.alpha_composite(paper, framed).convert("RGB")
    indexed = on_paper.quantize(_COLOURS - 1, Image.Quantize.MAXCOVERAGE, kmeans=1)
    pixels = (np.asarray(indexed) + 1) * (np.asarray(framed.getchannel("A")) > 0)
    rgb = bytes(indexed.getpalette() or ())
    own = [int.from_bytes(rgb[at : at + 3]) for at in range(0, 3 * (_COLOURS - 1), 3)]
    return Picture(pixels.tobytes(), (colours()[0], *own))


def _framed(image: Image.Image) -> Image.Image:
    """A photo fills the frame. A cut-out is shown whole, and pixel art keeps its pixels."""
    frame = (SIZE, SIZE)
    if max(image.size) <= SIZE:
        image = ImageOps.scale(image, SIZE // max(image.size), Image.Resampling.NEAREST)
    elif image.getchannel("A").getextrema() == (255, 255):
        return ImageOps.fit(image, frame, Image.Resampling.LANCZOS, centering=(0.5, 0.4))
    else:
        image = image.crop(image.getbbox())  # a clear margin would waste the few pixels
        across, down = (max(1, side * SIZE // max(image.size)) for side in image.size)
        image = image.resize((across, down), Image.Resampling.HAMMING)
    framed = Image.new("RGBA", frame)
    framed.paste(image, ((SIZE - image.width) // 2, (SIZE - image.height) // 2))
    return framed


def _upright_with_alpha(image: Image.Image) -> Image.Image:
    """Pillow's conversion is right for 8 bits a channel. PNG's other depths need scaling."""
    stored_as = image.tile[0].args if image.format == "PNG" else None  # type: ignore[attr-defined]
    image = ImageOps.exif_transpose(image)
    clear: Any = image.info.get("transparency")  # the one colour that stands for none
    if image.mode.startswith("I"):
        deep = np.asarray(image)
        grey, alpha = (deep >> 8).astype(np.uint8), (deep != clear) * np.uint8(255)
        return Image.fromarray(np.dstack([grey, grey, grey, alpha]))
    if clear and stored_as == "RGB;16B":
        image.info["transparency"] = tuple(part >> 8 for part in clear)
    elif clear and stored_as in ("L;2", "L;4"):
        image.info["transparency"] = clear * (85 if stored_as == "L;2" else 17)
    return image.convert("RGBA")
