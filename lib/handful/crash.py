"""The calm screen that follows an exception."""

from handful import fault, updates
from handful.menu import ask

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handful.console import Console, Flow
    from handful.play.start import Plan


def recover(console: "Console", error: Exception) -> "Flow[Plan | None]":
    """Say what happened. Returns the plan to go on with the game, or None for the menus."""
    store = console.store
    store.rest()
    noted = fault.record(error, console.place, store.never_closed)
    updates.allow(store)  # an update under a running game is the likeliest cause of all
    cause = fault.cause(error)
    again = console.crashed_at == store.pages.stamp  # not a move has been saved since the last
    console.crashed_at = store.pages.stamp

    game = ""
    if console.plan and console.plan[0] != "learn" and not store.off:
        verb, what = console.plan
        game = what.game if verb == "deal" else what
        game = game if game in store.in_progress() else ""
    console.plan = None

    text = "The badge ran out of room." if isinstance(error, MemoryError) else "Something slipped."
    if again and not cause:
        text = "It happened again. Switching off and on may help."
    text = (cause or text) + (" Your game is saved." if game else "")
    if noted and not cause:
        text += " For a bug report, see saves/crash.txt."
    offer = game and not again and not cause
    hint = b"A continue  B menu" if offer else b"A menu"
    chosen = yield from ask(console, "Sorry!", text, hint, "crash")
    return ("continue", game) if offer and chosen else None
