"""Text as people write it: the font's letters, its stand-ins, and text too long for a page."""

# ruff: noqa: RUF001

import random
import zlib

import pytest
from PIL import Image

from handful import font, icons
from handful_tools import art
from handful_tools.sim import Badge
from handful_tools.sim.scene import letters

ALPHABETS = {
    "Albanian": "çë",
    "Catalan": "àçèéíïòóúü",
    "Croatian": "čćđšž",
    "Czech": "áčďéěíňóřšťúůýž",
    "Danish": "æøå",
    "Estonian": "äõöüšž",
    "French": "àâæçéèêëîïôœùûüÿ",
    "German": "äöüß",
    "Hungarian": "áéíóöőúüű",
    "Icelandic": "áðéíóúýþæö",
    "Italian": "àèéìòù",
    "Latvian": "āčēģīķļņšūž",
    "Lithuanian": "ąčęėįšųūž",
    "Maltese": "ċġħż",
    "Polish": "ąćęłńóśźż",
    "Portuguese": "áâãàçéêíóôõú",
    "Romanian": "ăâîșț",
    "Slovak": "áäčďéíĺľňóôŕšťúýž",
    "Spanish": "áéíñóúü",
    "Turkish": "çğıöşüİ",
    "Welsh": "âêîôûŵŷ",
}
SHEET = Image.open(art.BITMAPS / "font.bmp").convert("L")


def pixels(tile):
    x, y = tile % 16 * 6, tile // 16 * 9
    return SHEET.crop((x, y, x + 6, y + 9)).tobytes()


@pytest.mark.parametrize("language", ALPHABETS)
def test_each_letter_of_an_alphabet_has_a_tile_of_its_own_and_keeps_its_accent_as_a_capital(
    language,
):
    small = ALPHABETS[language]
    capitals = "".join(letter.upper() for letter in small if letter not in "ßı")
    assert len(set(font.encode(small))) == len(small)
    assert min(font.encode(small + capitals)) >= 128


def test_no_two_letters_look_the_same():
    tiles = [*font.encode(icons.SUITS), *range(33, 127), *range(128, 256)]
    assert len({pixels(tile) for tile in tiles}) == len(tiles)


def test_the_tiles_that_decks_have_stored_keep_their_meaning():
    assert (len(font.LETTERS), zlib.crc32(font.LETTERS.encode())) == (128, 749373511)


@pytest.mark.parametrize(
    ("written", "shown"),
    [
        ("Zoë, Émile, Łukasz", "Zoë, Émile, Łukasz"),
        ("“It’s fun” – she said…", '"It\'s fun" - she said' + icons.ELLIPSIS),
        ("\ufeffA♥\ufe0f 5♣", f"A{icons.SUITS[2]} 5{icons.SUITS[0]}"),
        ("Zoe\u0308 ĚŮ", "Zoe ěů"),
        ("Да 日本 😀 \ud800é", "?? ?? ? ?é"),
    ],
)
def test_what_a_page_shows(written, shown):
    assert letters(font.encode(written)) == shown
    badge = Badge()
    page = badge.console.page
    page.clear()
    page.text(2, 20, written)
    page.hint(written)
    page.show(badge.display)
    assert badge.texts() == [shown, shown]


def test_no_text_crashes_a_page_or_makes_it_grow_without_bound():
    badge = Badge()
    page, write = badge.console.page, badge.load("handful.page").write
    dice = random.Random(1)
    texts = ["", "\u200b", "\n\t\0", "ü " * 40_000, "x" * 80_000, bytes(range(256)), "Zoë".encode()]
    for top in (0x100, 0x300, 0x3000, 0x110000):
        texts += ["".join(chr(dice.randrange(top)) for _ in range(size)) for size in (1, 30, 400)]
    for text in texts:
        page.fanfare(text)
        page.title(text, text)
        page.text(2, 20, text)
        page.centred(80, 30, text)
        page.paragraph(40, text)
        write(page.line(2, 100, 10), text)
        page.hint(text)
        page.say(text)
        page.show(badge.display)
        assert sum(len(layer.tiles) for layer in badge.frame.layers) < 1000
