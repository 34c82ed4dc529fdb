"""The virtual clock."""

from . import hardware


def sleep(seconds: float) -> None:
    if seconds < 0:
        raise ValueError("sleep length must be non-negative")
    hardware.now += int(seconds * 1000 + 0.5) or 1  # a loop of empty sleeps still ends
    hardware.on_sleep()


def monotonic() -> float:
    return hardware.now / 1000


def monotonic_ns() -> int:
    return hardware.now * 1_000_000
