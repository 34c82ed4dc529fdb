"""The Adafruit PyBadge. The LC and the EdgeBadge run the same firmware."""

import analogio
import audioio
import board
import digitalio
import keypad
from micropython import const
from neopixel_write import neopixel_write

from handful.boards import Board

# A6 reads half the battery's voltage against 3.3 V. Far below 3.5 V there is no battery at all.
_LOW_BATTERY = const(34750)  # 3.5 V
_NO_BATTERY = const(25000)


class Handheld(Board):
    LIGHTS = 5
    KEYS = 8  # on the shift register

    def __init__(self) -> None:
        super().__init__()
        keys = keypad.ShiftRegisterKeys(
            clock=board.BUTTON_CLOCK,
            data=board.BUTTON_OUT,
            latch=board.BUTTON_LATCH,
            key_count=self.KEYS,
            value_when_pressed=True,
            max_events=16,
        )
        self.scan(keys)
        self._battery = analogio.AnalogIn(board.A6)
        self.lights = digitalio.DigitalInOut(board.NEOPIXEL)
        self.lights.switch_to_output()
        self._amplifier = digitalio.DigitalInOut(board.SPEAKER_ENABLE)
        self._amplifier.switch_to_output(False)

    def light(self, colours: bytearray) -> None:
        neopixel_write(self.lights, colours)

    def speaker(self) -> audioio.AudioOut:
        return audioio.AudioOut(board.SPEAKER)

    def amplify(self, on: bool) -> None:
        self._amplifier.value = on

    def battery_low(self) -> bool:
        return _NO_BATTERY < self._battery.value < _LOW_BATTERY
