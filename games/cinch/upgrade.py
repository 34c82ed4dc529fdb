"""Reads the blocks that earlier releases saved. Layout 2 is layout 1 with the tricks won added."""

from struct import unpack_from

from handful.events import News
from handful.game import NOBODY

from .rules import DEALT, NEW_DEAL, TOOK, TRICKS, UNCLAIMED
from .scoring import GAME, side_ahead
from .state import DISCARDED, GONE, UNSEEN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .rules import Rules

# Where each thing lay. The first 52 bytes ended with the stock, and every row had five places.
_HANDS, _DEALT, _STOCK_TOP, _BEST, _TAKERS, _SCORES, _GONE = 52, 97, 142, 143, 146, 154, 174
_NUMBERS = "dealer won phase turn bid bidder trumps tricks leader last_leader"  # from 164 on
_ROWS = "bids kept trick last_trick voids trumps_shown tricks_won"  # from 182 on
_COUNTS = 149


def upgrade(game: "Rules", layout: int, block: bytes) -> bool:
    """Fill a new game, which has its events already, from an old block. False if it is unknown."""
    if len(block) != {1: 218, 2: 223}.get(layout):
        return False
    game.block[game.SIZE :] = block[-6:]  # the seed, and the count of shuffles
    for at, name in enumerate(_NUMBERS.split()):
        setattr(game, name, block[164 + at])
    if not game.bid:
        game.bidder = UNCLAIMED
    for at, name in enumerate(_ROWS.split()):
        getattr(game, name)[:] = block[182 + 5 * at :][: game.players]
    if layout == 1:
        _count_tricks(game)
    _read_points(game, block)
    _read_cards(game, block)
    return True


def _count_tricks(game: "Rules") -> None:
    won = bytearray(game.players)
    news = News(game.events)
    news.read_as(NOBODY, 0)
    for number in range(news.oldest, news.end):
        news.read(number)
        if news.kind == NEW_DEAL:
            won = bytearray(game.players)
        elif news.kind == TOOK:
            won[news.seat] += 1
    game.tricks_won[:] = won


def _read_points(game: "Rules", block: bytes) -> None:
    for side in range(game.sides):
        game.scores[side] = unpack_from("<h", block, _SCORES + 2 * side)[0]
        game.counts[side] = block[_COUNTS + side]
    for point in range(GAME):
        game.best[point] = block[_BEST + point]
        game.takers[point] = block[_TAKERS + point] if game.best[point] else UNCLAIMED
    ahead = side_ahead(game.counts)
    game.best[GAME] = max(game.counts)
    game.takers[GAME] = UNCLAIMED if ahead == NOBODY else ahead


def _read_cards(game: "Rules", block: bytes) -> None:
    game.deck[:] = block[:_HANDS]
    game.drawn = block[_STOCK_TOP]
    game.dealt_to[:] = game.places[:] = bytes([UNSEEN] * len(game.places))
    for at in range(DEALT * game.players):
        if card := block[_DEALT + at]:
            game.dealt_to[card] = at // DEALT
            game.places[card] = DISCARDED  # unless it is found below
    for card in game.deck[game.drawn :]:
        game.places[card] = UNSEEN
    for at in range(DEALT * game.players):
        if card := block[_HANDS + at]:
            game.places[card] = at // DEALT
    for card in range(len(game.places)):
        if block[_GONE + (card >> 3)] >> (card & 7) & 1:
            game.places[card] = GONE
    if game.tricks == TRICKS - 1 and game.trick[game.leader]:
        for seat in range(game.players):
            game.trick[seat] = game.trick[seat] or game.hands[seat].top()
