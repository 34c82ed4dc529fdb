"""For the tests marked `firmware`: repeating a recording there, and reading what was saved."""

import functools
import json
import os
import tempfile
from pathlib import Path
from unittest import mock

from handful.saving import documents
from handful.saving.catalog import Catalog
from handful.saving.pages import WINS, Pages
from handful_tools import device, payload
from handful_tools.bench import installs, on_firmware
from handful_tools.bench.household import SAVE
from handful_tools.emulator import firmware, following, images
from handful_tools.emulator.board import PyBadge
from handful_tools.emulator.flash import SECTOR
from handful_tools.sim.drive import read_folder


@functools.cache
def code():
    return firmware.read(Path(os.environ["HANDFUL_FIRMWARE"])).code


def switch_on(files, usb=False):
    """For the first time with these files."""
    return PyBadge(code(), images.copy_in(images.formatted(code()), files), usb=usb)


def installed(kind):
    """Compiled, as the command leaves it; or the checkout's own folders, and what circup adds."""
    if kind == installs.COMPILED:
        return payload.build()
    files = {name: (device.ROOT / name).read_bytes() for name in payload.ENTRY_POINTS}
    for folder in ("lib", "games", "assets/bitmaps"):
        files |= read_folder(device.ROOT / folder, folder)
    libraries = {path: data for path, data in payload.build().items() if "lib/adafruit_" in path}
    return files | libraries | device.added_files()


def follow(badge, recording):
    """Fails unless the firmware shows the simulator's screens and saves what that saved.

    On battery, once code.py has started, it may erase nothing but the save file's own sectors.
    """
    run = following.follow(badge, following.presses(recording))
    save = images.read_file(run.image, SAVE)
    assert stored(save) == stored(recording.badge.drive.files[SAVE])
    if not badge.usb:
        start = run.image.index(save)
        own = range(-(-start // SECTOR), (start + len(save)) // SECTOR)
        assert {at for ms, at in badge.flash.erases if ms > badge.vm.starts[0]} <= set(own)
    return run


def assert_memory_holds(kind, run):
    figures = list(on_firmware.memory(kind, run))
    print(*figures, sep="\n")
    assert not [each for each in figures if each.misses_budget]


def _opened(save, folder):
    path, catalog = Path(folder, "handful.sav"), Catalog()
    path.write_bytes(save)
    with path.open("rb") as file:
        catalog.scan(file)
    return catalog, Pages(str(path))


def stored(save):
    """The profile's documents by kind and game, and the latest game of each name by that name."""
    with tempfile.TemporaryDirectory() as folder:
        catalog, pages = _opened(save, folder)
        found = {"damaged": catalog.damaged}
        for (kind, game), document in catalog.profile.items():
            value = json.loads(b"".join(documents.read(pages, document)))
            found[kind, game] = value[1] if kind >= WINS else value  # without the stamp
        for saved in catalog.games:
            if not saved.replaced:
                table, seed, _ = documents.read_table(pages, saved)
                latest = saved.latest and b"".join(documents.read(pages, saved.latest))
                found[saved.name] = (table.pack(), seed, latest)
        return found


def wins(found):
    """Each game's wins, on however many sheets, from what `stored` found."""
    by_game = {}
    for key, sheet in found.items():
        if isinstance(key, tuple) and key[0] >= WINS:
            by_game.setdefault(key[1], {}).update(sheet)
    return by_game


def with_documents(save, documents):
    """A save file, with these documents of the profile written into it by kind and game."""
    with tempfile.TemporaryDirectory() as folder, mock.patch("os.sync", create=True):
        catalog, pages = _opened(save, folder)
        catalog.prepare(pages)
        for (kind, game), value in documents.items():
            pages.write(kind, game, (json.dumps(value, ensure_ascii=False).encode(),), 0, 0, 0)
            pages.make_room()
        pages.close()
        return Path(pages.path).read_bytes()
