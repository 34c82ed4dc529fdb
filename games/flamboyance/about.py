"""What the menus and the records need to know of Flamboyance."""

import os

from handful.options import Option

from .deck import FOLDER, JOKERS, read

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handful.game import Options

TITLE = "Flamboyance"
BLURB = "Collect sets of animals"
PLAYERS = range(2, 6)
USUAL_PLAYERS = 3
DECKS = ["ours"]
for name in sorted(os.listdir(FOLDER[:-1])):
    if name.endswith(".deck") and name[0] != ".":
        DECKS.append(name[:-5])
OPTIONS = (
    Option("deck", "Deck", DECKS, "ours"),
    Option("choices", "Quiz choices", (4, 8, "all", "aloud"), 4),
    Option("ask_to_avoid", "Ask to avoid", (False, True), True),
    Option("jokers", "Jokers", JOKERS.split(), "off"),
    Option("last", "Last winner", range(1, 6), None),
)
# A name and options for each; the shortest comes first.
PRESETS: "tuple[tuple[str, Options], ...]" = (
    ("Quick", {"jokers": "rainbow", "ask_to_avoid": False}),
    ("Full", {}),
    ("Expert", {"jokers": "draw_to_seven", "choices": "all"}),
)


def complete(players: int, options: "Options") -> None:
    """Fill in options that depend on the table, or raise ValueError saying what to change."""
    deck = "the deck " + options["deck"]
    try:
        most = read(options).players
    except (OSError, ValueError):
        raise ValueError(deck + " is damaged: install it again")
    if players > most:
        raise ValueError(f"{deck} has cards for {most} players at most")
    if options["last"] is None:
        options["last"] = players
    if options["last"] > players:
        raise ValueError(f"last (the last winner) must be a seat from 1 to {players}")


def carry_over(winners: int, players: int) -> "Options":
    """The options that a finished game suggests for the next one."""
    for seat in range(players):
        if winners >> seat & 1:
            return {"last": seat + 1}
    return {}


def minutes(players: int, options: "Options") -> int:
    """A rough length for the set-up screen, at 20 seconds a turn, or 28 with avoid questions."""
    turns = 6 + 5 * players * players // 2  # in self-play, between what easy and normal bots take
    return turns * (28 if options["ask_to_avoid"] else 20) // 60
