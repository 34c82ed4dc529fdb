"""A list to choose from."""

from micropython import const

from handful import icons, theme
from handful.keys import DOWN, LEFT, NO_KEY, RIGHT, SELECT, UP, A, B

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable, Sequence

    from handful.shell.console import Console, Flow

_BOTTOM = const(117)


class Menu:
    """Rows down to the hint bar, scrolling when they are too many. `at` is the cursor's row."""

    def __init__(self, console: "Console", top: int = 16, pitch: int = 11, x: int = 4) -> None:
        self.console = console
        self.page = console.page
        self.top = top
        self.pitch = pitch
        self.x = x
        self.at = 0
        self.keep: "Callable[[], None] | None" = None  # saves a change once the buttons rest
        self.first = 0  # the top row in sight

    def run(
        self, items: "Sequence[str]", values: "Sequence[str]" = (), hints: "Sequence[str]" = ()
    ) -> "Flow[int]":
        """Add the rows to the page and move among them. Returns the first other key pressed."""
        page = self.page
        rows = (_BOTTOM - self.top) // self.pitch
        self.at = min(self.at, len(items) - 1)
        y = self.top + max(0, self.at - self.first) * self.pitch  # probably where it was
        pointer = page.text(self.x, y, icons.POINTER, theme.GOLD)
        layers = page.mark()
        drawn = False
        while True:
            first = max(min(self.first, self.at, len(items) - rows), self.at - rows + 1, 0)
            if first != self.first or not drawn:
                self.first = first
                drawn = True
                page.erase_to(layers)
                self.draw(items[first : first + rows], values[first : first + rows])
                if first:
                    page.text(154, self.top, icons.UP, theme.MINT)
                if first + rows < len(items):
                    page.text(154, self.top + (rows - 1) * self.pitch, icons.DOWN, theme.MINT)
            pointer.y = self.top + (self.at - first) * self.pitch
            if hints:
                page.hint(hints[self.at])
            key = NO_KEY
            while key < 0:
                key = yield
                if self.console.pad.calm:
                    self.save_change()
            if key != UP and key != DOWN:
                return key
            self.at = (self.at + (1 if key == DOWN else -1)) % len(items)

    def save_change(self) -> None:
        """Have any change saved after this frame."""
        if self.keep:
            self.console.after_frame.append(self.keep)
            self.keep = None

    def choose(self, items: "Sequence[str]") -> "Flow[int]":
        """Run until A, and return the row, or until B, and return -1."""
        layers = self.page.mark()
        while True:
            key = yield from self.run(items)
            if key == A or key == B:
                return self.at if key == A else -1
            self.page.erase_to(layers)

    def adjust(
        self,
        title: str,
        items: "Sequence[str]",
        value: "Callable[[int], str]",
        change: "Callable[[int, int], None]",
        keep: "Callable[[], None]",
    ) -> "Flow[int]":
        """A page of values, which LEFT and RIGHT `change`. Returns the key that closed it."""
        while True:
            self.page.clear(theme.PLUM)
            self.page.title(title)
            self.page.hint(icons.LEFT_RIGHT + " change  A done")
            key = yield from self.run(items, [value(row) for row in range(len(items))])
            if key == LEFT or key == RIGHT:
                change(self.at, key)
                self.keep = keep
            elif key != SELECT:
                self.save_change()
                return key

    def draw(self, items: "Sequence[str]", values: "Sequence[str]") -> None:
        """Draw the rows that are in sight."""
        for row in range(len(items)):
            y = self.top + row * self.pitch
            self.page.text(self.x + 8, y, items[row])
            if values and values[row]:
                self.page.text(152 - 6 * len(values[row]), y, values[row], theme.GOLD)


def turn(choices: "Sequence[Any]", value: "Any", key: int) -> "Any":
    """The choice before this value for LEFT, else the one after, going round at the ends."""
    listed = list(choices)
    at = listed.index(value) + (-1 if key == LEFT else 1) if value in listed else 0
    return listed[at % len(listed)]


def adjustable(value: object) -> str:
    """A value between the arrows which say that LEFT and RIGHT change it."""
    return f"{icons.LEFT}{value}{icons.RIGHT}"
