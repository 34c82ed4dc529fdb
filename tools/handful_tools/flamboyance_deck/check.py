"""Turns the table's rows into cards and colours, and names the row and cause of each mistake."""

import itertools
import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import replace

from games.flamboyance.codes import HAND_LIMIT
from handful_tools.errors import UserError
from handful_tools.flamboyance_deck import seats, shades, spelling
from handful_tools.flamboyance_deck.model import ICONS, RAINBOW, Card, Colour
from handful_tools.flamboyance_deck.spelling import fold, guess, quote
from handful_tools.flamboyance_deck.table import COPIES, RGB, STRAY, Row
from handful_tools.flamboyance_deck.words import ABILITIES

CARDS = range(48, 113)
COLOURS = range(3, len(ICONS) + 1)
LONGEST = {"colour": 12, "group": 16, "animal": 16}
FEWEST = {"animal": 8, "group": 4}  # for a quiz to have choices
MOST_COPIES = {
    "stuck": (HAND_LIMIT, "leave a hand over the limit"),
    "block_win": (HAND_LIMIT, "stop all wins"),
}
_RAINBOW_ICON = "arch"
_HOPELESS = 2 * CARDS[-1]  # a table with more cards is not worth a message for each mistake
_NUMBER = r"['#]?0*([0-9]{1,3})([.,]0*)?"  # as spreadsheets write a whole number


