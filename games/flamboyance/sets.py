"""The choice of a set's cards, as one of the generators of choices.py."""

from . import codes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .choices import Choices, Flow


def choose(choices: "Choices", card: int, colour: int) -> "Flow":
    """Ask for the rest of a set. One of its cards must have the set's own colour."""
    colours = choices.view.colours
    chosen = [card]
    coloured = colours[card] == colour
    for lacking in range(codes.SET_SIZE - 1, 0, -1):
        choices.lacking = lacking
        fits = (colour, choices.view.rainbow if coloured or lacking > 1 else colour)
        cards = [each for each in choices.hand if colours[each] in fits and each not in chosen]
        card = yield codes.LAY, cards[:1] if len(cards) == lacking else cards
        chosen.append(card)
        coloured = coloured or colours[chosen[-1]] == colour
    return [codes.LAY << 8 | each for each in choices.hand if each in chosen]
