"""How long a public page stays up."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handful.shell.console import Console, Flow


class Pace:
    """Counts down the time for which the page on the display should stay. Any press ends it."""

    def __init__(self, console: "Console") -> None:
        self._console = console
        self.owed_ms = 0

    def spend(self, key: int) -> int:
        """Count a frame against that time, and return the frame's length."""
        ms = self._console.ms
        self.owed_ms = 0 if key >= 0 else self.owed_ms - ms
        return ms

    def linger(self, at_least_ms: int = 0) -> "Flow[None]":
        """Wait out the page's time. A press does not shorten `at_least_ms`."""
        while self.owed_ms > 0 or at_least_ms > 0:
            at_least_ms -= self.spend((yield))

    def let_it_land(self) -> "Flow[None]":
        """Wait until the page has been shown, and its animation and its tune have ended."""
        self.spend((yield))
        while self._console.page.sliding or self._console.sound.tune:
            self.spend((yield))
