"""What the menus and the records need to know of Flinch."""

from handful.options import Option

from .codes import HAND, HIGHEST, MOST_DECKS, MOST_SEATS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handful.game import Options

_DECKS = 10

TITLE = "Flinch"
BLURB = "Race to empty your pile"
PLAYERS = range(2, MOST_SEATS + 1)
USUAL_PLAYERS = 2
OPTIONS = (
    Option("decks", "Decks", range(_DECKS, MOST_DECKS + 1), _DECKS),
    Option("pile", "Flinch cards", range(1, 11), 10),
    Option("top", "Highest card", range(5, HIGHEST + 1), HIGHEST),
    Option("guard", "Block flinches", (False, True), False),
    Option("wrong_call_penalty", "Wrong call costs", (False, True), True),
)


def presets(players: int) -> "tuple[tuple[str, Options], ...]":
    """The name and options of each length of game, shortest first.

    The shorter games grow with the table, or a winner would often be out before the last seat had
    moved. Above four players the deck is doubled, as in the printed editions, or the stock would
    run out and leave players with no hand.
    """
    large = players > 4
    full = {"decks": MOST_DECKS if large else _DECKS}
    short = {"pile": 8, "top": 13} if large else {"pile": 5, "top": 12}
    quick = {"pile": 5 + (players > 2) + (players > 6), "top": min(max(9, 6 + players), 12)}
    return (("Quick", dict(full, **quick)), ("Short", dict(full, **short)), ("Full", full))


PRESETS = presets(USUAL_PLAYERS)


def complete(players: int, options: "Options") -> None:
    """Raise ValueError, saying what to change, if there are too few cards to deal."""
    cards = options["decks"] * options["top"]
    needed = players * (options["pile"] + HAND)
    if cards < needed:
        raise ValueError(
            f"{players} players need {needed} cards, not {cards}. "
            "Use more decks, a higher top card or a smaller flinch pile"
        )


def minutes(players: int, options: "Options") -> int:
    """A rough length for the set-up screen, at 15 seconds a turn.

    The count of turns is fitted to self-play, where it hardly depends on the number of players.
    """
    turns = (options["pile"] + 3) * options["top"] ** 2 // 32
    return (turns + 3) // 4
