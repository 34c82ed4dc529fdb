"""The badge that the budgets are measured on: a family's, a year old and filled to its limits."""

import contextlib
import gzip
import itertools
import random
import tempfile
from collections.abc import Iterator
from pathlib import Path

from handful.saving import pages
from handful.saving.drive import SETTINGS_PATH
from handful_tools import device
from handful_tools.commands import new
from handful_tools.flamboyance_deck import check, model, table, words

SAVE, SETTINGS = pages.PATH.lstrip("/"), SETTINGS_PATH.lstrip("/")
GAMES = 10
NAMES = [f"{first}éàçñõüøåëîš" for first in "ÀÁÂÄÅÇÈÉÊËÍÑÓÖØÜ"]  # two bytes to every letter

_FAMILY_SAVE = Path(__file__).with_name("family.sav.gz")


def files() -> dict[str, bytes]:
    """A save file of release 0.3.0, with sixteen names, their wins and nine games.

    The settings file then replaces those names with the longest that there can be.
    """
    settings = f"names = {', '.join(NAMES)}\n".encode()
    return {SAVE: gzip.decompress(_FAMILY_SAVE.read_bytes()), SETTINGS: settings}


@contextlib.contextmanager
def installed() -> Iterator[None]:
    """Add games until there are ten, and the largest deck unless a deck has been added."""
    with tempfile.TemporaryDirectory(prefix="handful-") as scratch:
        numbers = range(len(device.game_names()), GAMES)
        added = [Path(scratch, f"extra_{number}_with_a_long_name") for number in numbers]
        for folder in added:
            new.copy(new.TEMPLATE, folder)
        if not device.added_tables():
            added.append(Path(scratch, "largest.csv"))
            added[-1].write_text(largest_table(), "utf-8")
        with device.adding(added):
            yield


def largest_table() -> str:
    """The most cards, colours and animals, the longest names and every ability, rainbows' too."""
    chance = random.Random(0)

    def word(length: int) -> str:
        return "".join(chance.choice(("bdglmnprstw", "aeiou")[at % 2]) for at in range(length))

    colours = [word(check.LONGEST["colour"]) for _ in range(check.COLOURS[-1])]
    abilities = itertools.cycle(each for each in words.ABILITIES if each != "joker")
    rows: list[list[str]] = []
    for colour, ability in zip([*colours * 13, *[model.RAINBOW] * 6], abilities):
        group = "e" + word(check.LONGEST["group"] - 1)  # "An", not "A"
        also = rows[-1][2] if len(rows) % 3 else ""
        rgb = f"#{0xFF9090 - 0xFF000 * colours.index(colour):06x}" if colour in colours else ""
        rows.append([colour, "", group, word(check.LONGEST["animal"]), ability, also, rgb])
    rows += [["", "", "", "", "joker", "", ""]] * 2
    lines = [[*table.COLUMNS, table.RGB], *([str(n), *row] for n, row in enumerate(rows, 1))]
    return "".join(",".join(line) + "\n" for line in lines)
