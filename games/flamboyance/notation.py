"""Flamboyance as records write it. Text arrives in lower case, with single spaces."""

from games.flamboyance import terms
from games.flamboyance.cards import TABLE_KNOWS
from games.flamboyance.deck import ANIMALS, COUNT
from games.flamboyance.rules import Rules
from handful.game import NOBODY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable

COLOUR_NAMES = ("red", "orange", "yellow", "green", "blue", "purple", "rainbow")
_VERBS = "use lay end discard colour give allow avoid offer put name guess done".split()  # from USE
_CARDS = range(1, COUNT + 1)
_BARE = (terms.END, terms.ALLOW, terms.DONE)


def write_card(card: int) -> int:
    """A card as JSON."""
    return card


def read_card(value: "Any") -> int:
    """A card from JSON. Raises ValueError if there is no such card."""
    return _number(str(value), "card", COUNT)


def write_move(move: int) -> str:
    """A move without its seat."""
    verb, subject = divmod(move, 0x100)
    if verb < terms.USE:
        return f"use {subject} {verb + 1}"
    word = _VERBS[verb - terms.USE]
    if verb in _BARE:
        return word
    return f"{word} {COLOUR_NAMES[subject] if verb == terms.COLOUR else subject}"


def read_move(text: str) -> int:
    """A move without its seat. Raises ValueError if no table could ever make it."""
    words = text.replace("color", "colour").split()
    verb = terms.USE + _VERBS.index(words[0]) if words and words[0] in _VERBS else None
    if verb == terms.USE and len(words) == 3:
        return (_number(words[2], "seat", terms.USE) - 1) << 8 | read_card(words[1])
    if verb is None or len(words) != (1 if verb in _BARE else 2):
        raise ValueError(
            "unknown move; Flamboyance has lay 5, use 9, use 2 3, colour red, give 5, allow, "
            "avoid 5, offer 5, put 5, name 5, guess 5, done, end and discard 5"
        )
    if verb in _BARE:
        return verb << 8
    if verb == terms.COLOUR:
        if words[1] not in COLOUR_NAMES:
            raise ValueError(f"unknown colour {words[1]!r}; there are " + ", ".join(COLOUR_NAMES))
        return verb << 8 | COLOUR_NAMES.index(words[1])
    card = read_card(words[1])
    if verb in (terms.NAME, terms.GUESS):
        if not ANIMALS[card]:
            raise ValueError("jokers cannot be quizzed")
        card = ANIMALS[card]
    return verb << 8 | card


def state(game: Rules) -> "dict[str, Any]":
    """The whole table, hidden cards too. A card being used shows on top of the discards."""
    cards = game.cards
    view = game.new_view()
    game.look(NOBODY, view)
    discard = [cards.pile[at] for at in range(cards.discards() - 1, -1, -1)]
    return {
        "hands": [_at(game, seat) for seat in range(game.players)],
        "sets": [_sets(game, seat) for seat in range(game.players)],
        "deck": list(cards.pile[COUNT - cards.deck() : COUNT]),
        "discard": [view.card] + discard if view.card else discard,
    }


def census(game: Rules) -> list[int]:
    """Every card in the game, wherever it is."""
    table = state(game)
    piles = table["hands"] + [each["cards"] for sets in table["sets"] for each in sets]
    return sorted(sum(piles, table["deck"] + table["discard"]))


def rearrange_hidden(game: Rules, seat: int, shuffle: "Callable[[list[int]], None]") -> None:
    """Deal differently every card whose place a seat, or with NOBODY the table, cannot know."""
    cards = game.cards
    reader = TABLE_KNOWS if seat == NOBODY else 1 << seat
    promised = _promised(game)
    old = [card for card in _CARDS if not (cards.knowers[card] & reader or card in promised)]
    new = list(old)
    shuffle(new)
    before = [(cards.places[card], cards.knowers[card], cards.had[card]) for card in old]
    for card, (place, knowers, had) in zip(new, before):
        cards.places[card] = place
        cards.knowers[card] = knowers
        cards.had[card] = had & ~reader | cards.had[card] & reader
        for other in range(game.players):
            if other != seat and had >> other & 1 and place != other:
                cards.note_loss(other, card)
    successors = dict(zip(old, new))
    for at in range(COUNT - cards.deck(), COUNT):
        cards.pile[at] = successors.get(cards.pile[at], cards.pile[at])
    game.picks[0] = successors.get(game.picks[0], game.picks[0])


def _promised(game: Rules) -> list[int]:
    """The cards named for a quiz, and those that may be needed to finish a half-laid set."""
    view = game.new_view()
    game.look(game.to_move(), view)
    wanted = (view.colours[view.picks[0]], terms.RAINBOW) if view.phase == terms.LAY else ()
    return list(game.offers) + [card for card in view.hand if view.colours[card] in wanted]


def _at(game: Rules, place: int) -> list[int]:
    return [card for card in _CARDS if game.cards.places[card] == place]


def _sets(game: Rules, seat: int) -> "list[dict[str, Any]]":
    return [
        {
            "colour": name,
            "cards": _at(game, terms.IN_SET + terms.SETS_A_SEAT * seat + colour),
            "protected": game.cards.safe[seat] >> colour & 1 == 1,
        }
        for colour, name in enumerate(COLOUR_NAMES)
        if game.cards.sets[seat] >> colour & 1
    ]


def _number(text: str, what: str, highest: int) -> int:
    for number in range(1, highest + 1):
        if text == str(number):
            return number
    raise ValueError(f"unknown {what} {text!r}; they run from 1 to {highest}")
