"""How many more cards a hand must draw, on average, to complete three sets.

Only the shape of a hand matters: how many sets it lacks, and its rainbows, pairs and single
cards in colours that are still open. Each shape's figure follows from those one card better.
"""

from micropython import const

from games.flamboyance.terms import RAINBOW, count_bits

DRAW = const(16)  # the unit of every figure here, and of the hard bot's scores

# A shape is a sum of these, with up to 3 sets lacking, 3 rainbows, 3 pairs and 4 singles.
_SINGLE = const(1)
_PAIR = const(5)
_WILD = const(20)
_LACKING = const(80)
_COLOUR_CARDS = const(11)
_WILD_CARDS = const(6)
_CARDS = const(72)


class Race:
    """The table of shapes."""

    def __init__(self) -> None:
        self._draws = bytearray(4 * _LACKING)

    def prepare(self, lacking: int) -> None:
        """Work out the shapes that lack this many sets, once those that lack fewer are done."""
        draws = self._draws
        if draws[lacking * _LACKING]:
            return
        for shape in range(lacking * _LACKING + _LACKING - 1, lacking * _LACKING - 1, -1):
            wild = shape % _LACKING // _WILD
            pairs = shape % _WILD // _PAIR
            singles = shape % _PAIR
            in_pairs = min(pairs, lacking)
            if 3 * lacking - 2 * in_pairs - min(singles, lacking - in_pairs) <= wild:
                continue
            # How many cards of the deck lead to each better shape.
            to_wild = _WILD_CARDS if wild < 3 else 0
            to_set = pairs * (_COLOUR_CARDS - 2)
            to_pair = singles * (_COLOUR_CARDS - 1) if pairs < 3 else 0
            to_single = max(0, 3 + lacking - pairs - singles) * _COLOUR_CARDS if singles < 4 else 0
            total = _CARDS * DRAW
            total += to_wild and to_wild * draws[shape + _WILD]
            total += to_set and to_set * draws[shape - _LACKING - _PAIR]
            total += to_pair and to_pair * draws[shape + _PAIR - _SINGLE]
            total += to_single and to_single * draws[shape + _SINGLE]
            draws[shape] = min(0xFF, total // (to_wild + to_set + to_pair + to_single))

    def draws(self, counts: bytearray, at: int, sets: int) -> int:
        """The figure for a hand with counts[at + colour] of each colour, beside these sets."""
        lacking = 3 - (sets >> RAINBOW)
        pairs = singles = 0
        for colour in range(RAINBOW):
            count = counts[at + colour]
            if count > 2 or sets >> colour & 1:
                lacking -= 1
            elif count == 2:
                pairs += 1
            else:
                singles += count
        shape = min(counts[at + RAINBOW], 3) * _WILD + min(pairs, 3) * _PAIR + min(singles, 4)
        return self._draws[lacking * _LACKING + shape] if lacking > 0 else 0

    def empty(self, sets: int) -> int:
        """The figure for no hand at all."""
        return self._draws[max(0, 3 - count_bits(sets)) * _LACKING]
