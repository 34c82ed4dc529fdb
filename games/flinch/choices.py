"""Which moves are open to a seat, and why the others are not."""

from . import codes
from .codes import RESERVES, reserve_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handful.game import Moves

    from .rules import Rules


def legal(game: "Rules", seat: int, moves: "Moves") -> int:
    """As `Game.legal`. A call comes first."""
    count = 0
    if game.calls.callers() >> seat & 1:
        moves[0] = codes.CALL
        count = 1
    if seat != game.to_move():
        return count
    duties = _mistakes(game, seat, codes.PARK) if game.options["guard"] else 0
    if game.fits(game.cards.top(seat)):
        moves[count] = codes.PLAY_FLINCH
        count += 1
    elif duties:
        moves[count] = codes.PLAY_HAND + 1
        count += 1
    return count if duties else _list_choices(game, seat, moves, count)


def _list_choices(game: "Rules", seat: int, moves: "Moves", count: int) -> int:
    """Add the moves from the reserves and the hand, or a pass."""
    first = game.cards.reserve(seat, 0)
    empty = 0  # a bit for each reserve
    for reserve in range(RESERVES):
        card = game.cards.top(first + reserve)
        if not card:
            empty |= 1 << reserve
        elif game.fits(card):
            moves[count] = codes.PLAY_RESERVE + reserve * codes.ONTO
            count += 1
    listed = 0  # a bit for each card
    for at in range(game.cards.hand(seat), game.cards.hand(seat + 1)):
        card = game.block[at]
        if not card or listed >> card & 1:
            continue
        listed |= 1 << card
        if game.fits(card):
            moves[count] = codes.PLAY_HAND + card
            count += 1
        if card == 1:
            continue  # it is never parked
        for reserve in range(RESERVES):
            if not empty or empty >> reserve & 1:
                moves[count] = codes.PARK + reserve * codes.ONTO + card
                count += 1
    if not listed:
        moves[count] = codes.PASS
        count += 1
    return count


def refusal(game: "Rules", seat: int, move: int) -> str:
    """As `Game.refusal`."""
    if move == codes.CALL:
        return _call_refusal(game, seat)
    if seat != game.to_move():
        return "It is not your turn"
    if move == codes.PASS:
        reason = "Park a card to end your turn" if game.cards.held(seat) else ""
    elif move & ~(codes.CARD | codes.RESERVE) == codes.PARK and reserve_of(move) < RESERVES:
        reason = _park_refusal(game, seat, move & codes.CARD, reserve_of(move))
    else:
        reason = _play_refusal(game, seat, move)
    if reason or not game.options["guard"]:
        return reason
    mistakes = _mistakes(game, seat, move)
    if mistakes & codes.SKIPPED_FLINCH:
        return "Play your flinch card first"
    return "Play your 1 first" if mistakes else ""


def _play_refusal(game: "Rules", seat: int, move: int) -> str:
    if move == codes.PLAY_FLINCH:
        card = game.cards.top(seat)
    elif move & ~codes.CARD == codes.PLAY_HAND:
        card = move & codes.CARD
        if not game.cards.holds(seat, card):
            return "That card is not in your hand"
    elif move == codes.PLAY_RESERVE + reserve_of(move) * codes.ONTO:
        if reserve_of(move) >= RESERVES:
            return "There are five reserves"
        card = game.cards.top(game.cards.reserve(seat, reserve_of(move)))
        if not card:
            return "That reserve is empty"
    else:
        return "Flinch has no such move"
    return "" if game.fits(card) else "No middle pile shows the number below that card"


def _park_refusal(game: "Rules", seat: int, card: int, reserve: int) -> str:
    if not game.cards.holds(seat, card):
        return "That card is not in your hand"
    if card == 1:
        return "A 1 is never parked"
    if game.cards.top(game.cards.reserve(seat, reserve)):
        for other in range(RESERVES):
            if not game.cards.top(game.cards.reserve(seat, other)):
                return "Fill an empty reserve first"
    return ""


def _call_refusal(game: "Rules", seat: int) -> str:
    callers = game.calls.callers()
    if callers >> seat & 1:
        return ""
    if game.options["guard"]:
        return "Nobody calls when flinches are blocked"
    if callers and seat == game.calls.accused():
        return "You cannot call your own move"
    return "There is no new move to call"


def _mistakes(game: "Rules", seat: int, move: int) -> int:
    """The flinches that a move would be, as bits."""
    if move == codes.PLAY_FLINCH:
        return 0
    mistakes = codes.SKIPPED_FLINCH if game.fits(game.cards.top(seat)) else 0
    if move != codes.PLAY_HAND + 1 and game.cards.holds(seat, 1):
        mistakes |= codes.HELD_ONE
    return mistakes
