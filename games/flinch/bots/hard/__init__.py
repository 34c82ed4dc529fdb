"""The hard bot. It is asked for calls all game, but its search is in memory only for its turns."""

from games.flinch.bots.habits import Careful
from handful.modules import load, unload

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Iterator

    from games.flinch.bots.hard.search import Search

_SEARCH = "games.flinch.bots.hard.search"


class Bot(Careful):
    """Hands each decision to a Search."""

    SLICES = 31  # one to load the search, two to copy the view, 24 for plays and four for parks

    _search: "Search | None" = None

    def think(self) -> "Iterator[None]":
        if not self._search:  # even for a forced move, or the wait would give the cards away
            self._search = load(_SEARCH, True).Search(self)
            yield
        yield from self._search.think()

    def give_room(self) -> None:
        self._search = None
        unload(_SEARCH)
