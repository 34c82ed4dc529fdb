"""Runs on the VM in the browser, and examines a save file before the page loads it."""

from binascii import crc32


def refusal(path: str) -> str:
    """Why the badge could not use this file, or "" if it can."""
    from handful.saving.drive import SIZE, is_newer  # the drive's code is not there at import
    from handful.saving.pages import LABEL

    with open(path, "rb") as file:
        start = file.read(2 * len(LABEL))
        size = file.seek(0, 2)
    if not size:
        return "is empty"
    if start[:2] in (b"PK", b"\x1f\x8b"):
        return "is compressed. Unpack it, and choose the handful.sav inside"
    if not start.startswith(LABEL[: LABEL.rindex(b" ")]):
        return "is not a Handful save. On a badge, that is saves/handful.sav"
    if is_newer(start):
        return "is from a newer Handful than this page"
    if size < SIZE:
        return f"has been cut short: it has {size} bytes of {SIZE}"
    if size > SIZE:
        return f"has been altered: a save has exactly {SIZE} bytes"
    whole, damaged = _count_pages(path)
    if not whole:
        return "is damaged throughout" if damaged else "has nothing saved in it yet"
    return ""


def is_damaged(path: str) -> bool:
    """Whether part of a usable file is lost. A power cut spoils one page, which loses nothing."""
    return _count_pages(path)[1] > 1


def _count_pages(path: str) -> "tuple[int, int]":
    from handful.saving.pages import CELL, CELLS, CHECKSUM, PAGE

    whole = damaged = 0
    with open(path, "rb") as file:
        for cell in range(1, CELLS):
            file.seek(cell * CELL)
            page = file.read(PAGE)
            if crc32(page[:CHECKSUM]) == int.from_bytes(page[CHECKSUM:], "little"):
                whole += 1
            elif page.strip(b"\0\xff"):
                damaged += 1
    return whole, damaged
