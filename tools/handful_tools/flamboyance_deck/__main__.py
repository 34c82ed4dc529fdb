"""Builds the files that the badge reads from Handful's own deck.csv. A mistake changes nothing."""

import sys

from handful_tools import errors
from handful_tools.flamboyance_deck import pictures
from handful_tools.flamboyance_deck.build import GAME, build
from handful_tools.flamboyance_deck.load import OUR_TABLE, from_bytes


def main(arguments: list[str]) -> int:
    """Build the deck and return the exit status."""
    if arguments:
        print("This takes no arguments. To play with another table, use --add.", file=sys.stderr)
        return 2
    table = OUR_TABLE.read_bytes()
    try:
        files = build(table)
    except errors.UserError as error:
        for line in errors.lines(error):
            print(f"{OUR_TABLE.name}: {line}", file=sys.stderr)
        return 2
    for name, content in files.items():
        (GAME / name).write_bytes(content)
    if lacking := sorted(from_bytes(table).groups.keys() - pictures.ours().keys()):
        print(f"{pictures.SOURCE.name} has no picture of {', '.join(lacking)}", file=sys.stderr)
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
