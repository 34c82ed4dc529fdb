"""Entering a name with the pad.

The keys are plain letters. Above them, a row offers the accented forms of the letter just typed.
"""

from micropython import const

from handful import icons, theme
from handful.keys import DOWN, LEFT, RIGHT, SELECT, START, UP, A, B
from handful.saving.table import NAME_LENGTH
from handful.shell.menu import turn

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Callable, Sequence

    from handful.shell.console import Console, Flow

DONE = icons.TICK + " Done"
SPACE = "Space"
CASE = "Aa"  # changes the last letter between capital and small
_RUB_OUT = icons.LEFT
_KEYS = ("ABCDEFGHIJ", "KLMNOPQRST", f"UVWXYZ-'.{_RUB_OUT}", "0123456789", (DONE, SPACE, CASE))
_VERBS = {DONE: "done", CASE: "case", _RUB_OUT: "rub "}

# Each plain letter is followed by its other forms. The badge's `upper` and `lower` know only
# ASCII, so each letter has the same place in both strings.
_SMALL = (
    "aàáâãäåæāăą cçćčċ dďđð eèéêëēėęě gğġģ hħ iìíîïīįı kķ lłľĺļ nñńňņ "
    "oòóôõöőøœ rřŕ sßśšșş tťțþ uùúûüūůűų wŵ yýÿŷ zźżž"
)
_CAPITAL = (
    "AÀÁÂÃÄÅÆĀĂĄ CÇĆČĊ DĎĐÐ EÈÉÊËĒĖĘĚ GĞĠĢ HĦ IÌÍÎÏĪĮİ KĶ LŁĽĹĻ NÑŃŇŅ "
    "OÒÓÔÕÖŐØŒ RŘŔ SßŚŠȘŞ TŤȚÞ UÙÚÛÜŪŮŰŲ WŴ YÝŸŶ ZŹŻŽ"
)

_TOP = const(38)
_ROW_PITCH = const(13)

# Between frames this holds the name being edited, which a host with a keyboard may replace.
field: list[str] = []


def forms(letter: str) -> str:
    """The plain letter under this one, then each of its accented forms."""
    for letters in (_SMALL, _CAPITAL):
        at = letters.find(letter)
        if at >= 0 and letter != " ":
            return letters[letters.rfind(" ", 0, at) + 1 :].partition(" ")[0]
    return letter


def rows(name: str) -> "list[Sequence[str]]":
    """The keys, from the top. The first row is empty if the last letter takes no accent."""
    return [name and forms(name[-1])[1:]] + list(_KEYS)


def typed(text: str) -> str:
    """As much of this text as the editor's own keys could type, starting with a capital."""
    known = "".join(_KEYS[:-1]).replace(_RUB_OUT, "") + _SMALL + _CAPITAL
    text = text.replace("\u2019", "'")  # which is how a phone types an apostrophe
    name = "".join(each for each in text if each in known or "a" <= each <= "z").lstrip()
    if "a" <= name[:1] <= "z" or name[:1] in _SMALL:
        name = _other_case(name[:1]) + name[1:]
    return name[:NAME_LENGTH]


def edit(
    console: "Console", names: list[str], seat: int, known: list[str], keep: "Callable[[], None]"
) -> "Flow[int]":
    """Change names[seat], and return the last key. The first letter typed replaces the old name.

    `keep` saves what has been typed so far. It is called whenever the buttons are still.
    """
    page = console.page
    console.place = "name"
    others = names[:seat] + names[seat + 1 :]
    known = [name for name in known if name not in others]
    page.clear()
    page.title(f"Seat {seat + 1}", "SELECT: old names" if known else "")
    page.box(4, 13, 152, 22, theme.SHADE)
    cursor = page.box(0, 0, 13, 2, theme.GOLD)
    for row in range(len(_KEYS)):
        _draw_keys(console, row + 1, _KEYS[row], theme.PAPER)
    layers = page.mark()
    name = before = names[seat]
    typing = False
    drawn = None
    row, column = 1, 0
    while True:
        if name != drawn:
            drawn = name
            keys = rows(name)
            page.erase_to(layers)
            page.headline(15, name + "_" * (NAME_LENGTH - len(name)), theme.GOLD)
            _draw_keys(console, 0, keys[0], theme.SKY)
            if not keys[0]:
                page.centred(80, _TOP, "For é or ñ, type e or n", theme.MINT)
                row = row or 1
            button = LEFT  # as if the cursor had moved
        if button >= 0:
            column = min(column, len(keys[row]) - 1)
            chosen = keys[row][column]
            cursor.x, cursor.y = _x(row, column) - 4, _TOP + _ROW_PITCH * row + 9
            cursor.width = 6 * len(chosen) + 7
            verb = _VERBS.get(chosen, "type")
            page.hint(f"A {verb}  B {'rub out' if name else 'back   '}  START {icons.TICK}")
        field.append(name)
        button = yield
        name = field.pop()
        typing = typing or name != drawn
        whole = name.rstrip()
        if console.pad.calm and whole and whole != names[seat] and whole not in others:
            names[seat] = whole
            console.after_frame.append(keep)
        if button == LEFT or button == RIGHT:
            column = (column + (1 if button == RIGHT else -1)) % len(keys[row])
        elif button == UP or button == DOWN:
            step = 1 if button == DOWN else -1
            row = (row + step * (1 if keys[(row + step) % len(keys)] else 2)) % len(keys)
        elif button == SELECT and known:
            name = turn(known, name, RIGHT)
            typing = False
        elif button == START or (button == A and chosen == DONE):
            if whole not in others:
                names[seat] = whole or before
                return button
            page.say(f"{whole} has a seat already")
        elif button == B and not name:
            names[seat] = before
            return button
        elif button == B or (button == A and chosen == _RUB_OUT):
            name = name[:-1]
            typing = True
        elif button == A:
            longer = _press(name if typing or row == 0 or len(chosen) > 1 else "", chosen, row == 0)
            if len(longer) > NAME_LENGTH:
                page.say(f"{NAME_LENGTH} letters at most")
            else:
                name = longer
                typing = True


def _press(name: str, key: str, is_accent: bool) -> str:
    """The name after a key is chosen. Each of its words starts with a capital."""
    if is_accent:
        return name[:-1] + key
    if key == CASE:
        return name[:-1] + _other_case(name[-1:])
    if key == SPACE:
        return name and name.rstrip() + " "
    return name + (key if name[-1:] in " -" else key.lower())


def _other_case(letter: str) -> str:
    if letter < "\x80":
        return letter.upper() if letter.islower() else letter.lower()
    at = (_SMALL + _CAPITAL).find(letter)
    return (_CAPITAL + _SMALL)[at] if at >= 0 else letter


def _draw_keys(console: "Console", row: int, keys: "Sequence[str]", colour: int) -> None:
    for column in range(len(keys)):
        console.page.text(_x(row, column), _TOP + _ROW_PITCH * row, keys[column], colour)


def _x(row: int, column: int) -> int:
    return 10 + column * (60 if row == len(_KEYS) else 15)
