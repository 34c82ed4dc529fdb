"""What both programs use: the loop, power, lights, sound, dialogs, crashes and restarting."""

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    Plan = tuple[int, str]  # what to play next: one of the numbers below, and a game's folder

DEAL = const(0)  # at the table that the set-up page has saved
REMATCH = const(1)  # at the table of the game's latest save
CONTINUE = const(2)
LEARN = const(3)
