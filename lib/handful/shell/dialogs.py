"""A message, or a question with two answers."""

from handful import theme
from handful.keys import A, B
from handful.shell.pad import hold

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handful.shell.console import Console, Flow


def ask(
    console: "Console", title: str, text: str, hint: str = "A to go on", place: str = "ask"
) -> "Flow[bool]":
    """Show a message until A is held, which is True, or B is pressed.

    The bottom line is "Hold " and the hint, which therefore starts with "A".
    """
    page = console.page
    console.place = place
    page.clear(theme.PLUM)
    page.title(title)
    page.paragraph(24, text)
    page.hint("Hold " + hint)
    while True:
        key = yield from hold(console)
        if key == A or key == B:
            return key == A


def report_trouble(console: "Console") -> "Flow[None]":
    """Tell the player, once, of anything that went wrong with saving."""
    trouble = console.store.trouble
    if trouble:
        console.store.trouble = ""
        yield from ask(console, "Please note", trouble)
