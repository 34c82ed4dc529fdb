"""Make your own deck for Flamboyance: start its table, check it, or draw its cards.

With no flag, this checks FILE.csv and the pictures/ folder beside it, and names the row and cause
of each mistake. `--add FILE.csv` then takes the deck into the other commands.
"""

import argparse
import shlex
import textwrap
from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING

from handful_tools.errors import UserError

if TYPE_CHECKING:
    from handful_tools.flamboyance_deck.model import Deck


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("table", metavar="FILE.csv", type=Path, help="the deck's table, which gives it its name")
    add("--new", action="store_true", help="first write Handful's own table there, to start from")
    add("--sheet", type=Path, metavar="OUT.png", help="draw every card as the badge will")


def run(args: argparse.Namespace) -> int:
    from handful_tools.flamboyance_deck import load

    table: Path = args.table
    if args.sheet:
        _check_sheet(args.sheet, table)
    if args.new:
        _start(table)
        print(f"Wrote {table}. Edit it in a spreadsheet, and save it as CSV UTF-8.")
    deck, notes = load.with_notes(table)
    for line in (*_summary(deck), *notes):
        print(textwrap.fill(line, 100, subsequent_indent="  ", break_on_hyphens=False))
    if args.sheet:
        _draw(deck, args.sheet)
        print(f"Drew its cards in {args.sheet}.")
    quoted = shlex.quote(table.as_posix())
    if args.new:
        print(f"  Check it:    handful deck {quoted} --sheet cards.png")
    print(f"  Play it:     handful play --add {quoted}")
    print(f"  On a badge:  handful install --add {quoted}")
    return 0


def _start(table: Path) -> None:
    from handful_tools.flamboyance_deck import load

    if table.suffix.lower() != ".csv":
        raise UserError(f"{table} does not end in .csv")
    load.name_of(table)
    try:
        table.parent.mkdir(parents=True, exist_ok=True)
        if table.exists():
            raise UserError(f"{table} is already there: choose another name")
        with open(table, "xb") as file:
            file.write(load.OUR_TABLE.read_bytes())
    except OSError as error:
        raise UserError(f"cannot write {table}: {error.strerror}")


def _summary(deck: "Deck") -> list[str]:
    from handful_tools.flamboyance_deck import model, seats

    counts = Counter(card.colour for card in deck.cards)
    parts = [f"{counts[each.name]} {each.name} ({each.icon})" for each in deck.colours]
    parts += [f"{counts[each]} {each or 'joker'}" for each in (model.RAINBOW, "") if counts[each]]
    players = f"2 to {deck.most_players}" if deck.most_players > 2 else "2"
    lines = [
        f"The deck {deck.name} has {len(deck.cards)} cards and {len(deck.groups)} animals, "
        f"for {players} players.",
        f"Cards: {', '.join(parts)}.",
    ]
    if deck.most_players < seats.PLAYERS[-1]:
        lines.append(f"To be sure of an end, {seats.obstacle(deck.cards, deck.most_players + 1)}.")
    return lines


def _check_sheet(out: Path, table: Path) -> None:
    if out.suffix.lower() != ".png":
        raise UserError(f"{out} does not end in .png")
    if out.exists() and out.absolute().parent.name.lower() == "pictures":
        raise UserError(f"{out} may be an animal's picture: name another file")
    if out.is_dir() or not (out.parent.is_dir() or out.parent == table.parent):
        raise UserError(f"cannot write {out}: name a file in a folder that exists")


def _draw(deck: "Deck", out: Path) -> None:
    from handful_tools.flamboyance_deck import sheet

    try:
        sheet.draw(deck).save(out, "PNG")
    except OSError as error:
        raise UserError(f"cannot write {out}: {error.strerror}")
