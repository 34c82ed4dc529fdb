"""Moves in words, for hints and the lesson."""

from . import codes


def phrase(move: int) -> str:
    """A legal move as advice."""
    verb = move & codes.VERB
    card = move & codes.CARD
    reserve = codes.reserve_of(move)
    if verb == codes.PLAY_FLINCH:
        return "Play your flinch card"
    if verb == codes.PLAY_HAND:
        return f"Play the {card} {'from' if card < 10 else 'in'} your hand"  # on one line
    if verb == codes.PLAY_RESERVE:
        return f"Play from reserve {reserve + 1}"
    if verb == codes.PARK:
        return f"Park the {card} on reserve {reserve + 1}"
    return "Choose End to pass" if verb == codes.PASS else "Press B to call Flinch!"
