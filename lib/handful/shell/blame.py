"""Finds whether an exception is a game's fault, and in which file and line."""

from handful.shell import fault

LEFT_OUT = "A game is left out"
_OF_FILES = (ImportError, OSError, SyntaxError)
_PARTS = ("about", "rules", "screen", "notation", "bot")  # as `loader` names its functions


class Blame:
    """`game` is "" if the fault is the console's own."""

    def __init__(self, error: Exception, in_use: str = "") -> None:
        """`in_use` is the game that was being loaded or played."""
        self.error = error
        self.game = ""
        self.place = ""
        self.has_line = False
        self.loading = isinstance(error, _OF_FILES)  # so it will recur, and names no card
        self.lacks = ""
        calls = fault.calls(error)
        for call in calls:
            function = call.split()[-1]
            if "games/" in call:
                self._point(call)
                self.loading = self.loading or "<module>" in call
            elif in_use and "shell/loader" in call and function in _PARTS and not self.game:
                self._point(f"games/{in_use}/{function}" + ("" if function == "bot" else ".py"))
                self.loading = True
        if self.game or not in_use:
            return
        if isinstance(error, NotImplementedError):  # from a class that the game extends
            self._point(f"games/{in_use}/{'screen' if 'screen' in calls[-1] else 'rules'}.py")
            self.lacks = calls[-1].split()[-1]
            self.loading = True

    def _point(self, call: str) -> None:
        """Only the quoted path and the number after it are the same in every language."""
        self.place, _, rest = call[call.find("games/") :].partition('"')
        self.game = self.place.split("/")[1]
        line = "".join(c if c.isdigit() else " " for c in rest).split()
        self.has_line = bool(line)
        if line:
            self.place += ", line " + line[0]

    def words(self) -> str:
        """The place and the cause. The error's own message must be one that can be shown."""
        error = self.error
        message = error.args[0] if isinstance(error, SyntaxError) else error  # less its place
        if self.lacks:
            cause = "It has no " + self.lacks
        elif isinstance(error, ImportError) and self.has_line and "adafruit_d" not in str(error):
            cause = f"ImportError: {error}"  # the game's own mistake: no install will mend it
        else:
            cause = fault.cause(error) or f"{type(error).__name__}: {message}"
        return f"{self.place}: " + fault.legible(cause)
