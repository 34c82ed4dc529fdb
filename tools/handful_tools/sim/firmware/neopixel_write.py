"""Sending colours to a chain of NeoPixels."""

from . import hardware
from .digitalio import DigitalInOut, Direction

if __debug__:
    from . import checks


def neopixel_write(digitalinout: DigitalInOut, buf: "bytes | bytearray") -> None:
    if __debug__:
        checks.instance(digitalinout, "digitalinout", DigitalInOut)
        digitalinout._check_alive()
        memoryview(buf)
    if digitalinout._lights and digitalinout.direction == Direction.OUTPUT:
        hardware.on_lights(buf)
