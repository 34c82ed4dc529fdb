"""The sixteen colours. Drawing calls take these numbers, never RGB values."""

from displayio import Palette
from micropython import const

# Dark grounds.
NIGHT = const(0)  # the title and hint bars, and the ink on cards
FELT = const(1)
SHADE = const(2)  # a darker felt, for panels
PLUM = const(3)  # the curtain
# Light inks for dark grounds, and card faces.
PAPER = const(4)
MINT = const(5)  # text of second importance
GOLD = const(6)  # the cursor, and whatever needs attention
SKY = const(7)
PEACH = const(8)
CORAL = const(9)
LILAC = const(10)
LIME = const(11)
STONE = const(12)  # a card out of use
# Dark inks for card faces.
RED = const(13)
BLUE = const(14)
BROWN = const(15)

RGB = (
    0x000000,
    0x14503C,
    0x0C3628,
    0x42205E,
    0xFFF8E6,
    0xA8D8C0,
    0xFFCC30,
    0xB8DCFF,
    0xFFC898,
    0xFFB4AC,
    0xD8B8FF,
    0xB0E870,
    0xB4BCB4,
    0x901018,
    0x183C98,
    0x603810,
)


def palette(*colours: int) -> Palette:
    """A palette that is clear at index 0 and has these colours from index 1 on."""
    made = Palette(len(colours) + 1)
    made.make_transparent(0)
    for index in range(len(colours)):
        made[index + 1] = RGB[colours[index]]
    return made
