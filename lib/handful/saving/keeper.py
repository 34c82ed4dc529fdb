"""The store's work between moves: the profile, and beginning, listing and resuming games."""

import json

from micropython import const

from handful.saving import MOVES_A_PAGE
from handful.saving.catalog import Damaged, Document
from handful.saving.pages import LOG, PAGE, PROFILE, SNAPSHOT, TABLE
from handful.saving.survey import DAMAGED, Surveyor

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from handful.play.match import Match
    from handful.saving import Store
    from handful.saving.table import Table

_PROFILE_VERSION = const(1)  # raise it when an earlier release would misread the profile
_LARGEST_PROFILE = const(6000)  # fits in the cells that are always free
_USUAL_PAGES = const(3)  # of a family's profile


class Keeper(Surveyor):
    """Does for a Store whatever needs the file read."""

    def __init__(self, store: "Store") -> None:
        # Reading the file scatters objects over the heap, and leaves no gap as long as the
        # profile's text. So take that room first, with a page to grow by.
        pages = max(_USUAL_PAGES, len(store.pages.held.get(PROFILE, ())))
        try:
            self._room = bytearray((pages + 1) * PAGE)
        except MemoryError:  # the text may be shorter, or not be asked for
            self._room = bytearray()
        super().__init__(store)

    def load_profile(self) -> "dict[str, Any]":
        catalog = self._survey()
        text = self._store.unsaved.get("profile")
        if not text and catalog.profile:
            self._room[:] = b""  # it keeps its memory
            try:
                for body in catalog.bodies(catalog.profile):
                    self._room += body
                text = self._room
            except Damaged:
                self._store.stop()
        try:
            version, profile = json.loads(text) if text else (_PROFILE_VERSION, {})
        except ValueError:  # whole pages, but of two files
            self._store.trouble = DAMAGED
            return {}
        if version > _PROFILE_VERSION:
            self._store.stop("the names and scores are from a newer Handful. Update to use them.")
            return {}
        return profile

    def save_profile(self, profile: "dict[str, Any]") -> None:
        catalog = self._survey()
        self._room = bytearray()  # `dumps` needs it now
        text = self._store.unsaved["profile"] = json.dumps([_PROFILE_VERSION, profile])
        if len(text) > _LARGEST_PROFILE:
            self._store.trouble = "There are too many names to save. Reset the wins to make room."
        elif self._write(PROFILE, text):
            del self._store.unsaved["profile"]
            pages = self._pages  # nothing else has changed, so spare the next caller a scan
            cells = pages.held[PROFILE]
            catalog.profile = Document(pages.stamp + 1 - len(cells), 0, 0, cells)
            pages.make_room()
            self._catalog = catalog

    def in_progress(self) -> list[str]:
        return [saved.name for saved in self._survey().games if not saved.over | saved.replaced]

    def progress(self, name: str) -> "tuple[list[str], int]":
        """Who plays the latest game of this name, and how many moves they have made."""
        catalog = self._survey()
        for saved in catalog.games:
            if saved.name == name:
                try:
                    return catalog.table(saved)[0].names, saved.latest.made if saved.latest else 0
                except Damaged:
                    break  # `resume` will say so
        return [], 0

    def finished(self, after: int) -> "list[tuple[int, Table, int]]":
        catalog = self._survey()
        results = []
        for saved in catalog.games:
            if saved.over and saved.latest and saved.latest.stamp > after:
                try:
                    table = catalog.table(saved)[0]
                    if catalog.earlier(saved):
                        from handful.saving.restore import credit

                        credit(catalog, saved, table)
                    results.append((saved.latest.stamp, table, saved.winners))
                except Damaged:
                    pass  # `_survey` reports damage
        unsaved = self._store.unsaved.get("result")
        if unsaved and unsaved[0] > after:
            results.append(unsaved)
        return sorted(results, key=lambda result: result[0])

    def begin(self, match: "Match") -> None:
        self._open()
        self._survey()
        self._follow(match, self._pages.stamp + 1)
        self._write(TABLE, _table(match, []))

    def update(self, match: "Match") -> None:
        """Imports nothing, for in mid-game a reading of the file leaves no room to compile."""
        catalog, made = self._survey(), match.moves_made
        earlier = []
        for saved in catalog.games:
            if saved.serial == self._pages.serial:
                try:
                    earlier = catalog.earlier(saved)
                    if not earlier or earlier[-1][0] < made:
                        earlier.append([made, catalog.table(saved)[0].levels])
                except Damaged:
                    earlier = []
        self._write(TABLE, _table(match, earlier))

    def resume(self, name: str) -> "Match | None":
        self._open()
        catalog = self._survey()
        if not self._store.off:  # after a restart, the file has only now been opened
            self._pages.claim_cache()
        for saved in catalog.games:
            if saved.name == name and not saved.replaced:
                from handful.saving.restore import restore

                match = restore(self._store, catalog, saved)
                if match:
                    self._follow(match, saved.serial)
                    self._hold(TABLE, saved.table)
                    self._hold(SNAPSHOT, saved.snapshot)
                    if match.moves_made % MOVES_A_PAGE:
                        self._hold(LOG, saved.latest)
                return match
        self._store.trouble = "That game was not saved."
        return None

    def _follow(self, match: "Match", serial: int) -> None:
        pages = self._pages
        pages.serial, pages.game = serial, match.table.game.encode()
        pages.layout = match.game.LAYOUT
        for kind in (TABLE, SNAPSHOT, LOG):
            self._hold(kind, None)

    def _write(self, kind: int, text: str) -> bool:
        self._catalog = None
        return self._store.write(kind, (text.encode(),))


def _table(match: "Match", earlier: "list[Any]") -> str:
    table, game = match.table, match.game
    notes = {"seats": earlier, "fingerprint": game.fingerprint}
    return json.dumps([table.pack() + [table.shown], game.seed()] + [notes] * any(notes.values()))
