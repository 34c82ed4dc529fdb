"""Turns the table's rows into cards, or names the row and cause of a mistake."""

import re
from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass

from handful_tools.errors import UserError
from handful_tools.flamboyance_deck.table import Row
from handful_tools.flamboyance_deck.words import ABILITIES, ICONS

MOST_CARDS = 99  # four bytes a card must fit a game's 512
LONGEST_NAME = 13  # "An embarrassment of" just fits beside the picture
_HAND_LIMIT = 7
_SEATS = 5
_IN_SETS = _SEATS * 2 * 3  # the most cards on the table while nobody has won
_FEWEST_ANIMALS = 8  # the choices in a quiz


@dataclass(frozen=True)
class Card:
    """One row of the table. A joker has no colour, group or animal."""

    row: int
    number: int
    colour: str
    group: str
    animal: str
    ability: str
    also: frozenset[str]

    def mistake(self, cause: str) -> UserError:
        """An error that names this card's row."""
        return UserError(f"row {self.row}: {cause}")


def make_deck(rows: dict[int, Row], pictures: Collection[str]) -> list[Card]:
    """The cards in number order."""
    deck = sorted((_card(at, row) for at, row in rows.items()), key=lambda card: card.number)
    if not deck:
        raise UserError("the table has no cards")
    _check_numbers(deck)
    _check_names([card for card in deck if card.animal], pictures)
    _check_that_games_end(deck)
    return deck


def _card(at: int, row: Row) -> Card:
    number = re.fullmatch(r"'?0*([1-9][0-9]?)([.,]0*)?", row["card"])
    if not number:
        raise UserError(f"row {at}: card {row['card']!r} is not a number from 1 to {MOST_CARDS}")
    ability = re.sub("[ -]", "_", row["ability"]).replace("color", "colour")
    also = frozenset(re.split("[ ,;/]+", row["also"])) - {""}
    card = Card(at, int(number[1]), row["colour"], row["group"], row["animal"], ability, also)
    if ability not in ABILITIES:
        raise card.mistake(f"unknown ability {ability!r}; use {', '.join(filter(None, ABILITIES))}")
    if ability == "joker":
        if filled := [key for key in row if row[key] and key not in ("card", "ability")]:
            raise card.mistake(f"a joker has no {filled[0]}; leave that cell empty")
        return card
    if card.colour not in ICONS:
        raise card.mistake(f"unknown colour {card.colour!r}; use {', '.join(ICONS)}")
    if row["icon"] != ICONS[card.colour]:
        raise card.mistake(f"{card.colour} has the icon {ICONS[card.colour]}, not {row['icon']!r}")
    if card.colour == "rainbow" and ability:
        raise card.mistake(f"rainbows have no ability, not {ability!r}")
    for column in ("group", "animal"):
        if not re.fullmatch(f"[a-z][a-z '-]{{0,{LONGEST_NAME - 1}}}", row[column]):
            raise card.mistake(f"{column} {row[column]!r} is not 1 to {LONGEST_NAME} letters a-z")
    return card


def _check_numbers(deck: list[Card]) -> None:
    for number, card in enumerate(deck, 1):
        if card.number < number:
            raise card.mistake(f"card {card.number} is also in row {deck[number - 2].row}")
        if card.number > number:
            raise card.mistake(f"card {card.number} follows a gap: there is no card {number}")


def _check_names(cards: list[Card], pictures: Collection[str]) -> None:
    """A quiz needs one answer each way round."""
    by_animal: dict[str, Card] = {}
    by_group: dict[str, Card] = {}
    for card in cards:
        twin = by_animal.setdefault(card.animal, card)
        if twin.group != card.group:
            raise card.mistake(f"{card.animal} have the group {twin.group!r} in row {twin.row}")
        namesake = by_group.setdefault(card.group, card)
        if namesake.animal != card.animal:
            raise card.mistake(
                f"{card.group!r} is the group of {namesake.animal} in row {namesake.row}"
            )
        if card.animal not in pictures:
            raise card.mistake(f"flamboyance_animals.txt has no '; picture {card.animal}'")
    for card in cards:
        if card.group in card.also:
            raise card.mistake(f"{card.group!r} is this card's own group, so it cannot be in also")
        if unknown := card.also - set(by_group):
            raise card.mistake(f"{min(unknown)!r} in also is not a group of this deck")
    if len(by_animal) < _FEWEST_ANIMALS:
        raise cards[-1].mistake(f"quizzes need {_FEWEST_ANIMALS} animals, not {len(by_animal)}")


def _check_that_games_end(deck: list[Card]) -> None:
    for ability, harm in (("stuck", "leave a hand over the limit"), ("block_win", "stop all wins")):
        cards = [card for card in deck if card.ability == ability]
        if len(cards) > _HAND_LIMIT:
            raise cards[_HAND_LIMIT].mistake(f"more than seven {ability} cards could {harm}")
    colours = Counter(card.colour for card in deck if card.colour)
    needed = _IN_SETS + _SEATS * _HAND_LIMIT + 1
    if colours.total() < needed:
        raise deck[-1].mistake(
            f"the deck ends with {colours.total()} animal cards; "
            f"with fewer than {needed}, five players could hold them all"
        )
    # All five may own the same two colours. Of the five others, one must still make a set.
    others = colours.total() - sum(count for _, count in colours.most_common(2))
    needed = _IN_SETS + 2 * (len(ICONS) - 2) + 1
    if others < needed:
        raise deck[-1].mistake(
            f"the deck ends with {others} cards outside its two commonest colours; "
            f"with fewer than {needed}, there could be no third set to lay"
        )
