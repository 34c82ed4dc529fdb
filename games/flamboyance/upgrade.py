"""Reads the blocks that earlier releases saved. It is loaded only for a save that cannot replay.

Those blocks have the turn in their first 25 bytes, then some counts, four arrays with a byte for
each card and one spare, and six bytes for the seed and the count of shuffles.
"""

from micropython import const

from . import codes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .rules import Rules

_TAIL = const(6)
_NEW = const(0x40)  # in `had`, beside a bit for each seat that has held the card lately
_EVENT = const(6)


def upgrade(game: "Rules", layout: int, block: bytes) -> bool:
    """Fill a new game from a block of release 0.1, 0.2 or 0.3, whose layouts are 1, 2 and 3."""
    size = len(game.knowers)
    first = 64 if layout == 3 else 52
    if not 1 <= layout <= 3 or len(block) != first + 4 * size + _TAIL:
        return False
    game.block[:] = bytes(game.SIZE) + block[-_TAIL:]
    arrays = [block[at : at + size] for at in range(first, first + 4 * size, size)]
    if layout == 3:
        places, knowers, had, pile = arrays
        game.deck, game.discards, game.refills = block[61:64]
    else:
        pile, places, knowers, had = arrays
        game.deck, game.discards = block[50:52]
        pile = pile[: game.discards] + b"\0" + pile[game.discards : -1]  # its spare byte was last
    game.pile[:] = pile
    game.knowers[:] = knowers
    for card in range(1, size):
        place = places[card]
        if place < codes.IN_DECK:
            game.sizes[place] += 1
        elif place >= codes.IN_SET:
            seat, colour = divmod(place - codes.IN_SET, 9 if layout == 3 else 8)
            place = codes.IN_SET + codes.SETS_A_SEAT * seat + colour
            game.sets[seat] |= 1 << colour
        game.places[card] = place
        for seat in range(game.players):
            held = had[card] >> seat & 1
            if place != seat:
                game.mark(seat, card, codes.GONE if held else 0)
            elif had[card] & _NEW or not held:
                game.mark(seat, card, codes.NEW)
    for seat in range(game.players):
        safe = block[51 + 2 * seat :][:2] if layout == 3 else block[35 + seat :][:1]
        game.safe[seat] = int.from_bytes(safe, "little")
    _read_turn(game, block)
    if layout < 3:
        ring = game.events.ring
        for at in range(1, len(ring), _EVENT):  # the second byte of an event is its kind
            ring[at] += ring[at] >= codes.DRAW_TWO  # which is new since then
    return True


def _read_turn(game: "Rules", block: bytes) -> None:
    game.turn, game.phase, game.actions, game.backwards, game.reversing = block[:5]
    game.won, game.guesses = block[5:7]
    game.misses[:] = block[7:12]
    game.card, game.target, game.colour, game.unasked, game.hit, game.placed = block[12:18]
    game.picks[:2] = block[18:20]
    game.offers[:] = block[20 : 20 + game.players]
    if game.phase in (codes.COLOUR, codes.GIVE):  # these were set only after the choice
        game.hit = game.unasked = 1 << game.target
    if game.phase == codes.GUESS:
        game.question = game.pack.animals[game.offers[game.target]]
