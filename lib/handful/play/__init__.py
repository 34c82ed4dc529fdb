"""A game in progress: passing one badge round the table."""

from micropython import const

from handful.saving.table import Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handful.game import Options

DEAL = const(0)
CONTINUE = const(1)
LEARN = const(2)


class Plan:
    """What to play next: a game by its folder's name, and for DEAL, at which table."""

    def __init__(
        self, verb: int, game: str, table: "Table | None" = None, options: "Options | None" = None
    ) -> None:
        self.verb = verb
        self.game = game
        self.table = table
        self.options = options  # all of them, if known, which spares the deal loading `about`
