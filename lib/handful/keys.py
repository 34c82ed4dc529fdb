"""The eight buttons, numbered as the PyBadge's shift register numbers them."""

from micropython import const

B = const(0)
A = const(1)
START = const(2)
SELECT = const(3)
RIGHT = const(4)
DOWN = const(5)
UP = const(6)
LEFT = const(7)

NO_KEY = const(-1)
DOZE = const(-2)  # sent in place of a key just before the display goes dark
PRESSED = const(8)
