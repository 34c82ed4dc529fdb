"""Which buttons make a move, for the robot that plays in tests and benchmarks."""

from handful.keys import LEFT, RIGHT, A, B

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.cinch.screen import Screen


def next_key(screen: "Screen", move: int) -> int:
    """The next button towards a legal move."""
    hand = screen.hand
    if hand.looking_back:
        return B
    place = hand.moves.index(move)
    return A if place == hand.at else LEFT if place < hand.at else RIGHT
