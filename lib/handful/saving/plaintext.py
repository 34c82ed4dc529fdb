"""Turns text, as editors really save it, into the ASCII that the font has."""

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Iterator

# The letter under the accent, for runs of code points.
_RUNS = (
    (0xC0, "AAAAAA?CEEEEIIIIDNOOOOOxOUUUUY??aaaaaa?ceeeeiiiidnooooo?ouuuuy?y"),
    (0x100, "AaAaAaCcCcCcCcDdDdEeEeEeEeEeGgGgGgGgHhHhIiIiIiIiIi??JjKkkLlLlLlL"),
    (0x140, "lLlNnNnNnnNnOoOoOo??RrRrRrSsSsSsSsTtTtTtUuUuUuUuUuUuWwYyYZzZzZzs"),
    (0x218, "SsTt"),
    (0x1EA0, "AaAaAaAaAaAaAaAaAaAaAaAaEeEeEeEeEeEeEeEeIiIiOoOoOoOoOoOo"),
    (0x1ED8, "OoOoOoOoOoOoUuUuUuUuUuUuUuYyYyYyYy"),
    (0x2000, "           "),
    (0x2010, "------??''''" + '""""'),
)
_SINGLES = {
    0xA0: " ",
    0xAB: '"',
    0xB4: "'",
    0xBB: '"',
    0xC6: "Ae",
    0xDE: "Th",
    0xDF: "ss",
    0xE6: "ae",
    0xFE: "th",
    0x132: "IJ",
    0x133: "ij",
    0x152: "Oe",
    0x153: "oe",
    0x1A0: "O",
    0x1A1: "o",
    0x1AF: "U",
    0x1B0: "u",
    0x2BC: "'",
    0x2028: "\n",
    0x202F: " ",
    0x3000: " ",
}
# Where Windows-1252 differs from the first 256 code points.
_WINDOWS = {0x8A: 0x160, 0x8C: 0x152, 0x8E: 0x17D, 0x9A: 0x161, 0x9C: 0x153, 0x9E: 0x17E}
_WINDOWS_QUOTES = {0x84: 0x201E, 0x91: 0x2018, 0x92: 0x2019, 0x93: 0x201C, 0x94: 0x201D}
# Accents typed after their letter, and marks that take no space.
_UNSEEN = ((0, 0), (0x1A, 0x1A), (0x300, 0x36F), (0x200B, 0x200F), (0xFE00, 0xFEFF))
_EMOJI = ((0x2600, 0x27BF), (0xD800, 0xDFFF), (0x1F000, 0x1FFFF))
_FULL_WIDTH = const(0xFEE0)  # from ASCII to the forms that East Asian keyboards type


def to_ascii(data: bytes) -> bytes:
    """Read UTF-8, UTF-16 or Windows-1252. What has no likeness in ASCII becomes "?"."""
    return "".join(_likeness(point) for point in _code_points(data)).encode()


def _code_points(data: bytes) -> "Iterator[int]":
    big_endian = data[:2] == b"\xfe\xff" or data[:1] == b"\0"
    if big_endian or data[:2] == b"\xff\xfe" or data[1:2] == b"\0":
        for at in range(0, len(data) - 1, 2):
            yield data[at + big_endian] | data[at + 1 - big_endian] << 8
        return
    try:
        text = data.decode()
    except UnicodeError:
        for byte in data:
            yield _WINDOWS.get(byte) or _WINDOWS_QUOTES.get(byte, byte)
        return
    for letter in text:
        yield ord(letter)


def _likeness(point: int) -> str:
    if ord(" ") <= point <= ord("~") or point in (9, 10, 13):
        return chr(point)
    if ord("!") <= point - _FULL_WIDTH <= ord("~"):
        return chr(point - _FULL_WIDTH)
    if point in _SINGLES:
        return _SINGLES[point]
    for first, letters in _RUNS:
        if 0 <= point - first < len(letters):
            return letters[point - first]
    return "" if any(low <= point <= high for low, high in _UNSEEN + _EMOJI) else "?"
