"""The millisecond counter, and why and how the code is running."""

from . import hardware

ticks_ms = hardware.ticks


class RunReason:
    STARTUP = "STARTUP"
    AUTO_RELOAD = "AUTO_RELOAD"
    SUPERVISOR_RELOAD = "SUPERVISOR_RELOAD"
    REPL_RELOAD = "REPL_RELOAD"


class SafeModeReason:
    NONE = "NONE"
    BROWNOUT = "BROWNOUT"
    HARD_FAULT = "HARD_FAULT"
    PROGRAMMATIC = "PROGRAMMATIC"
    STACK_OVERFLOW = "STACK_OVERFLOW"
    USER = "USER"
    WATCHDOG = "WATCHDOG"


class Runtime:
    autoreload = True

    @property
    def usb_connected(self) -> bool:
        return hardware.usb_connected

    @property
    def serial_connected(self) -> bool:
        return hardware.usb_connected

    @property
    def run_reason(self) -> str:
        return hardware.run_reason

    @property
    def safe_mode_reason(self) -> str:
        return hardware.safe_mode_reason


runtime = Runtime()


def reload() -> None:
    hardware.run_reason = RunReason.SUPERVISOR_RELOAD
    raise hardware.Reload
