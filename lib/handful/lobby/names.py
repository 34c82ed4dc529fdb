"""Entering a name with the pad."""

from micropython import const

from handful import icons, theme
from handful.keys import DOWN, LEFT, RIGHT, SELECT, START, UP, A, B
from handful.saving.table import NAME_LENGTH
from handful.shell.menu import turn

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Callable

    from handful.shell.console import Console, Flow

_RUB_OUT = icons.LEFT
KEYS = f"ABCDEFGHIJKLMNOPQRSTUVWXYZ-'.{_RUB_OUT}0123456789"
_ACROSS = const(10)
_DONE = const(40)  # a row of its own, below the keys
_TOP = const(42)
_PITCH = const(15)

# Between frames it holds the name being edited, which a host with a keyboard may replace.
field: list[str] = []


def edit(
    console: "Console", names: list[str], seat: int, known: list[str], keep: "Callable[[], None]"
) -> "Flow[int]":
    """Change names[seat], and return the last key. The first letter replaces the old name.

    `keep` saves what has been typed so far, whenever the buttons are still.
    """
    page = console.page
    console.place = "name"
    others = names[:seat] + names[seat + 1 :]
    known = [name for name in known if name not in others]
    page.clear()
    page.title(f"Seat {seat + 1}", "SELECT: old names" if known else "")
    page.hint("A type  B rub out  START " + icons.TICK)
    page.box(36, 14, 88, 22, theme.SHADE)
    cursor = page.box(0, 0, 13, 2, theme.GOLD)
    for at in range(len(KEYS)):
        page.text(_x(at), _y(at), KEYS[at])
    page.text(_x(_DONE), _y(_DONE), icons.TICK + " Done")
    layers = page.mark()
    name = before = names[seat]
    typing = False
    drawn = None
    at = 0
    while True:
        if name != drawn:
            drawn = name
            page.erase_to(layers)
            page.headline(16, name + "_" * (NAME_LENGTH - len(name)), theme.GOLD)
        cursor.x = _x(at) - 4
        cursor.y = _y(at) + 9
        field.append(name)
        key = yield
        name = field.pop()
        typing = typing or name != drawn
        if console.pad.calm and name and name != names[seat] and name not in others:
            names[seat] = name
            console.after_frame.append(keep)
        if key == LEFT or key == RIGHT:
            if at != _DONE:
                at += (at + (1 if key == RIGHT else -1)) % _ACROSS - at % _ACROSS
        elif key == UP or key == DOWN:
            at = min(_DONE, (at + (_ACROSS if key == DOWN else -_ACROSS)) % (_DONE + _ACROSS))
        elif key == SELECT and known:
            name = turn(known, name, RIGHT)
            typing = False
        elif key == START or (key == A and at == _DONE):
            if name not in others:
                names[seat] = name or before
                return key
            page.say(f"{name} has a seat already")
        elif key == B and not name:
            names[seat] = before
            return key
        elif key == B or (key == A and KEYS[at] == _RUB_OUT):
            name = name[:-1]
            typing = True
        elif key == A and typing and len(name) == NAME_LENGTH:
            page.say("Six letters at most")
        elif key == A:
            name = name + KEYS[at].lower() if typing and name else KEYS[at]
            typing = True


def _x(at: int) -> int:
    return 10 + at % _ACROSS * _PITCH


def _y(at: int) -> int:
    return _TOP + at // _ACROSS * _PITCH
