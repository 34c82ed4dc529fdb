"""One game in progress at one table: all that a save must hold."""

from array import array

from handful.shell import game_code

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handful.saving.table import Table


class Match:
    """The table, the rules' state, and how far each seat has followed the events."""

    def __init__(self, table: "Table") -> None:
        """Load the rules and make their buffers, ready for `game.start` or a saved state."""
        from handful.shell import loader  # it leaves with the code that deals

        players = len(table.names)
        options = loader.options(table.game, players, table.options)
        self.table = table
        self.game = game_code.rules(table.game)(players, options)
        self.moves_made = 0
        # The event count before each seat's last move, and last, before the latest move of all.
        self.seen = array("I", bytes(4 * players + 4))

    def apply(self, seat: int, move: int, in_turn: bool = True) -> str:
        """Make a move and return "", or return why not."""
        before = self.game.events.count
        reason = self.game.apply(seat, move)
        if not reason:
            self.moves_made += 1
            self.seen[-1] = before
            if in_turn:  # a move out of turn is made without looking at one's hand
                self.seen[seat] = before
        return reason
