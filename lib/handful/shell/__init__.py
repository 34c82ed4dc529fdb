"""What both programs use: the loop, power, lights, sound, dialogs, crashes and restarting."""

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    Plan = tuple[int, str]  # what to play next: one of the numbers below, and a game's folder

DEAL = const(0)  # at the table that the set-up page has saved
REMATCH = const(1)  # at the table of the game's latest save
CONTINUE = const(2)
LEARN = const(3)

# The note that crosses a restart is this mark, a length in two bytes, and JSON.
NOTE_MARK = b"Handful"  # boot.py knows it too. At power-on, the sleep memory holds noise
NOTE_TEXT = const(9)  # where the JSON starts
