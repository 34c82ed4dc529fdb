"""The page that finds out who has pressed B to call."""

from handful import theme
from handful.keys import A
from handful.shell.menu import Menu
from handful.shell.pad import hold

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handful.shell.console import Console, Flow


def ask(console: "Console", call: str, names: list[str]) -> "Flow[int]":
    """Returns the caller's place among these names, or -1 if the call is taken back."""
    page = console.page
    console.place = "who"
    page.clear(theme.PLUM)
    if len(names) > 1:
        page.headline(4, "Who called?", theme.GOLD)
        page.hint("A call it  B take it back")
        return (yield from Menu(console, 28, x=40).choose(names))
    page.headline(4, call, theme.GOLD)
    page.centred(80, 54, f"Is {names[0]} calling?")
    page.hint("Hold A to call  B back")
    return 0 if (yield from hold(console)) == A else -1
