"""The names that a deck's table may use, and the icons of our own colours."""

from games.flamboyance import deck

ICONS = {
    "red": "heart",
    "orange": "sun",
    "yellow": "star",
    "green": "leaf",
    "blue": "drop",
    "purple": "moon",
    "rainbow": "arch",
}

JOKERS = deck.JOKERS.split()
ACTIONS = JOKERS[JOKERS.index("protect") :]
ABILITIES = [*ACTIONS, "joker", "avoid", "block_win", "stuck", ""]  # in the order of codes.py
