"""The Pimoroni PicoSystem. X is START, and Y is SELECT."""

import analogio
import audiopwmio
import board
import keypad
import pwmio
from micropython import const

from handful.boards import Board

# Green shares a timer with the backlight, so the firmware allows it no other frequency.
_BACKLIGHT_HERTZ = const(50_000)
# BAT_SENSE reads a third of the battery's voltage against 3.3 V.
_LOW_BATTERY = const(23170)  # 3.5 V


class Handheld(Board):
    LIGHTS = 1

    def __init__(self) -> None:
        super().__init__()
        buttons = (board.SW_B, board.SW_A, board.SW_X, board.SW_Y)  # in the order of handful.keys
        pad = (board.SW_RIGHT, board.SW_DOWN, board.SW_UP, board.SW_LEFT)
        self.scan(keypad.Keys(buttons + pad, value_when_pressed=False))
        self._battery = analogio.AnalogIn(board.BAT_SENSE)
        self._light = [
            pwmio.PWMOut(pin, frequency=_BACKLIGHT_HERTZ)
            for pin in (board.LED_G, board.LED_R, board.LED_B)
        ]

    def light(self, colours: bytearray) -> None:
        for colour in range(3):
            self._light[colour].duty_cycle = colours[colour] << 8

    def speaker(self) -> audiopwmio.PWMAudioOut:
        return audiopwmio.PWMAudioOut(board.AUDIO)

    def battery_low(self) -> bool:
        return self._battery.value < _LOW_BATTERY
