"""Reads a deck's file. handful_tools/flamboyance_deck/build.py writes it, and gives its format."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handful.game import Options

FOLDER = __file__.rpartition("deck.")[0]
PATHS = {"ours": FOLDER + "cards.dat"}  # any other deck is NAME.deck; desktop tools add to these

# The values of the option `jokers`. From "protect" on they are abilities, in the order of codes.py.
JOKERS = (
    "off draw_to_seven rainbow two_more_actions table protect steal_set shuffle_set ask_colour "
    "give_card swap_card steal_card peek swap_hands skip_chosen skip_next combine name_group "
    "name_animal name_discard rearrange reverse draw_two"
)

# A deck from release 0.3.0 starts with "off", and has no header. This would be it.
_HEADER = (21504, 338, 26, 67584, 112, 512, 0, 94208)


class Deck:
    """What the rules need of a deck. Its words and pictures stay on the drive.

    `colours`, `abilities`, `animals` and `groups` have a byte for each card. An animal, or a group,
    is known by the first card that has it.
    """

    path: str
    names: list[str]
    word: list[int]
    answers: list[int]
    draws: int
    palette: int
    colours: bytearray
    abilities: bytearray
    animals: bytes
    groups: bytes
    by_animal: bytes
    fingerprint: str
    rainbow: int
    players: int
    joker: int


def read(options: "Options") -> Deck:
    """Raises OSError or ValueError if the file is missing or cut short."""
    deck = Deck()
    deck.path = PATHS.get(options["deck"], FOLDER + options["deck"] + ".deck")
    with open(deck.path, "rb") as file:
        header = file.readline().decode()
        names = file.readline()
        if header.startswith("off "):
            places = list(_HEADER)
        else:
            places = [int(word) for word in header.split()]
            names = file.readline()
        deck.names = names.decode().strip().split(",")
        # Where the parts that stay on the drive start, and the sizes of their entries.
        deck.word, deck.answers = places[:3], places[3:5]
        deck.draws, deck.palette, at = places[5:]
        file.seek(at)
        size, animals = file.read(2)
        deck.colours = bytearray(file.read(size))
        deck.abilities = bytearray(file.read(size))
        deck.animals = file.read(size)  # 0 for a joker
        deck.groups = file.read(size)
        deck.by_animal = file.read(animals)  # the animals in alphabetical order
        deck.fingerprint = file.read(8).decode()
        deck.rainbow, deck.players = file.read(2)  # the last colour; the next stands for none
    rules = JOKERS.split()
    deck.joker = rules.index(options["jokers"])
    ability = deck.joker - rules.index("protect")
    for joker in range(1, size):
        if deck.animals[joker]:
            continue
        if options["jokers"] == "rainbow":
            deck.colours[joker] = deck.rainbow
            deck.abilities[joker] = deck.abilities[0]  # card 0 has no ability
        elif ability >= 0:
            deck.abilities[joker] = ability
    return deck
