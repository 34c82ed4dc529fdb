"""Reads a game that releases 0.1 to 0.3 saved. They all wrote layout 1."""

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .rules import Rules

# Layout 1 starts with 300 places for cards. The flinch piles and then the reserves lie end to end
# from the front, each with its top card last, and the stock lies against the back.
_STOCK_START = const(300)  # two bytes, low first
_SIZES = const(302)  # a byte for each pile
_OVERFLOWING = const(398)  # 1 + the pile that has 256 cards more than its size says
_HANDS = const(400)  # five places for each seat, with 0 in the empty ones
_MIDDLE = const(440)
_WAITED = const(456)
_FINISHED_PILES = const(464)
_NUMBERS = "turn opening has_played idle_passes sweeps accused shown callers won"  # follow that
_TAIL = const(474)
_SIZE = const(480)


def upgrade(game: "Rules", layout: int, block: bytes) -> bool:
    """Fill a new game from an old block. False if the layout is unknown."""
    if layout != 1 or len(block) != _SIZE:
        return False
    contents = []  # each pile with its cards, top one first
    at = 0
    for index, pile in enumerate(game.flinch + [each for row in game.reserves for each in row]):
        size = block[_SIZES + index] + 256 * (block[_OVERFLOWING] == index + 1)
        contents.append((pile, bytes(reversed(block[at : at + size]))))
        at += size
    for seat, hand in enumerate(game.hands):
        at = _HANDS + 5 * seat
        contents.append((hand, bytes(card for card in block[at : at + 5] if card)))
    middle = block[_MIDDLE:_WAITED]
    runs = bytes(card for card in range(1, 16) for _ in range(sum(middle[card:])))
    contents.append((game.runs, runs))
    contents.append((game.set_aside, game.DECK[: block[_FINISHED_PILES] * game.options["top"]]))
    at = block[_STOCK_START] | block[_STOCK_START + 1] << 8
    contents.append((game.stock, block[at:_STOCK_START]))

    game.stock.gather()
    for pile, cards in contents:
        if pile is not game.stock:
            game.stock.deal(pile, len(cards))
        for depth, card in enumerate(cards):
            pile[depth] = card
    game.middle[:] = middle
    game.waited[:] = block[_WAITED : _WAITED + game.players]
    for at, name in enumerate(_NUMBERS.split(), _FINISHED_PILES + 1):
        setattr(game, name, block[at])
    game.block[game.SIZE :] = block[_TAIL:]
    return True
