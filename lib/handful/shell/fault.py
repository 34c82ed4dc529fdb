"""Puts an exception into an owner's words, and its traceback where they can find it.

This file must load on a firmware that lacks modules, so it imports most of them late.
"""

import os
import sys

import supervisor
from micropython import const

from handful import VERSION

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_CRASH_TEXT = const(1536)  # the spaces after it keep other files out of its flash sectors
_AGAIN = "Please install again."
_LACKS = "The board's firmware lacks {}, which Handful needs. See docs/boards.md"
_UPGRADE = "pip install circup, then circup install -U"
_LONGEST = const(130)
_LIBRARIES = ("adafruit_display_text", "adafruit_displayio_layout")
# What any board's firmware must have. One string, since each name would cost heap for ever.
_NEEDED = (
    "alarm array binascii bitmaptools board collections displayio gc json math microcontroller "
    "micropython os storage struct supervisor sys time traceback vectorio"
)
# These speak of code and files. Any other message could name a card, as a KeyError's does.
_ABOUT_CODE = (AttributeError, ImportError, MemoryError, NameError, OSError, SyntaxError, TypeError)

# Closing crash.txt would rewrite the directory of the saves, and so would dropping it.
_never_closed: "list[Any]" = []


def cause(error: Exception) -> str:
    """What an owner can mend, or "" if the fault is Handful's own."""
    text = str(error)
    if isinstance(error, ValueError) and ".mpy" in text:
        return "These files are damaged, or for other firmware. " + _AGAIN
    if isinstance(error, ImportError):
        lacking = [name for name in _NEEDED.split() if not _is_built_in(name)]
        if lacking:
            return _LACKS.format(", ".join(lacking))
        for library in _LIBRARIES:
            if library in text:
                return f"{library} is missing or too old. On a computer: {_UPGRADE} {library}"
        # In every language the firmware quotes a module that it cannot find, and nothing else.
        for name in text.split("'")[1:-1]:
            package = name.split(".")[0]
            if package in ("handful", "games"):
                folder = "" if package == "games" else "lib/"
                return f"Missing: {folder}{name.replace('.', '/')}. {_AGAIN}"
            if package.islower() and not package.startswith("adafruit_"):
                return _LACKS.format(legible(package))  # for this board's own file
        return f"ImportError: {legible(text)}. {_AGAIN}"
    if isinstance(error, OSError) and text.startswith("Unknown board "):
        return (
            f"Unknown board. To add it, write lib/handful/boards/{text.split()[-1]}.py: "
            "see docs/boards.md"
        )
    missing = text.startswith("[Errno 2]") or text.startswith("Missing or damaged")
    if isinstance(error, OSError) and missing and ": /" in text:
        path = legible(text.split(": /")[-1])
        return f"Missing or damaged: /{path}. {_AGAIN}"
    return ""


def _is_built_in(name: str) -> bool:
    """The error's text would not do: the Russian one leaves the module's name out."""
    try:
        __import__(name)
    except ImportError:
        return False
    return True


def legible(text: str) -> str:
    """As much of a text as a page can show, on one line."""
    return " ".join(text[:_LONGEST].split())


def in_words(error: Exception) -> str:
    """What went wrong in a game's own code. The error's message must be one that names no card."""
    if isinstance(error, NotImplementedError):  # from a class that the game extends
        return "It has no " + _calls(error)[-1].split()[-1]
    message = error.args[0] if isinstance(error, SyntaxError) else error  # less its place
    named = f"{type(error).__name__}: {legible(str(message))}"
    if isinstance(error, ImportError) and place_in_game(error) and "handful." not in named:
        return named  # the game's own mistake, which no install will mend
    return cause(error) or named


def place_in_game(error: Exception) -> str:
    """The last file and line of a game in the traceback, for a person to read; or ""."""
    for call in reversed(_calls(error)):
        if "games/" in call:  # only the quoted path and the number are alike in every language
            path, _, rest = call[call.find("games/") :].partition('"')
            numbers = "".join(c if c.isdigit() else " " for c in rest).split()
            return ", line ".join([path] + numbers[:1])
    return ""


def _calls(error: Exception) -> list[str]:
    """The traceback's line for each call, outermost first, in the firmware's language."""
    import traceback

    text = traceback.format_exception(error, chain=False)  # type: ignore[call-arg]  # a wrong stub
    lines = "".join(text).replace('.mpy"', '.py"').split("\n")  # the lines are the source's
    end = 1
    while lines[end].startswith("  "):
        end += 1
    return lines[1:end]


def record(
    error: Exception, place: str, cards_are_out: bool, keep: "list[Any]" = _never_closed
) -> bool:
    """Print the traceback, and write it over the last one, adding the open file to `keep`.

    False if it could not be written.
    """
    firmware = ".".join(str(number) for number in sys.implementation.version[:3])
    heading = f"Handful {VERSION}, firmware {firmware}, at {place or 'start'}\n"
    last = type(error).__name__
    if isinstance(error, _ABOUT_CODE) or not cards_are_out:
        last += f": {error}"
    story = "\n".join(["Traceback (most recent call last):"] + _calls(error) + [last, ""])
    print(heading + story, end="")
    from handful.saving.pages import CRASH_PATH, CRASH_SIZE

    try:
        if os.stat(CRASH_PATH)[6] == CRASH_SIZE:  # else an editor has saved it, without padding
            keep.append(open(CRASH_PATH, "r+b"))
            text = heading.encode() + story.encode()[len(heading) - _CRASH_TEXT :]
            keep[-1].write(text + b" " * (_CRASH_TEXT - len(text)))
            os.sync()
            return True
    except OSError:
        pass
    return False


def halt(error: Exception) -> None:
    """Explain why the console cannot run. The serial console always hears it."""
    supervisor.runtime.autoreload = True
    advice = cause(error) or "Switch off and on to go on from the last saved move."
    if isinstance(error, MemoryError):
        advice = "It ran out of memory. " + advice
    try:
        from handful.boards import _terminal

        _terminal.show()
        record(error, "", False)
        _terminal.draw("Handful has stopped. " + advice)
    except (ImportError, MemoryError):  # the advice matters more
        print(error)
    print("\n\n\n\nHandful has stopped.\n\n" + advice)
