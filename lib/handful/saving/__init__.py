"""Saving: documents in and documents out, safe against a power cut at any moment.

The *profile* is the small JSON documents that outlast a game: the settings, the names, the owner's
file as it was last applied, and for each game its set-up and its wins.
"""

import json

from micropython import const

from handful.saving.pages import FREE, NO_ROOM, SETTINGS, Damaged, Pages

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from handful.saving.pages import Document, Pieces
    from handful.saving.saved_game import SavedGame

USUAL_SETTINGS = {"volume": 1, "brightness": 4, "pace": "normal", "level": "normal"}

PROFILE_VERSION = const(2)  # raise it when an earlier release would misread the profile
_FAILING = const("the save file was changed or is failing. Switch off and on when you can.")
_FULL = const("the save file is full. Finish a game, and switch off and on.")
DAMAGED = (
    "Part of the save file is damaged. A saved game, names or scores may be missing or out of date."
)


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

    def load(self, kind: int, game: str = "") -> "Any":
        """A document of the profile, or None."""
        if f"{kind}{game}" in self.unsaved:
            return json.loads(json.dumps(self.unsaved[f"{kind}{game}"]))  # a copy
        if (kind, game) not in self.profile:
            return None
        try:
            return json.loads(b"".join(self.pages.read(self.profile[kind, game])))
        except (Damaged, ValueError):
            self.trouble = self.trouble or DAMAGED
            return None

    def save(self, kind: int, game: str, value: "Any") -> None:
        """Replace a document of the profile. If it has not changed, nothing is written."""
        if value == self.load(kind, game):
            return
        text = json.dumps(value)
        document = self.write(kind, game, (text.encode(),))
        if document:
            self.pages.value(self.profile.get((kind, game)), FREE)
            self.pages.make_room()
            self.profile[kind, game] = document
            self.unsaved.pop(f"{kind}{game}", None)
        else:
            self.unsaved[f"{kind}{game}"] = json.loads(text)

    def save_settings(self) -> None:
        """Save any change to `settings`."""
        self.save(SETTINGS, "", [PROFILE_VERSION, self.settings])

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
