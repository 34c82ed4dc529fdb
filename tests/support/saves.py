"""A store on the modelled flash, and games to keep in it, with no console in between."""

import contextlib
import functools

from handful.game import NOBODY
from handful.play.match import Match
from handful.play.roster import Roster
from handful.saving.pages import NAMES, WINS
from handful.saving.table import Table
from handful.shell import loader
from handful_tools import payload
from handful_tools.records.autoplay import decide
from handful_tools.sim import Badge
from handful_tools.sim.drive import Drive, device_files
from handful_tools.sim.fat import FatDrive
from handful_tools.sim.flash import Flash

SAVE = "saves/handful.sav"
PROFILE = {
    (NAMES, ""): ["Ann", "Bo"],
    (WINS, "snap"): [0, {f"Name{n}": n for n in range(60)}],  # two pages
}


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
        if name in ("sync", "statvfs", "remount", "mkdir", "remove", "rename", "drop_files"):
            return getattr(own("fat"), name)
        if name in ("open", "stat"):
            return lambda path, *mode: (
                getattr(own("fat"), name) if path.startswith(("/saves", "/handful")) else own(name)
            )(path, *mode)
        return own(name)


class Saves:
    """The saves on a badge's drive, freshly opened, and the badge's own code to work on them."""

    def __init__(self, badge):
        self.badge = badge
        self.open()

    def open(self):
        self.store = self.load("handful.saving").Store({})
        self.load("handful.saving.opening").open_store(self.store)
        self.documents = self.load("handful.saving.documents")
        self._recorders = {}
        return self.store

    def load(self, name):
        return self.badge.load(name)

    def get(self, kind, game=""):
        return self.documents.load(self.store, kind, game)

    def put(self, kind, game, value):
        self.documents.save(self.store, kind, game, value)

    def profile(self):
        """Every document of the profile but the settings."""
        keys = set(self.store.profile) | (PROFILE.keys() if self.store.off else set())
        found = {key: self.get(*key) for key in keys if key[0] >= NAMES}
        return {key: value for key, value in found.items() if value is not None}

    def save_profile(self, profile=PROFILE):
        for (kind, game), value in profile.items():
            self.put(kind, game, value)

    def wins(self, game):
        wins = self.load("handful.saving.wins")
        sheets = [wins.read(self.store, game, sheet)[1] for sheet in wins.sheets(self.store, game)]
        return {name: count for sheet in sheets for name, count in sheet.items()}

    def in_progress(self):
        return [saved.name for saved in self.store.games if not saved.over]

    def resume(self, game):
        recorder = self.load("handful.play.restore").restore(self.store, game)
        self._recorders[game] = recorder
        return recorder and recorder.match

    def recorder(self, match):
        """The one that is saving a match. It begins to, if the match is new."""
        game = match.table.game
        if not self._recorders.get(game) or self._recorders[game].match is not match:
            self._recorders[game] = self.load("handful.play.recorder").Recorder(self.store, match)
            self._recorders[game].begin()
        return self._recorders[game]

    def begin(self, game, players=3, seed=1, options=None):
        return self.recorder(deal(game, players, seed, options)).match

    def save_move(self, match, seat, move):
        self.recorder(match).record(seat, move)
        self.recorder(match).commit()

    def play(self, match, count=50_000, level="normal"):
        for seat, move in moves(match, count, level):
            self.save_move(match, seat, move)
        return match


def saves_on(drive):
    """What a badge would find on this drive after a power cut."""
    return Saves(Badge(drive=drive))


class Rig(Saves):
    """Saves on the modelled flash, just after power-on. `power_on` takes any chip's contents."""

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
        self.boot()
        return self

    def boot(self):
        if not self.badge.hardware.usb_connected:  # as boot.py does
            self.drive.remount(False, True)
            with contextlib.suppress(OSError):
                self.load("handful.saving.making").make_files()
        self.open()

    def read(self, path=SAVE):
        return self.drive.open(path, "rb").read()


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
