"""Owners' decks for Flamboyance that pass the check: seeded random ones, and the extremes."""

import csv
import functools
import io
import itertools
import random
import zlib

from handful_tools.bench.household import largest_table
from handful_tools.errors import UserError
from handful_tools.flamboyance_deck import check, load, model, pictures, shades, table, words

ABILITIES = [ability for ability in words.ABILITIES if ability != "joker"]
_COLOURS = "red|blue|green|pink|navy|black|sea green|ochre|gold|plum|mud|white".split("|")


def written(rows):
    """A table of these rows of colour, group, animal, ability, also and rgb, numbered in order.

    A colour whose name does not say how it looks gets an rgb, unless it has one.
    """
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow([*table.COLUMNS, table.RGB])
    for number, (colour, *rest) in enumerate(rows, 1):
        *cells, rgb = [*rest, *[""] * (5 - len(rest))]
        if not rgb and colour not in ("", model.RAINBOW) and shades.named(colour) is None:
            rgb = f"#{zlib.crc32(colour.encode()) & 0xFFFFFF | 0x808080:06x}"
        writer.writerow([number, colour, "", *cells, rgb])
    return text.getvalue()


def _word(chance, length):
    return "".join(chance.choice(("bdglmnprstw", "aeiou")[at % 2]) for at in range(length))


def _attempt(chance):
    size = chance.choice([check.CARDS[0], check.CARDS[-1], *chance.sample(check.CARDS, 4)])
    colours = chance.sample(_COLOURS, chance.choice(check.COLOURS))
    values = {name: chance.choice(["", f"#{chance.getrandbits(24):06x}"]) for name in colours}
    shares = [chance.uniform(1, 3) for _ in colours] + [chance.choice([0, 1, 1, 2])]
    groups = [_word(chance, chance.randint(3, 16)) for _ in range(chance.randint(4, size))]
    names = [_word(chance, chance.randint(3, 16)) for _ in range(60)] + list(pictures.ours())[2:]
    animals = {
        name: chance.choice(groups) for name in chance.sample(names, chance.randint(8, size))
    }
    abilities = chance.sample(ABILITIES, chance.randint(1, len(ABILITIES)))
    abilities += [""] * chance.randint(0, 8)
    rows = [["", "", "", "joker"]] * chance.choice([0, 1, 2, 2, 4])
    for colour in chance.choices([*colours, model.RAINBOW], shares, k=size - len(rows)):
        animal, ability = chance.choice(list(animals)), chance.choice(abilities)
        most, _ = check.MOST_COPIES.get(ability, (size, ""))
        ability = ability if sum(row[3] == ability for row in rows) < most else ""
        others = sorted({row[1] for row in rows} - {"", animals[animal]})
        also = chance.choice(others) if others and chance.random() < 0.1 else ""
        rows.append([colour, animals[animal], animal, ability, also, values.get(colour, "")])
    chance.shuffle(rows)
    return written(rows)


@functools.cache
def random_table(seed):
    """Any size, colours, names and mix of abilities, in no order."""
    chance = random.Random(seed)
    for _ in range(100):
        text = _attempt(chance)
        try:
            load.from_bytes(text.encode())
            return text
        except UserError as error:
            refusal = error
    raise refusal


@functools.cache
def smallest_table():
    """The fewest cards, colours, animals and groups, with no rainbow or joker."""
    animals = zip(list(pictures.ours())[2:10], ["pod", "mob", "band", "herd"] * 2)
    parts = map(itertools.cycle, (_COLOURS[:3], animals, ABILITIES))
    rows = ([colour, group, animal, ability] for colour, (animal, group), ability in zip(*parts))
    return written(itertools.islice(rows, check.CARDS[0]))


def random_deck(seed):
    return load.from_bytes(random_table(seed).encode(), "random")


def largest_deck():
    return load.from_bytes(largest_table().encode(), "largest")


def smallest_deck():
    return load.from_bytes(smallest_table().encode(), "smallest")
