"""Runs in place of code.py after the firmware has met a fault, such as a flat battery."""

import time

import microcontroller
import supervisor

# Any other fault would only happen again, so the firmware is left to explain it.
if supervisor.runtime.safe_mode_reason == supervisor.SafeModeReason.BROWNOUT:
    time.sleep(3)  # a battery that is still flat gives out here, where nothing is being written
    microcontroller.reset()
