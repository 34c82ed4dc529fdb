"""The state of the simulated board. A host sets `model`, `drive` and the hooks, then runs code."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable

TICKS_MASK = (1 << 29) - 1
_FIRST_TICK = 0x1FFF0000  # so that the ticks wrap 65 s after power-on


class Pause(BaseException):
    """Raised by a host from `on_sleep`, to get control back."""


class Reload(BaseException):
    """Run code.py again."""


class Reset(BaseException):
    """Start again from boot.py."""


def _ignore(first: "Any" = None, second: "Any" = None) -> None:
    pass


model: "dict[str, Any]" = {}  # one of handful_tools.sim.boards.BOARDS
drive: "Any" = None  # has the file functions of `os`, and `remount` and `readonly`
now = 0  # milliseconds since power-on; only `time.sleep` advances it
held = 0  # a bit for each button that is down, numbered as in handful.keys
entropy = 1  # the state behind os.urandom
battery_millivolts = 3900
release = "10.0.0"
usb_connected = False
safe_mode_reason = "NONE"
run_reason = "STARTUP"
claimed: "dict[str, Any]" = {}  # what each pin in use is used by
scanners: "list[Any]" = []
sleep_memory = bytearray(8192)  # outlasts a reload or a reset
nvm = bytearray(8192)  # outlasts a power cut too

on_sleep: "Callable[..., None]" = _ignore  # ()
on_refresh: "Callable[..., None]" = _ignore  # (display)
on_lights: "Callable[..., None]" = _ignore  # (three bytes a light: green, red, blue)
on_sound: "Callable[..., None]" = _ignore  # (sample or None for silence, loop)


def ticks() -> int:
    """What supervisor.ticks_ms returns."""
    return (_FIRST_TICK + now) & TICKS_MASK


def next_entropy(state: int) -> int:
    """One step of the generator behind os.urandom."""
    return (state * 1103515245 + 12345) % (1 << 31)


def set_button(key: int, down: bool) -> None:
    """Press or release a button."""
    global held
    held = held | 1 << key if down else held & ~(1 << key)
    for scanner in scanners:
        scanner._scan()


def is_down(key: "int | None") -> bool:
    """Whether a button is down. None is a contact with no button."""
    return key is not None and bool(held >> key & 1)


def wiring(part: str, pin: "Any") -> "Any":
    """What a part of the model has on this pin, under any of the pin's names; else None."""
    for name in model.get(part, ()):
        if chip_pin(name) == pin._name:
            return model[part][name]
    return None


def chip_pin(name: str) -> "str | None":
    """The chip's name for one of the board's pins."""
    pins: str = model["pins"]
    at = pins.find(" " + name + "=")
    return None if at < 0 else pins[at + len(name) + 2 : pins.find(" ", at + 1)]


def claim(pin: "Any", user: object) -> None:
    """Take a pin, which must be free."""
    if type(pin).__name__ != "Pin":
        raise TypeError("pin must be of type Pin")
    if pin._name in claimed or wiring("taken", pin):
        raise ValueError(pin._name + " in use")
    claimed[pin._name] = user


class Peripheral:
    """Holds pins until `deinit`."""

    def deinit(self) -> None:
        for name in list(claimed):
            if claimed[name] is self:
                del claimed[name]
        if self in scanners:
            scanners.remove(self)

    def __enter__(self) -> "Any":
        return self

    def __exit__(self, *_: object) -> None:
        self.deinit()

    if __debug__:

        def _check_alive(self) -> None:
            if self not in claimed.values():
                raise ValueError("Object has been deinitialized and can no longer be used.")
