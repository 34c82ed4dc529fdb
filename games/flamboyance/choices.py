"""Which moves are open to the seat to move. They follow from its view alone."""

from games.flamboyance import terms
from games.flamboyance.deck import ABILITIES, ANIMALS, BY_ANIMAL, COUNT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.flamboyance.terms import FlamboyanceView
    from handful.game import Moves

_NOT_NOW = "That move is not one of the choices now"


def legal(view: "FlamboyanceView", moves: "Moves") -> int:
    """List the moves that `refusal` accepts, and return how many."""
    phase = view.phase
    if phase == terms.NAME or phase == terms.GUESS:
        for count in range(len(BY_ANIMAL)):
            moves[count] = phase << 8 | BY_ANIMAL[count]
        return len(BY_ANIMAL)
    count = 0
    if phase == terms.COLOUR or phase == terms.PUT:
        for each in range(len(view.coming) if phase == terms.PUT else terms.RAINBOW + 1):
            subject = view.coming[each] if phase == terms.PUT else each
            count = _offer(view, phase, subject, moves, count)
        return count
    for place in range(view.size if phase != terms.DONE else 0):
        card = view.hand[place]
        if phase == terms.USE and view.layable(view.colours[card]):
            count = _offer(view, terms.LAY, card, moves, count)
        if phase == terms.USE and terms.AIMED >> ABILITIES[card] & 1:
            for target in range(view.players):
                if view.reaches(ABILITIES[card], target):
                    moves[count] = target << 8 | card
                    count += 1
        elif phase != terms.ALLOW:
            count = _offer(view, phase, card, moves, count)
        if phase == terms.ALLOW or phase == terms.OFFER:
            count = _offer(view, terms.AVOID, card, moves, count)
    last = terms.END if phase == terms.USE else terms.DONE if phase == terms.DONE else terms.ALLOW
    return _offer(view, last, 0, moves, count)


def _offer(view: "FlamboyanceView", verb: int, subject: int, moves: "Moves", count: int) -> int:
    if refusal(view, verb, subject):
        return count
    moves[count] = verb << 8 | subject
    return count + 1


def refusal(view: "FlamboyanceView", verb: int, subject: int) -> str:
    """Why the seat to move cannot make a move, or ""."""
    phase = view.phase
    if phase == terms.USE:
        expected = terms.ACTIONS
    else:
        asked = terms.REPLIES >> phase & 1
        expected = 1 << phase | asked << terms.ALLOW | asked << terms.AVOID
    if not 0 <= verb <= terms.DONE or not expected >> verb & 1:
        return "Discard down to seven" if phase == terms.DISCARD else _NOT_NOW
    if verb == terms.END or verb == terms.DONE or verb == terms.ALLOW:
        if subject:
            return _NOT_NOW
        nameable = view.size and ANIMALS[view.hand[0]]  # jokers come last in a hand
        return "Name an animal from your hand" if phase == terms.OFFER and nameable else ""
    if verb == terms.COLOUR:
        colours = view.colours_for(ABILITIES[view.card], view.target)
        fits = subject <= terms.RAINBOW and colours >> subject & 1
        return "" if fits else _NOT_NOW
    if not 1 <= subject <= COUNT:
        return _NOT_NOW
    if verb == terms.NAME or verb == terms.GUESS:
        return "" if ANIMALS[subject] == subject else _NOT_NOW
    if verb == terms.PUT:
        for depth in range(view.placed, len(view.coming)):
            if view.coming[depth] == subject:
                return ""
        return "That card is not waiting to go back"
    return _hand_refusal(view, verb, subject)


def _hand_refusal(view: "FlamboyanceView", verb: int, card: int) -> str:
    ability = ABILITIES[card]
    if not view.ranks[card]:
        return "That card is not in your hand"
    if verb == terms.LAY:
        return _lay_refusal(view, card)
    if verb == terms.DISCARD and ability == terms.STUCK:
        return "A stuck card cannot be discarded"
    if verb == terms.AVOID and ability != terms.AVOIDER:
        return "That is not an avoid card"
    if verb == terms.OFFER and ability == terms.JOKER:
        return "Jokers cannot be quizzed"
    if not terms.USES >> verb & 1:
        return ""
    reason = view.useless(card)
    if reason or not terms.AIMED >> ability & 1:
        return reason or ("" if verb == terms.USE else "That card takes no seat")
    fits = verb < view.players and view.reaches(ability, verb)
    return "" if fits else "Aim that card at a seat within its reach"


def _lay_refusal(view: "FlamboyanceView", card: int) -> str:
    """A set's cards are named in the order of the hand, so each set has one spelling."""
    colour = view.colours[card]
    first = view.picks[0]
    last = view.picks[1] or first
    if not first and view.sets[view.seat] >> colour & 1:
        return "You already have a set of that colour"
    matches = colour == view.colours[first] or colour == terms.RAINBOW
    if not (matches if first else view.layable(colour)):
        return "A set takes three cards of one colour"
    later = view.counts[colour] - view.ranks[card]
    if colour < terms.RAINBOW:
        later += view.counts[terms.RAINBOW]
    behind = first and (
        colour < view.colours[last]
        or (colour == view.colours[last] and view.ranks[card] <= view.ranks[last])
    )
    if behind or later < (first == 0) + (view.picks[1] == 0):
        return "Name a set's cards low to high, rainbows last"
    return ""
