"""An owner's pictures, reduced for the badge."""

import io
import struct
import zlib

import numpy as np
import pytest
from hypothesis import given
from PIL import ExifTags, Image, ImageOps

from handful_tools import errors
from handful_tools.errors import UserError
from handful_tools.flamboyance_deck import load, pictures
from support.properties import edited, is_one_line, seeded

PAPER = tuple(pictures.colours()[0].to_bytes(3))
RED, BLUE, BLACK, WHITE = (200, 20, 90), (90, 20, 200), (0, 0, 0), (255, 255, 255)


def saved(image, kind="PNG", **options):
    data = io.BytesIO()
    image.save(data, kind, **options)
    return data.getvalue()


def raw_png(width, height, depth=8, kind=0, row=b"", **chunks):
    """A PNG that Pillow cannot write. With no `row`, to decode it is to find it damaged."""
    header = struct.pack(">IIBB3x", width, height, depth, kind)
    pixels = zlib.compress((b"\0" + row) * height) if row else b"damaged"
    data = b"\x89PNG\r\n\x1a\n"
    for name, content in {"IHDR": header, **chunks, "IDAT": pixels, "IEND": b""}.items():
        chunk = name.encode() + content
        data += struct.pack(">I", len(content)) + chunk + struct.pack(">I", zlib.crc32(chunk))
    return data


def as_rgb(pixels, palette):
    colours = np.array([list(value.to_bytes(3)) for value in palette])
    return colours[np.frombuffer(pixels, np.uint8).reshape(40, 40)]


def reduced(data):
    return as_rgb(*pictures.reduce(Image.open(io.BytesIO(data))))


def near(rgb, colour):
    """Which pixels have about this colour."""
    return (abs(rgb - colour) < 12).all(axis=-1)


def halves(left, right, size=(200, 200)):
    image = Image.new("RGB", size, right)
    image.paste(left, (0, 0, size[0] // 2, size[1]))
    return image


@pytest.fixture
def table(tmp_path):
    (tmp_path / "Pictures").mkdir()
    text = load.OUR_TABLE.read_text().replace("foxes", "Ñandúes").replace(",bats", ",sea lions")
    (tmp_path / "zoo.csv").write_text(text, "utf-8")
    return tmp_path / "zoo.csv"


def put(table, name, data):
    (table.parent / "Pictures" / name).write_bytes(data)


def mistakes(table):
    with pytest.raises(UserError) as error:
        load.load(table)
    return [line.removeprefix(f"{table}: ") for line in errors.lines(error.value)]


def test_a_picture_is_the_owners_else_ours_else_a_paw_print(table):
    def shown(animal):
        return as_rgb(deck.pictures[animal], deck.palettes[animal])

    for name in ("Sea_Lions.JPG", "cheetahs.jpeg", "._bears.png", "wolf.png"):
        put(table, name, saved(Image.new("RGB", (50, 50), RED), "JPEG"))
    put(table, "cheetahs.xcf", b"an editor's own file")
    deck, notes = load.with_notes(table)
    assert near(shown("sea lions"), RED).all() and near(shown("cheetahs"), RED).all()
    assert deck.pictures["bears"] == pictures.ours()["bears"]
    assert deck.pictures["ñandúes"] == pictures.placeholder() not in pictures.ours().values()
    assert [note.partition(": ")[2] for note in notes] == ["ñandúes.", "cheetahs.xcf, wolf.png."]
    for name in ("N\u0303andu\u0301es.png", "cheetahs.jpeg"):  # the first as a Mac spells it
        put(table, name, saved(Image.new("RGB", (60, 60), BLUE)))
    deck = load.load(table)
    assert near(shown("ñandúes"), BLUE).all() and near(shown("cheetahs"), BLUE).all()


def test_pixel_art_comes_back_as_it_was():
    foxes = as_rgb(*pictures.drawn("foxes"))
    assert (reduced(saved(Image.fromarray(foxes.astype(np.uint8)))) == foxes).all()
    assert near(reduced(saved(Image.new("RGB", (16, 8), RED))), RED).sum() == 32 * 16


@pytest.mark.parametrize(
    "form",
    "PNG/1 PNG/L PNG/LA PNG/P PNG/RGBA JPEG/L JPEG/RGB JPEG/CMYK GIF/P BMP/RGB WEBP/RGB TIFF/RGB "
    "TIFF/F".split(),
)
def test_every_kind_of_file_keeps_dark_and_light(form):
    kind, mode = form.split("/")
    rgb = reduced(saved(halves(BLACK, WHITE).convert(mode), kind))
    assert near(rgb[:, :17], BLACK).all() and near(rgb[:, 23:], WHITE).all()


@pytest.mark.parametrize(("depth", "kind", "clear", "solid", "key"), [
    (1, 0, b"\xff", b"\0", b"\0\1"),
    (2, 0, b"\x55", b"\0", b"\0\1"),
    (4, 0, b"\x77", b"\0", b"\0\7"),
    (8, 0, b"\x50", b"\0", b"\0\x50"),
    (16, 0, b"\x12\x34", b"\1\0", b"\x12\x34"),
    (8, 2, b"\1\2\3", b"\0\0\0", b"\0\1\0\2\0\3"),
    (16, 2, b"\x12\x34" * 3, b"\1\0" * 3, b"\x12\x34" * 3),
])  # fmt: skip
def test_a_colour_that_stands_for_clear_is_clear_at_any_depth(depth, kind, clear, solid, key):
    count = 2 * min(depth, 8)  # for 16 pixels
    rgb = reduced(raw_png(32, 32, depth, kind, clear * count + solid * count, tRNS=key))
    assert (rgb[:, :20] == PAPER).all() and near(rgb[4:36, 20:36], BLACK).all()


@pytest.mark.parametrize("form", ["PNG/RGBA", "PNG/P", "GIF/RGBA", "TIFF/RGBA"])
def test_a_cut_out_is_shown_whole_and_its_clear_colour_does_not_bleed(form):
    image = Image.new("RGBA", (500, 500), (*BLUE, 0))
    image.paste((*RED, 255), (100, 100, 300, 200))
    rgb = reduced(saved(image.quantize(2) if form == "PNG/P" else image, form.split("/")[0]))
    assert near(rgb[10:30], RED).all() and (rgb[:10] == PAPER).all() and (rgb[30:] == PAPER).all()


def test_a_wholly_clear_picture_is_blank():
    assert (reduced(saved(Image.new("RGBA", (99, 99)))) == PAPER).all()


@pytest.mark.parametrize("size", [(1, 1), (600, 400), (400, 600), (9000, 2)])
def test_a_photo_fills_its_frame(size):
    assert near(reduced(saved(Image.new("RGB", size, RED))), RED).all()


def test_a_photo_keeps_its_shades_and_is_not_speckled():
    shades = ImageOps.colorize(Image.linear_gradient("L"), (60, 10, 90), (250, 200, 240))
    rgb = reduced(saved(shades))
    assert (rgb == rgb[:, :1]).all()  # each row has one colour, as in the photo
    assert near(rgb, np.asarray(shades.resize((40, 40)))).all()


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "TIFF"])
@pytest.mark.parametrize(
    ("orientation", "corner"),
    list(enumerate([(5, 5), (5, -5), (-5, -5), (-5, 5)] * 2, 1)),
)
def test_a_photo_is_turned_upright(kind, orientation, corner):
    image, exif = Image.new("RGB", (96, 96), WHITE), Image.Exif()
    image.paste(BLACK, (0, 0, 48, 48))
    exif[ExifTags.Base.Orientation] = orientation
    assert near(reduced(saved(image, kind, exif=exif))[corner], BLACK)


