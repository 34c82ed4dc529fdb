"""Saving: documents in and documents out, safe against a power cut at any moment.

The *profile* is the small JSON documents that outlast a game: the settings, the names, the owner's
file as it was last applied, and for each game its set-up and its wins.
"""

from micropython import const

from handful.saving.pages import NO_ROOM, Pages

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from handful.saving.pages import Document, Pieces
    from handful.saving.saved_game import SavedGame

USUAL_SETTINGS = {"volume": 1, "brightness": 4, "pace": "normal", "level": "normal"}

_FAILING = const("the save file was changed or is failing. Switch off and on when you can.")
_FULL = const("the save file is full. Finish a game, and switch off and on.")


class Store:
    """All that the console knows of saving. A drive that fails sets `trouble`, and play goes on."""

    def __init__(self, unsaved: "dict[str, Any]") -> None:
        """It is empty until `opening.open_store` fills it."""
        self.trouble = ""  # to be shown once, and emptied
        self.off = False
        self.pages = Pages()
        self.unsaved = unsaved  # the profile's documents that changed while saving was off
        self.profile: "dict[tuple[int, str], Document]" = {}  # by kind and game
        self.games: "list[SavedGame]" = []  # the latest of each name, last played first
        # `last` is the game to offer again, and `ending` one whose result has yet to be put away.
        self.settings: "dict[str, Any]" = dict(USUAL_SETTINGS, last="", ending="")

    def latest(self, game: str) -> "SavedGame | None":
        """The last game of this name that was dealt."""
        for saved in self.games:
            if saved.name == game:
                return saved
        return None

    def write(
        self,
        kind: int,
        game: str,
        pieces: "Pieces",
        serial: int = 0,
        made: int = 0,
        layout: int = 0,
    ) -> "Document | None":
        """Write a document if the drive allows."""
        if not self.off:
            try:
                return self.pages.write(kind, game, pieces, serial, made, layout)
            except OSError as error:
                self.stop(_FULL if error.args == (NO_ROOM,) else _FAILING)
        return None

    def stop(self, reason: str = _FAILING) -> None:
        """Turn saving off, and say so unless it is off already."""
        if not self.off:
            self.off = True
            self.trouble = "Saving is off: " + reason
