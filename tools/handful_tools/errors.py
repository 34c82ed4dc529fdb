"""Failures that the user can fix, and how they are reported."""

import sys


class UserError(Exception):
    """Its message becomes one line on stderr, and the exit status is 2."""


class Mistakes(UserError):
    """Several mistakes that were found together. Each argument becomes a line on stderr."""

    def __str__(self) -> str:
        others = len(self.args) - 1
        return f"{self.args[0]} (and {others} more)" if others else self.args[0]


def lines(error: UserError) -> tuple[str, ...]:
    """An error's messages, one for each line on stderr."""
    return error.args if isinstance(error, Mistakes) else (str(error),)


def line_of(error: UnicodeDecodeError) -> int:
    """The number of the line that could not be decoded."""
    return len(error.object[: error.start + 1].splitlines())


def warn(message: str) -> None:
    """Say something on stderr, in one line."""
    print("handful:", " ".join(message.splitlines()), file=sys.stderr)
