"""A game's options, and the check that a table can be dealt."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Sequence

    from handful.game import Options


class Option:
    """One setting of a game: its name in records, its label on the badge, and its values."""

    def __init__(self, key: str, label: str, values: "Sequence[Any]", default: "Any") -> None:
        """A default of None leaves the choice to the game's `complete`."""
        self.key = key
        self.label = label
        self.values = values
        self.default = default

    def allows(self, value: "Any") -> bool:
        """Whether this is one of the values. Python says that 1 == True; a record must not."""
        if isinstance(self.values, range):  # which may be long
            return type(value) is int and value in self.values
        return any(value == each and type(value) is type(each) for each in self.values)

    def choices(self) -> str:
        """The values, in words."""
        if isinstance(self.values, range):
            return f"{self.values[0]} to {self.values[-1]}"
        return " or ".join(str(each).lower() for each in self.values)


def resolve(about: "Any", players: int, chosen: "Options") -> "Options":
    """Return every option of a game, given its `about` module and those chosen.

    Raises ValueError, saying what to change, if the table is impossible.
    """
    if players not in about.PLAYERS:
        raise ValueError(f"{about.TITLE} takes {about.PLAYERS[0]} to {about.PLAYERS[-1]} players")
    offered = getattr(about, "OPTIONS", ())
    options = {}
    for option in offered:
        value = options[option.key] = chosen.get(option.key, option.default)
        if option.key in chosen and not option.allows(value):
            raise ValueError(f"option {option.key} must be {option.choices()}, not {value!r}")
    for key in chosen:
        if key not in options:
            known = ", ".join(option.key for option in offered) or "none"
            raise ValueError(f"unknown option {key!r}; {about.TITLE} has {known}")
    if hasattr(about, "complete"):
        about.complete(players, options)
    return options


def with_defaults(about: "Any") -> "Any":
    """A game's `about`, with a default for each part that it leaves out."""
    for name, default in (
        ("BLURB", ""),
        ("USUAL_PLAYERS", about.PLAYERS[0]),
        ("OPTIONS", ()),
        ("PRESETS", (("Full", {}),)),
        ("VARIANTS", ()),
        ("presets", lambda players: about.PRESETS),
        ("minutes", lambda players, options: 5 * players),
    ):
        if not hasattr(about, name):
            setattr(about, name, default)
    return about
