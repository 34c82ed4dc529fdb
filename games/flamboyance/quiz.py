"""The choices that a quiz offers. It is in memory only while it picks them."""

from micropython import const

from handful.chance import Chance

from . import codes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .view import FlamboyanceView

# In a deck's file, for each animal: the groups that may be offered, and then the animals.
_ANSWERS = const(66 * 1024)
_ROW = const(112)


def offer(view: "FlamboyanceView", step: int, helped: bool) -> bytes:
    """The animals to choose from, or those whose groups are to be chosen from.

    They follow from what the table sees, so asking again, or a restart, brings the same ones.
    """
    pack = view.pack
    if step == codes.NAME:
        return pack.by_animal
    question = view.question
    by_animal = view.abilities[view.card] == codes.NAME_ANIMAL
    with open(pack.path, "rb") as file:
        file.seek(_ANSWERS + (2 * question + by_animal) * _ROW)
        animals = file.read(_ROW).rstrip(b"\0")
    if step == codes.JUDGE:  # the right answer, and any of another group
        wrong = [each for each in pack.by_animal if pack.groups[each] != pack.groups[question]]
        return bytes((question, wrong[0]))
    count = view.options["choices"]
    if helped:
        count = 2 if count == 4 else 4
    if count == "all":
        return animals
    chance = Chance()
    chance.seed(view.guesses << 16 | view.deck << 8 | view.discards, question)
    offered = bytearray([question])
    while len(offered) < min(count, len(animals)):
        animal = animals[chance.below(len(animals))]
        if animal not in list(offered):
            offered.append(animal)
    chance.shuffle(offered, 0, len(offered))
    return bytes(offered)