class Check:
    """Reads a table into `cards` and `colours`, which are valid if there are no `mistakes`."""

    def __init__(self, rows: dict[int, Row]) -> None:
        self._rows = rows
        self._found: list[tuple[int, str]] = []
        self._spellings = {("colour", RAINBOW): RAINBOW}  # the first typed of each folded name
        self.notes: list[str] = []  # what will not look as it was typed
        copies = {at: self._copies(at) for at in rows}
        self._check_size(copies)
        cards = [self._card(at, rows[at]) for at in rows if copies[at]]
        if any(row.get("card") and COPIES not in row for row in rows.values()):
            self._check_numbers(cards)
        else:
            cards = _renumbered(cards, copies)
        self._check_abilities(cards)
        self._check_groups(cards)
        groups = {card.group for card in cards} - {""}
        cards = [replace(card, also=_also(card, rows[card.row], groups)) for card in cards]
        self.cards = tuple(sorted(cards, key=lambda card: card.number))
        self.colours = self._colours()
        if not self._found:
            self._check_whole()

    @property
    def mistakes(self) -> list[str]:
        """One line for each, from the top of the table."""
        found = sorted(dict.fromkeys(self._found), key=lambda each: each[0])
        return [f"row {at}: {cause}" for at, cause in found]

    def _wrong(self, at: int, cause: str) -> None:
        self._found.append((at, cause))

    # One row. A cell that is wrong becomes empty, so that nothing else is blamed for it.

    def _copies(self, at: int) -> int:
        cell = self._rows[at].get(COPIES) or "1"
        copies = re.fullmatch(_NUMBER, cell)
        if not copies:
            self._wrong(at, f"copies {quote(cell)} is not a number from 0 to {CARDS[-1]}")
        return int(copies[1]) if copies else 1

    def _card(self, at: int, row: Row) -> Card:
        if STRAY in row:
            self._wrong(at, f"{quote(row[STRAY])} is under no column")
        number = re.fullmatch(_NUMBER, row.get("card", ""))
        card = Card(at, int(number[1]) if number else 0, "", "", "", "", frozenset())
        ability = re.sub("[ -]", "_", row["ability"]).replace("color", "colour")
        if ability not in ABILITIES:
            known = list(filter(None, ABILITIES))
            advice = guess(ability, known) or f"; use {', '.join(known)}, or nothing"
            self._wrong(at, f"unknown ability {quote(ability)}{advice}")
            if not any(row[column] for column in LONGEST):  # it was meant for a joker
                return card
        elif ability == "joker":
            if filled := [key for key in (*LONGEST, "icon", "also", RGB) if row.get(key)]:
                self._wrong(at, f"a joker has no {' or '.join(filled)}; leave that empty")
            return replace(card, ability=ability)
        colour, group, animal = (self._name(at, column) for column in LONGEST)
        if fold(animal) == "joker":
            self._wrong(at, "joker is no animal: put it under ability, with only the card's number")
        return replace(card, colour=colour, group=group, animal=animal, ability=ability)

    def _name(self, at: int, column: str) -> str:
        typed = self._rows[at][column]
        if fault := spelling.fault(typed, LONGEST[column]):
            self._wrong(at, f"{column} {fault}")
            return ""
        name = self._spellings.setdefault((column, fold(typed)), typed)
        note = f"{typed} is taken for {name}, since they differ only in accents."
        if name != typed and note not in self.notes:
            self.notes.append(note)
        return name

    # Rows against each other.

    def _check_size(self, copies: dict[int, int]) -> None:
        size = sum(copies.values())
        if not size:
            raise UserError("the table has no cards")
        if size not in CARDS:
            totals = zip(copies, itertools.accumulate(copies.values()))
            at = next((at for at, total in totals if total > CARDS[-1]), max(copies))
            self._wrong(at, f"the deck has {size} cards; it needs {CARDS[0]} to {CARDS[-1]}")
        if size > _HOPELESS:
            raise UserError("row {}: {}".format(*self._found[-1]))

    def _check_numbers(self, cards: list[Card]) -> None:
        rows: dict[int, int] = {}
        for card in cards:
            if not card.number:
                typed = quote(self._rows[card.row]["card"])
                self._wrong(card.row, f"card {typed} is not a number from 1 to {CARDS[-1]}")
            elif rows.setdefault(card.number, card.row) != card.row:
                self._wrong(card.row, f"card {card.number} is also in row {rows[card.number]}")
        excused = len(cards) - len(rows)  # each number that is wrong already leaves a gap
        numbers = sorted(rows)
        for before, number in zip([0, *numbers], numbers):
            if (missing := number - before - 1) > excused:
                cause = f"card {number} follows a gap: there is no card {number - 1}"
                self._wrong(rows[number], f"{cause}; number the cards again from 1")
            else:
                excused -= missing

    def _check_abilities(self, cards: list[Card]) -> None:
        for ability, (most, harm) in MOST_COPIES.items():
            copies = [card for card in cards if card.ability == ability]
            if len(copies) > most:
                self._wrong(copies[most].row, f"more than {most} {ability} cards could {harm}")

    def _check_groups(self, cards: list[Card]) -> None:
        """Each animal has one group, or a quiz would have two right answers."""
        given: dict[str, dict[int, str]] = defaultdict(dict)
        for card in cards:
            if card.animal:
                given[card.animal][card.row] = card.group
        for animal, groups in given.items():
            self._agreed(groups, f"{animal} have the group")

    def _agreed(self, cells: dict[int, str], claim: str) -> str:
        """What most of these rows say, if any says anything. The others are mistakes."""
        said = {at: cell for at, cell in cells.items() if cell}
        if not said:
            return ""
        usual = Counter(said.values()).most_common(1)[0][0]
        first = next(at for at in said if said[at] == usual)
        for at in said:
            if said[at] != usual:
                self._wrong(at, f"{claim} {usual!r} in row {first}, not {said[at]!r}")
        return usual

    # Colours.

    def _colours(self) -> tuple[Colour, ...]:
        rows: dict[str, list[int]] = defaultdict(list)
        for card in self.cards:
            if card.colour:
                rows[card.colour].append(card.row)
        self._check_rainbows(rows.pop(RAINBOW, []))
        usual = [name for name in rows if len(rows[name]) >= 3]
        for name in [name for name in rows if name not in usual]:
            for at in rows.pop(name):
                advice = guess(name, [*usual, RAINBOW])
                self._wrong(at, f"too few cards are {name!r} to make a set of three{advice}")
        for name in sorted(rows, key=lambda name: -len(rows[name]))[COLOURS[-1] :]:
            cause = f"{name!r} is one of {len(usual)} colours; a deck has {COLOURS[-1]} at most"
            self._wrong(rows.pop(name)[0], f"{cause}, and rainbows")
        if len(rows) < COLOURS[0]:
            cause = f"a win takes {COLOURS[0]} colours, and the deck has {len(rows)}"
            self._wrong(max(self._rows), f"{cause}, rainbows apart")
        icons, values = self._icons(rows), self._values(rows)
        return tuple(Colour(name, icons[name], values[name]) for name in rows)

    def _check_rainbows(self, rows: Iterable[int]) -> None:
        for at in rows:
            if (icon := self._rows[at]["icon"]) not in ("", _RAINBOW_ICON):
                self._wrong(at, f"rainbows have the icon {_RAINBOW_ICON!r}, not {quote(icon)}")
            if self._rows[at].get(RGB):
                self._wrong(at, "a rainbow has no rgb; leave that empty")

    def _icons(self, rows: dict[str, list[int]]) -> dict[str, str]:
        owners: dict[str, str] = {}
        for name in rows:
            cells = {at: self._icon(at) for at in rows[name]}
            icon = self._agreed(cells, f"{name} has the icon")
            if icon and owners.setdefault(icon, name) != name:
                at = next(at for at in cells if cells[at] == icon)
                self._wrong(at, f"{name} cannot share the icon {icon!r} with {owners[icon]}")
        for name, icon in zip(shades.OURS, ICONS):
            if name in rows and name not in owners.values():
                owners.setdefault(icon, name)
        free = (icon for icon in ICONS if icon not in owners)
        icons = {name: icon for icon, name in owners.items()}
        return {name: icons.get(name) or next(free) for name in rows}

    def _icon(self, at: int) -> str:
        icon = self._rows[at]["icon"]
        if icon and icon not in ICONS:
            self._wrong(at, f"unknown icon {quote(icon)}; use {', '.join(ICONS)}, or nothing")
        return icon if icon in ICONS else ""

    def _values(self, rows: dict[str, list[int]]) -> dict[str, int]:
        values = {}
        for name in rows:
            typed = self._agreed({at: self._rgb(at) for at in rows[name]}, f"{name} has the rgb")
            value = shades.read(typed) if typed else shades.named(name)
            if value is None and not any(self._rows[at].get(RGB) for at in rows[name]):
                cause = f"what does {name!r} look like? Give it a value in a column named rgb"
                self._wrong(rows[name][0], f"{cause}, such as #ff8800, or an English colour")
            values[name] = shown = shades.legible(value or 0)
            if typed and shown != value:
                self.notes.append(f"So that its icon shows, {name} is lightened to #{shown:06x}.")
        return values

    def _rgb(self, at: int) -> str:
        cell = self._rows[at].get(RGB, "")
        value = shades.read(cell)
        if cell and value is None:
            self._wrong(at, f"rgb {quote(cell)} is not a # and six hex digits, such as #ff8800")
        return "" if value is None else f"#{value:06x}"

    # The deck as a whole, which can be judged once its rows are right.

    def _check_whole(self) -> None:
        end = max(self._rows)
        for column, fewest in FEWEST.items():
            count = len({getattr(card, column) for card in self.cards} - {""})
            if count < fewest:
                self._wrong(end, f"quizzes need {fewest} {column}s, and the deck has {count}")
        if obstacle := seats.obstacle(self.cards, seats.PLAYERS[0]):
            self._wrong(end, f"a game might never end: {obstacle}")


def _renumbered(cards: list[Card], copies: dict[int, int]) -> list[Card]:
    """Every copy, numbered from 1: in the order of the rows' own numbers, if all have one."""
    if all(card.number for card in cards):
        cards = sorted(cards, key=lambda card: card.number)
    repeated = [card for card in cards for _ in range(copies[card.row])]
    return [replace(card, number=number) for number, card in enumerate(repeated, 1)]


def _also(card: Card, row: Row, groups: set[str]) -> frozenset[str]:
    """The deck's other groups among the words of a card's `also`. Other words do not matter."""
    by_fold = {fold(group): group for group in sorted(groups, key=len, reverse=True)}
    any_group = "|".join(map(re.escape, by_fold))  # the longest first: "sea pod" is not "pod"
    named = re.findall(rf"(?<![\w-])(?:{any_group})(?![\w-])", fold(row["also"]))
    return frozenset(by_fold[name] for name in named if name) - {card.group}
