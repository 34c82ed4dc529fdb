"""A store on the modelled flash, and games to keep in it, with no console in between."""

import contextlib
import functools

from handful.game import NOBODY
from handful.play.match import Match
from handful.play.roster import Roster
from handful.saving.table import Table
from handful.shell import loader
from handful_tools import payload
from handful_tools.records.autoplay import decide
from handful_tools.sim import Badge
from handful_tools.sim.drive import Drive, device_files
from handful_tools.sim.fat import FatDrive
from handful_tools.sim.flash import Flash

SAVE = "saves/handful.sav"
PROFILE = {"names": ["Ann", "Bo"], "wins": {f"Name{n}": n for n in range(60)}}  # two pages


@functools.cache
def installed():
    """The chip after the .py files are copied to a well-used drive. Ten gaps are left on it."""
    drive = FatDrive(Flash())
    drive.copy_in({f"old/{n}": bytes([n]) * 2500 for n in range(80)})
    drive.copy_in({f"old/{n}": None for n in range(0, 80, 2)})
    drive.copy_in(payload.build(compiled=False))
    drive.copy_in({f"old/{n}": None for n in range(1, 80, 8)})
    return bytes(drive.flash.memory)


@functools.cache
def started():
    """The same chip after boot.py's first run."""
    rig = Rig(installed())
    return bytes(rig.flash.memory)


class _Wiring(Drive):
    """Serves the program from memory, which is quick, and the saves from a chip."""

    fat = None

    def __getattribute__(self, name):
        own = super().__getattribute__
        if name in ("sync", "statvfs", "remount", "mkdir", "remove", "rename"):
            return getattr(own("fat"), name)
        if name in ("open", "stat"):
            return lambda path, *mode: (
                getattr(own("fat"), name) if path.startswith(("/saves", "/handful")) else own(name)
            )(path, *mode)
        return own(name)


class Rig:
    """`store` is a Store just after power-on. `power_on` again with any chip's contents."""

    def __init__(self, memory=None, seed=0):
        self._wiring = _Wiring({**device_files(), "code.py": b"", "boot.py": b""})
        self._wiring.fat = FatDrive(Flash())
        self.badge = Badge(drive=self._wiring)
        self._seed = seed
        self.power_on(memory or started())

    def power_on(self, memory=None):
        self._seed += 1
        self.flash = Flash(memory or self.flash.memory, self._seed)
        self.drive = self._wiring.fat = FatDrive(self.flash)
        return self.boot()

    def boot(self):
        if not self.badge.hardware.usb_connected:  # as boot.py does
            self.drive.remount(False, True)
            with contextlib.suppress(OSError):
                self.load("handful.saving.making").make_files()
        self.store = self.load("handful.saving").Store()
        self.store.load_profile()  # as the menus do, which opens the file
        return self.store

    def load(self, name):
        return self.badge.load(name)

    def read(self, path=SAVE):
        return self.drive.open(path, "rb").read()

    def begin(self, game, players=3, seed=1, options=None):
        match = deal(game, players, seed, options)
        self.store.begin(match)
        return match

    def play(self, match, count=50_000, level="normal"):
        for seat, move in moves(match, count, level):
            self.store.record(match, seat, move)
            self.store.commit(match)
        return match


def quick(game):
    """The options of a game's shortest preset."""
    return loader.about(game).PRESETS[0][1]


def deal(game, players=3, seed=1, options=None):
    names = [f"Name{seat}" for seat in range(players)]
    match = Match(Table(game, names, ["normal"] * players, options or {}))
    match.game.start(seed)
    return match


def moves(match, count=50_000, level="normal"):
    """Let bots play, yielding each (seat, move) once it is made."""
    game = match.game
    roster = Roster(match.table.game, game)
    for _ in range(count):
        if game.to_move() == NOBODY:
            return
        seat, move = decide(game, roster, [level] * game.players, match.moves_made)
        assert not match.apply(seat, move, seat == game.to_move())
        yield seat, move


def state(match):
    """All that a save must bring back."""
    events = match.game.events
    table = repr(match.table.pack())
    block = bytes(match.game.block)
    return (match.moves_made, table, block, bytes(events.ring), events.count, list(match.seen))
