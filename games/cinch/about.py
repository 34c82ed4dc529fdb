"""What the menus and the records need to know of Cinch."""

from handful.options import Option

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handful.game import Options

TITLE = "Cinch"
BLURB = "Bid, trump and take tricks"
PLAYERS = range(2, 6)
USUAL_PLAYERS = 4
OPTIONS = (
    Option("target", "Points to win", range(1, 1000), 21),
    Option("teams", "Partners", (False, True), None),
    Option("draw", "Discard and draw", (False, True), True),
    Option("min_bid", "Lowest bid", (1, 2), 1),
    Option("stick_dealer", "Dealer must bid", (False, True), False),
    Option("dealer_may_match", "Dealer may match", (False, True), False),
    Option("smudge", "Smudge for cinch", (False, True), False),
    Option("lead_trump", "Trumps led first", (False, True), False),
    Option("trump_anytime", "Trump any time", (False, True), False),
    Option("low_to_holder", "Low to its holder", (False, True), False),
    Option("cinch_to_zero", "Cinch to zero", (False, True), False),
)
# A name and options for each; the shortest comes first.
PRESETS: "tuple[tuple[str, Options], ...]" = (
    ("Quick", {"target": 7}),
    ("Short", {"target": 11}),
    ("Full", {}),
    (
        "Pitch",
        {
            "draw": False,
            "min_bid": 2,
            "stick_dealer": True,
            "dealer_may_match": True,
            "smudge": True,
            "lead_trump": True,
            "trump_anytime": True,
        },
    ),
)
VARIANTS = ("Pitch",)  # the presets that change the rules, whatever the length


def complete(players: int, options: "Options") -> None:
    """Fill in options that depend on the table, or raise ValueError saying what to change."""
    if options["teams"] is None:
        options["teams"] = players == 4
    elif options["teams"] and players != 4:
        raise ValueError(f"teams (partners) need 4 players, not {players}: turn teams off")


def is_partner(players: int, options: "Options", seat: int) -> bool:
    """Whether a seat shares the first seat's score, given the options chosen so far."""
    return seat == 2 and players == 4 and options.get("teams") is not False


def minutes(players: int, options: "Options") -> int:
    """A rough length for the set-up screen, at six seconds a move."""
    sides = 2 if is_partner(players, options, 2) else players
    rounds = 1 + options["target"] * (sides + 2) // 10
    return 1 + rounds * (7 * players + 2) // 10
