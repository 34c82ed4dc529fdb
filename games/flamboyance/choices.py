"""Which moves are open to the seat to move. They follow from its view alone."""

from . import codes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handful.game import Moves

    from .view import FlamboyanceView

_NOT_NOW = "That move is not one of the choices now"


def legal(view: "FlamboyanceView", moves: "Moves") -> int:
    """List the moves that `refusal` accepts, and return how many."""
    phase = view.phase
    count = 0
    if phase == codes.NAME or phase == codes.GUESS:
        for animal in view.pack.by_animal:
            moves[count] = phase << 8 | animal
            count += 1
        return count
    if phase == codes.COLOUR or phase == codes.DONE:  # which takes only 0
        for colour in range(view.rainbow + 1):
            count = _offer(view, phase, colour, moves, count)
        return count
    if phase == codes.PUT:
        for card in view.coming:
            count = _offer(view, phase, card, moves, count)
        return count
    for place in range(view.size):
        card = view.hand[place]
        ability = view.abilities[card]
        if phase == codes.USE and view.layable(view.colours[card]):
            count = _offer(view, codes.LAY, card, moves, count)
        if phase == codes.USE and codes.AIMED >> ability & 1:
            for target in range(view.players):
                if view.reaches(ability, target):
                    moves[count] = target << 8 | card
                    count += 1
        elif phase != codes.ALLOW:
            count = _offer(view, phase, card, moves, count)
        if phase == codes.ALLOW or phase == codes.OFFER:
            count = _offer(view, codes.AVOID, card, moves, count)
    return _offer(view, codes.END if phase == codes.USE else codes.ALLOW, 0, moves, count)


def _offer(view: "FlamboyanceView", verb: int, subject: int, moves: "Moves", count: int) -> int:
    if refusal(view, verb, subject):
        return count
    moves[count] = verb << 8 | subject
    return count + 1


def refusal(view: "FlamboyanceView", verb: int, subject: int) -> str:
    """Why the seat to move cannot make a move, or ""."""
    phase = view.phase
    if phase == codes.USE:
        expected = codes.ACTIONS
    else:
        asked = codes.REPLIES >> phase & 1
        expected = 1 << phase | asked << codes.ALLOW | asked << codes.AVOID
    if not 0 <= verb <= codes.DONE or not expected >> verb & 1:
        return "Discard down to seven" if phase == codes.DISCARD else _NOT_NOW
    if verb == codes.END or verb == codes.DONE or verb == codes.ALLOW:
        if subject:
            return _NOT_NOW
        for place in range(view.size if phase == codes.OFFER else 0):
            if view.pack.animals[view.hand[place]]:
                return "Name an animal from your hand"
        return ""
    if verb == codes.COLOUR:
        colours = view.colours_for(view.abilities[view.card], view.target)
        return "" if subject <= view.rainbow and colours >> subject & 1 else _NOT_NOW
    if not 1 <= subject <= len(view.hand):
        return _NOT_NOW
    if verb == codes.NAME or verb == codes.GUESS:
        return "" if view.pack.animals[subject] == subject else _NOT_NOW
    if verb == codes.PUT:
        for depth in range(view.placed, len(view.coming)):
            if view.coming[depth] == subject:
                return ""
        return "That card is not waiting to go back"
    return _hand_refusal(view, verb, subject)


def _hand_refusal(view: "FlamboyanceView", verb: int, card: int) -> str:
    ability = view.abilities[card]
    if not view.ranks[card]:
        return "That card is not in your hand"
    if verb == codes.LAY:
        return _lay_refusal(view, card)
    if verb == codes.DISCARD and ability == codes.STUCK:
        return "A stuck card cannot be discarded"
    if verb == codes.AVOID and ability != codes.AVOIDER:
        return "That is not an avoid card"
    if verb == codes.OFFER and not view.pack.animals[card]:
        return "Jokers cannot be quizzed"
    if not codes.USES >> verb & 1:
        return ""
    reason = view.useless(card)
    if reason or not codes.AIMED >> ability & 1:
        return reason or ("" if verb == codes.USE else "That card takes no seat")
    fits = verb < view.players and view.reaches(ability, verb)
    return "" if fits else "Aim that card at a seat within its reach"


def _lay_refusal(view: "FlamboyanceView", card: int) -> str:
    """A set's cards are named in the order of the hand, so each set has one spelling."""
    colour = view.colours[card]
    first = view.picks[0]
    last = view.picks[1] or first
    if not first and view.sets[view.seat] >> colour & 1:
        return "You already have a set of that colour"
    matches = colour == view.colours[first] or colour == view.rainbow
    if not (matches if first else view.layable(colour)):
        return "A set takes three cards of one colour"
    later = view.counts[colour] - view.ranks[card]
    if colour < view.rainbow:
        later += view.counts[view.rainbow]
    behind = first and (
        colour < view.colours[last]
        or (colour == view.colours[last] and view.ranks[card] <= view.ranks[last])
    )
    if behind or later < (first == 0) + (view.picks[1] == 0):
        return "Name a set's cards low to high, rainbows last"
    return ""
