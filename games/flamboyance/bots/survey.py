"""The steps in which the hard bot counts the cards and sizes up its rivals."""

from .. import codes
from ..codes import count_bits
from .reckoning import DRAW, ROW, UNKNOWN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .race import Race


def forget(race: "Race") -> None:
    view = race.view
    counts = race.counts
    kept_in = race.kept_in
    for at in range(len(counts)):
        counts[at] = kept_in[at] = 0
    for row in range(UNKNOWN + 1):
        race.known[row] = race.kept[row] = 0
    race.avoiders = race.raiders = race.protectors = race.lead = 0
    for seat in range(view.players):
        if seat != view.seat:
            sets = count_bits(view.sets[seat])
            race.lead = max(race.lead, sets)


def look(race: "Race", first: int, stop: int) -> None:
    view = race.view
    places = view.places
    for card in range(first, stop):
        place = places[card]
        row = UNKNOWN if place == codes.UNKNOWN else place
        if place < codes.IN_DECK or place == codes.UNKNOWN:
            ability = view.abilities[card]
            at = row * ROW + view.colours[card]
            worth = race.keep(card)
            race.counts[at] += 1
            race.known[row] += 1
            race.kept[row] += worth
            race.kept_in[at] += worth
            if ability == codes.PROTECT and place == view.seat:
                race.protectors |= 1 << view.colours[card]
            race.avoiders |= (ability == codes.AVOIDER) << row
            if codes.RAIDS >> ability & 1 and place != view.seat:
                race.raiders += 1 if row == UNKNOWN else 3


def size_up_rivals(race: "Race") -> None:
    view = race.view
    total = 0
    for seat in range(view.players):
        sets = count_bits(view.sets[seat])
        lead = DRAW * (1 + 4 * sets) + race.hand_worth(seat, seat)
        race.threats[seat] = 0 if seat == view.seat else lead * lead // (DRAW * DRAW)
        total += race.threats[seat]
    for seat in range(view.players):
        race.threats[seat] = race.threats[seat] * DRAW // max(1, total)
