"""Reads the blocks that earlier releases saved. Layout 2 is layout 1 with the tricks won added."""

from struct import unpack_from

from handful.events import News
from handful.game import NOBODY

from .rules import DEALT, DROP, NEW_DEAL, TOOK, TRICKS, UNCLAIMED
from .scoring import GAME, side_ahead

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
        game.bidder = NOBODY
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
    """Start with the whole deck among the discards, and take out the cards that lie elsewhere."""
    discards = game.discards
    discards.gather()
    if game.options["draw"] and game.phase >= DROP:
        for seat in range(game.players):
            game.dealt[seat][:] = block[_DEALT + DEALT * seat :][:DEALT]
            for card in game.dealt[seat]:  # into the order in which they were discarded
                discards.give(card, discards)
    for seat in range(game.players):
        for card in block[_HANDS + DEALT * seat :][:DEALT]:
            if card:
                discards.give(card, game.hands[seat])
        if game.tricks == TRICKS - 1 and game.trick[game.leader]:
            game.trick[seat] = game.trick[seat] or game.hands[seat].top()
    for card in game.DECK:
        if block[_GONE + (card >> 3)] >> (card & 7) & 1:
            discards.give(card, game.gone)
    for card in reversed(block[block[_STOCK_TOP] : _HANDS]):
        discards.give(card, game.stock)
