"""A list to choose from, and a question to answer."""

from micropython import const

from handful import theme
from handful.keys import DOWN, LEFT, NO_KEY, SELECT, START, UP, A, B

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable, Sequence

    from handful.console import Console, Flow

_BOTTOM = const(117)


class Menu:
    """Rows down to the hint bar, scrolling when they are too many. `at` is the cursor's row."""

    def __init__(self, console: "Console", top: int = 16, pitch: int = 11, x: int = 4) -> None:
        self.page = console.page
        self.top = top
        self.pitch = pitch
        self.x = x
        self.at = 0
        self._first = 0  # the top row in sight

    def run(
        self, items: "Sequence[str]", values: "Sequence[str]" = (), hints: "Sequence[bytes]" = ()
    ) -> "Flow[int]":
        """Add the rows to the page and move among them. Returns the first other key pressed."""
        page = self.page
        rows = (_BOTTOM - self.top) // self.pitch
        self.at = min(self.at, len(items) - 1)
        pointer = page.text(self.x, self.top, "\x05", theme.GOLD)
        layers = len(page.body)
        drawn = False
        while True:
            first = max(min(self._first, self.at, len(items) - rows), self.at - rows + 1, 0)
            if first != self._first or not drawn:
                self._first = first
                drawn = True
                page.peel(layers)
                self.draw(items[first : first + rows], values[first : first + rows])
                if first:
                    page.text(154, self.top, "\x03", theme.MINT)
                if first + rows < len(items):
                    page.text(154, self.top + (rows - 1) * self.pitch, "\x04", theme.MINT)
            pointer.y = self.top + (self.at - first) * self.pitch
            if hints:
                page.hint(hints[self.at])
            key = NO_KEY
            while key < 0:
                key = yield
            if key != UP and key != DOWN:
                return key
            self.at = (self.at + (1 if key == DOWN else -1)) % len(items)

    def choose(self, items: "Sequence[str]") -> "Flow[int]":
        """Run until A, and return the row, or until B, and return -1."""
        layers = len(self.page.body)
        while True:
            key = yield from self.run(items)
            if key == A or key == B:
                return self.at if key == A else -1
            self.page.peel(layers)

    def adjust(
        self,
        title: str,
        items: "Sequence[str]",
        value: "Callable[[int], str]",
        change: "Callable[[int, int], None]",
    ) -> "Flow[None]":
        """A page of values, each changed by `change(row, key)`, until B or START."""
        while True:
            self.page.clear(theme.PLUM)
            self.page.title(title)
            self.page.hint(b"\x06 change  B done")
            key = yield from self.run(items, [value(row) for row in range(len(items))])
            if key == B or key == START:
                return
            if key != SELECT:
                change(self.at, key)

    def draw(self, items: "Sequence[str]", values: "Sequence[str]") -> None:
        """Draw the rows that are in sight."""
        for row in range(len(items)):
            y = self.top + row * self.pitch
            self.page.text(self.x + 8, y, items[row])
            if values and values[row]:
                self.page.text(152 - 6 * len(values[row]), y, values[row], theme.GOLD)


def ask(
    console: "Console", title: str, text: str, hint: bytes = b"A OK", place: str = "ask"
) -> "Flow[bool]":
    """Show a message until a deliberate A, which is True, or B."""
    page = console.page
    console.place = place
    page.clear(theme.PLUM)
    page.title(title)
    page.paragraph(24, text)
    page.hint(hint)
    console.pad.reset()
    while True:
        key = yield
        if key == B or (key == A and console.pad.calm):
            return key == A


def ask_who(console: "Console", names: list[str], seats: list[int]) -> "Flow[int]":
    """Ask which of some seats has called. Returns its place among them, or -1."""
    page = console.page
    console.place = "who"
    page.clear(theme.PLUM)
    page.headline(4, "Who called?", theme.GOLD)
    page.hint(b"A call it  B take it back")
    return Menu(console, 28, x=52).choose([names[seat] for seat in seats])


def report_trouble(console: "Console") -> "Flow[None]":
    """Tell the player, once, of anything that went wrong with saving."""
    trouble = console.store.trouble
    if trouble:
        console.store.trouble = ""
        yield from ask(console, "Please note", trouble)


def turn(choices: "Sequence[Any]", value: "Any", key: int) -> "Any":
    """The choice before this value for LEFT, else the one after, going round at the ends."""
    listed = list(choices)
    at = listed.index(value) + (-1 if key == LEFT else 1) if value in listed else 0
    return listed[at % len(listed)]
