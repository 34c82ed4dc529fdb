"""The calm screen that follows an exception. Whatever the players choose, a restart comes next."""

from handful.shell import CONTINUE, LEARN, fault
from handful.shell.dialogs import ask
from handful.shell.game_code import blame

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handful.shell import Plan
    from handful.shell.console import Console, Flow

LEFT_OUT = "A game is left out"


def explain(console: "Console", error: Exception) -> "Flow[Plan | None]":
    """Say what happened. Returns the plan to go on with the game, or None for the menus."""
    store, plan = console.store, console.plan
    noted = fault.record(error, console.place, plan is not None, store.pages.unclosed)
    again = console.note.get("crashed") == store.pages.stamp  # nothing was saved since the last
    console.note["crashed"] = store.pages.stamp
    latest = store.latest(plan[1]) if plan and plan[0] != LEARN and not store.off else None
    saved = latest and not latest.over

    title, text, place = "Sorry!", fault.cause(error), fault.place_in_game(error)
    if error is blame.found[0]:
        title, text = LEFT_OUT, leave_out(console, error)
    elif isinstance(error, ValueError) and "/lesson.txt" in str(error):
        text = f"The lesson is broken at {error}."
    elif plan and isinstance(error, (NotImplementedError, SyntaxError)):
        text = f"{place or 'games/' + plan[1]}: {fault.in_words(error)}"
    elif text and place:
        text = f"{place}: {text}"
    can_go_on = saved and not again and not text

    if text:
        text += " Your game is saved." if saved else ""
    else:
        for_room = isinstance(error, MemoryError)
        text = "The badge ran out of room." if for_room else "Something slipped."
        text = "It happened again." if again else text
        text += " Your game is saved." if saved else ""
        text += f" It was in {place}." if place and not for_room else ""
        text += " For a bug report, see saves/crash.txt." if noted else ""
    hint = "A to go on  B menu" if can_go_on else "A for the menu" if plan else "A to restart"
    chosen = yield from ask(console, title, text, hint, "crash")
    return (CONTINUE, latest.name) if latest and can_go_on and chosen else None


def leave_out(console: "Console", error: Exception) -> str:
    """Keep the game that was just blamed out of the menus until the power goes, and say why."""
    _, game, file = blame.found
    console.note.setdefault("broken", []).append(game)
    place = fault.place_in_game(error) or f"games/{game}/{file}"
    return f"{place}: {fault.in_words(error)}"
