"""Pins, the processor, and resetting."""

from . import hardware


class Pin:
    """Only `board` makes one."""

    def __init__(self, name: str) -> None:
        self._name = name


class RunMode:
    NORMAL = "NORMAL"
    SAFE_MODE = "SAFE_MODE"


class Processor:
    @property
    def frequency(self) -> int:
        return int(hardware.model["hertz"])


cpu = Processor()
nvm = hardware.nvm


def on_next_reset(run_mode: str) -> None:
    hardware.safe_mode_reason = "PROGRAMMATIC" if run_mode == RunMode.SAFE_MODE else "NONE"


def reset() -> None:
    raise hardware.Reset
