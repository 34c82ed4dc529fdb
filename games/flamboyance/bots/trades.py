"""What the hard bot expects to gain from cards that it takes unseen."""

from .. import codes
from .reckoning import DRAW, ROW, UNKNOWN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .race import Race


def random_card(race: "Race", target: int) -> int:
    """The worth of taking a card blind."""
    unseen = known = 0
    for colour in range(race.view.rainbow + 1):
        unseen += race.counts[UNKNOWN * ROW + colour] * race.gains[colour]
        known += race.counts[target * ROW + colour] * race.gains[colour]
    hidden = race.unknown(target)
    mine = known + race.kept[target]
    mine += hidden * (unseen + race.kept[UNKNOWN]) // max(1, race.known[UNKNOWN])
    theirs = race.hand_worth(target, target) * race.threats[target] // DRAW
    return int((mine + theirs) // race.view.sizes[target])


def new_hands(race: "Race", ability: int, target: int, used: int) -> int:
    """The worth of a swap or a mix of hands, once a card of this worth is spent."""
    view = race.view
    seat = view.seat
    if ability == codes.SWAP_HANDS:
        gain = race.hand_worth(target, seat) - race.hand_worth(seat, seat) + used
        theirs = race.hand_worth(seat, target) - used - race.hand_worth(target, target)
        return gain - theirs * race.threats[target] // DRAW
    share = (sum(view.sizes) - 1) * race.unseen_card() // view.players
    gain = share - race.hand_worth(seat, seat) + used
    for rival in range(view.players):
        gain -= (share - race.hand_worth(rival, rival)) * race.threats[rival] // DRAW
    return int(gain)
