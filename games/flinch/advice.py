"""Moves in words, for hints and the lesson. Loaded for each one."""

from games.flinch import terms


def phrase(move: int) -> str:
    """A legal move as advice."""
    verb = move & terms.VERB
    card = move & terms.CARD
    reserve = terms.reserve_of(move)
    if verb == terms.PLAY_FLINCH:
        return "Play your flinch card"
    if verb == terms.PLAY_HAND:
        return f"Play the {card} from your hand"
    if verb == terms.PLAY_RESERVE:
        return f"Play from reserve {reserve + 1}"
    if verb == terms.PARK:
        return f"Park the {card} on reserve {reserve + 1}"
    return "Choose End to pass" if verb == terms.PASS else "Press B to call Flinch!"
