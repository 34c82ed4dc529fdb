"""The virtual clock."""

from . import hardware

_seconds = 0.0
_ms = 1


def sleep(seconds: float) -> None:
    global _seconds, _ms
    if seconds != _seconds:  # on a VM, though not on the badge, float arithmetic makes garbage
        if seconds < 0:
            raise ValueError("sleep length must be non-negative")
        _seconds = seconds
        _ms = int(seconds * 1000 + 0.5) or 1  # a loop of empty sleeps still ends
    hardware.now += _ms
    hardware.on_sleep()


def monotonic() -> float:
    return hardware.now / 1000


def monotonic_ns() -> int:
    return hardware.now * 1_000_000
