"""How many players a deck allows: the most who cannot bring a game to a standstill."""

from collections import Counter
from collections.abc import Sequence

from games.flamboyance.codes import HAND_LIMIT as HAND_LIMIT
from games.flamboyance.codes import SET_SIZE, SETS_TO_WIN
from handful_tools.flamboyance_deck.model import RAINBOW, Card

PLAYERS = range(2, 6)
_SETS_SHORT_OF_A_WIN = SETS_TO_WIN - 1
# In self-play, games grow several times longer from about this many cards that undo sets.
_WRECKERS = 5  # and one more for every few cards that stay in the draw pile
_PILE_FOR_A_WRECKER = 3


def most_players(cards: Sequence[Card]) -> int:
    """The largest table with no `obstacle`, or 0."""
    return max((players for players in PLAYERS if not obstacle(cards, players)), default=0)


def obstacle(cards: Sequence[Card], players: int) -> str:
    """Why a game of this many might never end, or "".

    While nobody has won, each player has two sets at most, and keeps seven cards. There must still
    be a card left to draw that helps somebody. The cards of a colour that all own help nobody.
    """
    counts = Counter(card.colour for card in cards if card.colour)
    rainbows = counts.pop(RAINBOW, 0)
    commonest = counts.most_common()
    for shared in range(_SETS_SHORT_OF_A_WIN + 1):
        others = [count for _, count in commonest[shared:]]
        spare_rainbows = max(0, rainbows - (SET_SIZE - 1) * shared * players)
        laid = SET_SIZE * (_SETS_SHORT_OF_A_WIN - shared)
        # With both sets in shared colours, three of any other would win.
        held = HAND_LIMIT if laid else min(HAND_LIMIT, (SET_SIZE - 1) * len(others))
        found, needed = sum(others) + spare_rainbows, players * (laid + held) + 1
        if found < needed:
            names = " and ".join(name for name, _ in commonest[:shared])
            more = "1 more card" if needed - found == 1 else f"{needed - found} more cards"
            which = f"in colours other than {names}" if shared else "besides jokers"
            return f"{players} players need {more} {which}"
    return ""


def drag(cards: Sequence[Card], players: int) -> str:
    """A warning if sets would be lost about as fast as they are laid, or ""."""
    copies = Counter(card.ability for card in cards)
    wreckers = copies["shuffle_set"] + copies["block_win"]
    for table in range(PLAYERS[0], players + 1):
        pile = len(cards) - copies["joker"] - table * (SET_SIZE * _SETS_SHORT_OF_A_WIN + HAND_LIMIT)
        if wreckers > _WRECKERS + pile // _PILE_FOR_A_WRECKER:
            return (
                f"With {wreckers} shuffle_set and block_win cards, "
                f"games of {table} or more players may be long."
            )
    return ""