def test_a_photo_of_64_megapixels_is_taken(table):
    put(table, "bears.jpg", saved(Image.new("L", (9248, 6936), 255), "JPEG"))
    deck = load.load(table)
    assert near(as_rgb(deck.pictures["bears"], deck.palettes["bears"]), WHITE).all()


@pytest.mark.parametrize("size", [(8100, 8000), (10_000, 10_000), (2**31 - 1, 2**31 - 1)])
def test_a_picture_over_the_limit_is_refused_before_it_is_decoded(table, size):
    put(table, "bears.png", raw_png(*size))
    (said,) = mistakes(table)
    assert said.startswith("Pictures/bears.png is over the limit of 64 megapixels")


def test_each_unreadable_picture_is_named_along_with_the_tables_mistakes(table):
    put(table, "bears.png", saved(Image.effect_noise((99, 99), 50))[:-999])
    put(table, "cats.heic", b"\0\0\0\x18ftypheic")
    put(table, "zebras.eps", saved(Image.new("L", (9, 9)), "EPS"))
    (table.parent / "Pictures/owls.png").mkdir()
    table.write_text(table.read_text("utf-8").replace("2,red", "2,"), "utf-8")
    assert sorted(line.partition(":")[0] for line in mistakes(table)) == [
        "Pictures/bears.png is damaged",
        "Pictures/cats.heic is damaged, or of a kind that cannot be read",
        "Pictures/owls.png is not a file",
        "Pictures/zebras.eps is damaged, or of a kind that cannot be read",
        "row 3",
    ]


@seeded(60)
@given(edited(saved(Image.linear_gradient("L").resize((9, 9)).convert("P")), ["IDAT", "tRNS"]))
def test_any_file_gives_a_picture_or_one_line(tmp_path, data):
    file = tmp_path / f"{zlib.crc32(data)}.png"
    file.write_bytes(data)
    found, faults = pictures.read_all({"cats": file})
    assert len(found) + len(faults) == 1 and all(map(is_one_line, faults))
    for pixels, palette in found.values():
        assert len(pixels) == 1600 and max(pixels) < len(palette) == 16
