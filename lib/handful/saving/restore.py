"""Rebuilds a game from its last snapshot, or else from its seed, and the moves made since."""

import struct
from binascii import crc32

from handful.play.match import Match
from handful.saving import MOVES, MOVES_A_PAGE, OUTCOME, SEAT_SHIFT, SEEN
from handful.saving.catalog import Damaged
from handful.saving.table import HUMAN, LEVELS
from handful.shell import loader

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Iterator

    from handful.saving import Store
    from handful.saving.catalog import Catalog, Saved
    from handful.saving.table import Table

_DAMAGED = "This saved game is damaged and cannot go on."
_NEWER = "This game was saved by a newer Handful. Update to go on with it."
_OTHER_DECK = 'This game needs the deck "%s" (%s), which is missing or has changed.'
_CHANGED = "This game was saved with other rules or cards and cannot go on."


def restore(store: "Store", catalog: "Catalog", saved: "Saved") -> "Match | None":
    """The game as it was left, with the last page of its log in `store.log`; or None."""
    try:
        table, seed = catalog.table(saved)
        needed = catalog.notes(saved).get("fingerprint") or loader.rules(table.game).fingerprint
        reason = _OTHER_DECK % (table.options.get("deck", "ours"), needed)
        try:
            match = Match(table)
        except ValueError as error:
            if not (needed and "deck " in str(error)):
                reason = _NEWER  # an option or a number of players that this release does not have
        else:
            if match.game.fingerprint == needed:
                reason = _replay(catalog, saved, match, seed, store.log)
            if not reason:
                return match
    except Damaged:
        reason = _DAMAGED
    store.trouble = reason + " It is kept until you start a new one."
    return None


def moves(catalog: "Catalog", saved: "Saved", start: int = 0) -> "Iterator[tuple[int, int]]":
    """The seat and move of each move from `start` on. Raises Damaged at a gap in the log."""
    page = b""
    for made in range(start, saved.latest.made if saved.latest else 0):
        document = saved.log.get(made // MOVES_A_PAGE)
        if not document or document.made <= made:
            raise Damaged
        if not page or made % MOVES_A_PAGE == 0:
            page = catalog.read(document)
        word = struct.unpack_from("<H", page, MOVES + made % MOVES_A_PAGE * 2)[0]
        yield word >> SEAT_SHIFT, word & (1 << SEAT_SHIFT) - 1


def credit(catalog: "Catalog", saved: "Saved", table: "Table") -> None:
    """Give each seat to a person or a bot, whichever made most of its moves."""
    earlier = catalog.earlier(saved)
    lead = [0 if level == HUMAN else -1 for level in table.levels]  # a tie goes to the last
    made = min(saved.log) * MOVES_A_PAGE  # a very long game gives up its first pages
    try:
        for seat, _ in moves(catalog, saved, made):
            while earlier and earlier[0][0] <= made:
                earlier.pop(0)
            lead[seat] += 1 if (earlier[0][1] if earlier else table.levels)[seat] == HUMAN else -1
            made += 1
    except Damaged:
        return
    table.levels = [HUMAN if each >= 0 else LEVELS[1] for each in lead]


def _replay(catalog: "Catalog", saved: "Saved", match: Match, seed: int, log: bytearray) -> str:
    """Bring a new match up to its last move, or say why not."""
    game, latest, snapshot = match.game, saved.latest, saved.snapshot
    layout = game.LAYOUT
    if any(each and each.layout > layout for each in (saved.table, latest)):
        return _NEWER
    if not latest:
        game.start(seed)
        return ""
    log[:] = catalog.read(latest)
    checksum = struct.unpack_from(OUTCOME, log)[-1]
    starts = [0]
    if snapshot and snapshot.layout == layout and snapshot.made <= latest.made:
        starts.insert(0, snapshot.made)
    for start in starts:
        if not start:
            game.start(seed)
        elif not _load_snapshot(catalog.read(snapshot), match):
            continue
        for seat, move in moves(catalog, saved, start):
            if game.apply(seat, move):
                break
        else:
            if crc32(game.block) == checksum or latest.layout < layout:
                match.moves_made = latest.made
                for seat in range(len(match.seen)):
                    seen = struct.unpack_from("<I", log, SEEN + 4 * seat)[0]
                    match.seen[seat] = min(seen, game.events.count)
                return ""
    return _CHANGED


def _load_snapshot(data: bytes, match: Match) -> bool:
    block, events = match.game.block, match.game.events
    end = len(block) + len(events.ring)
    if len(data) != end + struct.calcsize("<I"):
        return False
    block[:] = memoryview(data)[: len(block)]
    events.ring[:] = memoryview(data)[len(block) : end]
    events.count = struct.unpack_from("<I", data, end)[0]
    return True
