"""Peripherals that only have to say "ready": the clocks, ADC, DAC, TRNG, and USB with no host."""

import itertools
from collections.abc import Callable

from handful_tools.emulator.bus import Bus
from handful_tools.sim.firmware.hardware import next_entropy

RSTC_RCAUSE, POR, SYST = 0x40000C00, 1 << 0, 1 << 6
OSCCTRL_STATUS, DPLL0_STATUS, DPLL1_STATUS = 0x40001010, 0x40001040, 0x40001054
OSC32KCTRL_STATUS, SUPC_STATUS = 0x4000140C, 0x40001810
USB_SYNCBUSY = 0x41000002
TRNG_INTFLAG, TRNG_DATA = 0x4200280A, 0x42002820
ADC0, ADC1, ADC_INTFLAG, ADC_RESULT = 0x43001C00, 0x43002000, 0x2E, 0x40
DAC_STATUS, DAC_READY = 0x43002407, 0b11
BRIDGES, BRIDGE_SIZE, BLOCK = range(0x40000000, 0x44000000, 0x1000000), 0x20000, 0x400
SWRST = READY = 1
BATTERY = round(4096 * 3.9 / 2 / 3.3)  # 3.9 V, halved by a divider, against 3.3 V


class Entropy:
    """The hardware generator. For Python, it gives the bytes of the simulator's `os.urandom`."""

    def __init__(self, seed: int, for_python: Callable[[], bool]) -> None:
        self._state = seed
        self._for_python = for_python

    def word(self) -> int:
        """The firmware reads one for each byte that it wants."""
        state = next_entropy(self._state)
        if self._for_python():
            self._state = state
        return state >> 16


def connect_system(bus: Bus, entropy: Entropy) -> None:
    for bridge in BRIDGES:  # most peripherals begin with CTRLA, whose lowest bit is SWRST
        for ctrla in range(bridge, bridge + BRIDGE_SIZE, BLOCK):
            bus.self_clear(ctrla, SWRST)
    for status in (OSCCTRL_STATUS, DPLL0_STATUS, DPLL1_STATUS, OSC32KCTRL_STATUS, SUPC_STATUS):
        bus.fix(status, 0xFFFFFFFF)
    bus.fix(TRNG_INTFLAG, READY)
    for adc in (ADC0, ADC1):
        bus.fix(adc + ADC_INTFLAG, READY)
        bus.fix(adc + ADC_RESULT, BATTERY)
    bus.fix(DAC_STATUS, DAC_READY)
    bus.fix(RSTC_RCAUSE, POR)
    bus.on_reset.append(lambda: bus.fix(RSTC_RCAUSE, SYST))
    bus.readers[TRNG_DATA] = entropy.word
    usb_busy = itertools.cycle((SWRST, 0))  # the driver waits for its reset to start, then to end
    bus.readers[USB_SYNCBUSY] = lambda: next(usb_busy)
