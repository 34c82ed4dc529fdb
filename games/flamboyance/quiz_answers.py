"""The answers that a quiz offers."""

from handful.chance import Chance

from . import codes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def answers(view: "Any", helped: bool) -> list[int]:
    """The animals to choose from, or those whose groups are to be chosen from.

    They follow from what the table sees, so asking again, or a restart, brings the same ones.
    """
    pack = view.pack
    question = view.question
    count = view.options["choices"]
    if count == "aloud":  # the right answer, and one that stands for any wrong one
        wrong = [each for each in pack.by_animal if pack.groups[each] != pack.groups[question]]
        return [question, wrong[0]]
    by_animal = view.abilities[view.card] == codes.NAME_ANIMAL
    start, size = pack.answers
    with open(pack.path, "rb") as file:
        file.seek(start + (2 * question + by_animal) * size)
        animals = file.read(size).rstrip(b"\0")
    if helped:
        count = 2 if count == 4 else 4
    if count == "all":
        return list(animals)
    chance = Chance()
    chance.seed(view.guesses << 16 | view.deck << 8 | view.discards, question)
    offered = bytearray([question])
    while len(offered) < min(count, len(animals)):
        at = chance.below(len(animals))
        animal = animals[at]
        if animal not in list(offered):
            offered.append(animal)
    chance.shuffle(offered, 0, len(offered))
    return list(offered)
