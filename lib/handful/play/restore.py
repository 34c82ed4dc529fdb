"""Rebuilds a game from its last snapshot, or else from its seed, and the moves made since."""

import struct
from binascii import crc32

from micropython import const

from handful.play.match import Match
from handful.play.recorder import Recorder
from handful.saving import documents
from handful.saving.documents import Damaged
from handful.saving.saved_game import OUTCOME, SEEN
from handful.shell import game_code

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handful.saving import Store
    from handful.saving.pages import Document, Pages
    from handful.saving.saved_game import SavedGame

_DAMAGED = const("This saved game is damaged and cannot go on.")
_NEWER = const("This game was saved by a newer Handful. Update to go on with it.")
_OTHER_DECK = const('This game needs the deck "%s" (%s), which is missing or has changed.')
_CHANGED = const("This game was saved with other rules or cards and cannot go on.")


def restore(store: "Store", name: str) -> "Recorder | None":
    """The recorder of the latest game of this name, as it was left; or None, with `trouble` set."""
    saved = store.latest(name)
    if not saved:
        store.trouble = "That game was not saved."
        return None
    try:
        table, seed, needed = documents.read_table(store.pages, saved)
        needed = needed or game_code.rules(name).fingerprint
        reason = _OTHER_DECK % (table.options.get("deck", "ours"), needed)
        try:
            match = Match(table)
        except ValueError as error:
            if not (needed and "deck " in str(error)):
                reason = _NEWER  # an option or a number of players that this release does not have
        else:
            recorder = Recorder(store, match, saved)
            if match.game.fingerprint == needed:
                reason = _replay(store.pages, saved, match, seed, recorder.log)
            if not reason:
                return recorder
    except Damaged:
        reason = _DAMAGED
    store.trouble = reason + " It is kept until you start a new one."
    return None


def _replay(pages: "Pages", saved: "SavedGame", match: Match, seed: int, log: bytearray) -> str:
    """Bring a new match up to its last move, or say why not."""
    game, latest, snapshot = match.game, saved.latest, saved.snapshot
    if any(each and each.layout > game.LAYOUT for each in (saved.table, latest)):
        return _NEWER
    if not latest:
        game.start(seed)
        return ""
    log[:] = next(documents.read(pages, latest))
    checksum = struct.unpack_from(OUTCOME, log)[-1]
    for start in (snapshot, None) if snapshot and snapshot.made <= latest.made else (None,):
        game.start(seed)
        if start and not _load_snapshot(pages, start, match):
            continue
        moves = documents.read_moves(pages, saved, start.made if start else 0)
        refused = any(game.apply(seat, move) for seat, move in moves)
        if not refused and (crc32(game.block) == checksum or latest.layout < game.LAYOUT):
            match.moves_made = latest.made
            for seat in range(len(match.seen)):
                seen = struct.unpack_from("<I", log, SEEN + 4 * seat)[0]
                match.seen[seat] = min(seen, game.events.count)
            return ""
    return _CHANGED


def _load_snapshot(pages: "Pages", snapshot: "Document", match: Match) -> bool:
    """One in an older layout needs the game's upgrade.py. The early moves may have made way."""
    game, events = match.game, match.game.events
    data = memoryview(b"".join(documents.read(pages, snapshot)))
    size = len(data) - len(events.ring) - struct.calcsize("<I")
    events.ring[:] = data[size : size + len(events.ring)]
    events.count = struct.unpack_from("<I", data, size + len(events.ring))[0]
    if snapshot.layout != game.LAYOUT:
        from handful.shell import optional

        upgrader = optional.module(match.table.game, "upgrade")
        return bool(upgrader and upgrader.upgrade(game, snapshot.layout, bytes(data[:size])))
    if size == len(game.block):
        game.block[:] = data[:size]
    return size == len(game.block)
