"""What the abilities do to sets and hands, once every choice is made and nobody has avoided."""

from games.flamboyance import terms
from games.flamboyance.deck import ANIMALS, COUNT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.flamboyance.cards import Cards


def set_place(seat: int, colour: int) -> int:
    """The place of the cards in a set."""
    return terms.IN_SET + 8 * seat + colour


def steal_set(cards: "Cards", seat: int, target: int, colour: int) -> None:
    """Move a set across the table."""
    cards.move_all(set_place(target, colour), set_place(seat, colour))
    cards.sets[target] -= 1 << colour
    cards.sets[seat] += 1 << colour


def shuffle_set(cards: "Cards", target: int, colour: int) -> None:
    """Shuffle a set into the deck."""
    cards.move_all(set_place(target, colour), terms.IN_DECK)
    cards.sets[target] -= 1 << colour
    cards.shuffle_deck()


def ask_colour(cards: "Cards", seat: int, target: int, colour: int, colours: bytes) -> int:
    """Take all of a colour from a hand, and return how many that was."""
    before = cards.sizes[seat]
    card = cards.next_in(target)
    while card:
        if colours[card] == colour:
            cards.move(card, seat, 0)
        card = cards.next_in(target, card)
    return cards.sizes[seat] - before


def steal_card(cards: "Cards", seat: int, target: int) -> None:
    """Take the top card of a shuffled hand."""
    cards.shuffle_hands(1 << target)
    cards.slip(cards.pile[cards.discards()], seat)


def swap_hands(cards: "Cards", seat: int, target: int) -> None:
    """Trade two hands."""
    cards.move_all(seat, terms.UNKNOWN, 0)
    cards.move_all(target, seat, 0)
    cards.move_all(terms.UNKNOWN, target, 0)


def combine(cards: "Cards", seat: int, seats: int, step: int, players: int) -> None:
    """Shuffle these seats' hands together and deal them out singly, `seat` first."""
    for dealt in range(cards.shuffle_hands(seats)):
        card = cards.pile[cards.discards() + dealt]
        cards.knowers[card] = 0
        cards.move(card, seat, 0)
        seat = (seat + step) % players
        while not seats >> seat & 1:
            seat = (seat + step) % players


def name_aloud(cards: "Cards", card: int) -> None:
    """An animal is named, which tells the table the card unless the deck has it twice."""
    for other in range(1, COUNT + 1):
        if other != card and ANIMALS[other] == ANIMALS[card]:
            return
    cards.move(card, cards.places[card])


def name_discard(cards: "Cards", seat: int, animal: int) -> bool:
    """Take the topmost discard that shows an animal, if there is one."""
    for at in range(cards.discards() - 1, -1, -1):
        if ANIMALS[cards.pile[at]] == animal:
            cards.take_discard(at, seat)
            return True
    return False
