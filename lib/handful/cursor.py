"""How the d-pad moves a cursor, in every game."""

from handful.keys import LEFT, UP


def move_cursor(at: int, key: int, count: int, allowed: int = -1) -> int:
    """The place that a d-pad key leads to, among `count` places that wrap round.

    LEFT and UP go back. `allowed` has a bit for each place that the cursor may stop on.
    """
    step = -1 if key == LEFT or key == UP else 1
    for _ in range(count):
        at = (at + step) % count
        if allowed >> at & 1:
            break
    return at
