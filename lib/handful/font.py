"""Turns text into the numbers of the font's tiles, which are drawn in assets/sources/font.txt.

Tiles 0 to 127 are ASCII, with `handful.icons` in place of the control codes. The firmware allows a
sheet 256 tiles, so a capital that hardly ever starts a word is shown as its small letter.
"""

# ruff: noqa: RUF001  (characters that look like others are this file's subject)

from micropython import const

# Tiles 128 to 255. Installed decks store these numbers, so the order must never change.
LETTERS = (
    "àáâãäåæçèéêëìíîïðñòóôõöøùúûüýþÿßāăąćċčďđēėęěğġģħīįıķĺļľłńņňőœŕřśșšțťūůűųŵŷźżž"
    "ÀÁÂÄÅÆÇÈÉÊËÍÎÑÓÕÖØÚÜÝÞĀĄĆČĎĐĒĖĠĢĦĪİĶĻĽŁŇŐŒŘŚȘŠȚŤŪŻŽ"
)
_PAIRS = LETTERS.encode()  # each letter takes two bytes
_FIRST_LETTER = const(128)
_FIRST_OF_SEVERAL = const(0xC0)  # in UTF-8, a byte from here up starts a character beyond ASCII

# Pairs of a character that has no tile and the one that is shown for it.
_STAND_INS = const(
    "ÃãÌìÏïÒòÔôÙùÛûŸÿĂăĊċĘęĚěĞğĮįĹĺŃńŅņŔŕŮůŰűŲųŴŵŶŷŹźÐĐŞȘşșŢȚţțŊNŋnŌOōoŦTŧt"
    '‘\'’\'‚\'´\'“"”"„"«"»"‐-‑-–-—-−-×x¡!·.•*\u00a0 \u202f '
    "←\x01→\x02↑\x03↓\x04↔\x06↕\x07…\x1c♣\x10♦\x11♥\x12♠\x13"
)


def encode(text: str | bytes) -> bytes:
    """One tile for each character, with "?" for one that the font lacks.

    Bytes are tile numbers already, and are returned as they are.
    """
    if not isinstance(text, str):
        return text
    utf8 = text.encode("utf-8", "replace")
    if len(utf8) == len(text):  # it is all ASCII
        return utf8
    # Taking letters from the str itself is slow on the badge, so work on its bytes.
    tiles = bytearray()
    at = 0
    for byte in utf8:
        if byte < _FIRST_LETTER:
            tiles.append(byte)
        elif byte >= _FIRST_OF_SEVERAL:
            found = _PAIRS.find(utf8[at : at + 2])
            if found >= 0:
                tiles.append(_FIRST_LETTER + found // 2)
            else:
                size = 2 if byte < 0xE0 else 3 if byte < 0xF0 else 4
                tiles.extend(_stand_in(utf8[at : at + size].decode()))
        at += 1
    return bytes(tiles)


def _stand_in(letter: str) -> bytes:
    """The tile for a character that has none of its own, if it needs one."""
    if letter in _STAND_INS:
        return encode(_STAND_INS[_STAND_INS.find(letter) + 1])
    # Loose accents, joiners, variation selectors and the byte-order mark take no room.
    code = ord(letter)
    unseen = 0x300 <= code <= 0x36F or 0x200B <= code <= 0x200F or 0xFE00 <= code <= 0xFEFF
    return b"" if unseen else b"?"
