"""A badge to drive from tests and tools: buttons and time in, frames, lights and sounds out."""

import io
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import Any, NamedTuple, TextIO

from handful_tools.errors import UserError
from handful_tools.sim.boards import BOARDS, BUTTONS
from handful_tools.sim.drive import Drive, device_files, read_folder
from handful_tools.sim.interpreter import Firmware, Interpreter
from handful_tools.sim.scene import Camera, Frame, Layer

TAP_MS = 60
GAP_MS = 40
HOLD_MS = 800  # comfortably longer than the console asks for
HOLD = "HOLD"  # in a script of keys, a long press of A
DELIBERATE_MS = 1100  # the pause before each press of a script
_START_MS = 100  # how long the badge has been on when the constructor returns
_PATIENCE_MS = 60_000  # for code that sleeps with no `console` by which to resume it
_MOST_RESTARTS = 10
_LASTING = ("now", "held", "entropy", "run_reason")


class Sound(NamedTuple):
    """The speaker starts to play, or with no samples, stops."""

    at: int
    samples: tuple[int, ...] = ()
    typecode: str = "B"
    rate: int = 0
    loop: bool = False


class Start(NamedTuple):
    """code.py begins."""

    now: int
    events: int  # how long the timeline was
    frames: int  # and the log of frames
    hardware: dict[str, Any]  # what another host needs, to begin at the same point


class _Serial(io.StringIO):
    def __init__(self, echo: TextIO | None) -> None:
        super().__init__()
        self._echo = echo

    def write(self, text: str) -> int:
        if self._echo:
            self._echo.write(text)
        return super().write(text)


class Badge:
    """Powers on through the real boot.py and code.py. Time passes only in `wait`.

    There are no threads. When the time is up, `time.sleep` raises out of the main loop, and the
    next `wait` goes back in by calling `run` on code.py's global `console`. An exception that the
    device code does not catch reaches the caller.
    """

    def __init__(
        self,
        data: Path | str | None = None,
        seed: int = 1,
        board: str | Mapping[str, Any] = "pybadge",
        *,
        code: str | None = None,
        drive: Any = None,
        files: Mapping[str, bytes | None] | None = None,
        games: Iterable[Path] = (),
        usb: bool = False,
        safe_mode: str = "NONE",
        version: tuple[int, int, int] = (10, 0, 0),
        compiled: bool = False,
        nvm: bytes = b"",
        echo: TextIO | None = None,
        log_frames: bool = False,
        on_sleep: "Callable[[Badge], None] | None" = None,
    ) -> None:
        """Switch on.

        data: a folder that covers the drive's files, and keeps what the badge writes.
        seed: decides what os.urandom returns.
        board: a name in BOARDS, or a model like those.
        code: source to run in place of code.py, with no boot.py.
        drive: a folder of installed source files, or a Drive, in place of the project's files.
        files: files to add to those, or with None to take away.
        games: folders to add to /games.
        usb: whether a computer holds the drive once boot.py has run.
        safe_mode: a name in supervisor.SafeModeReason, to start as after that fault.
        compiled: name each module's file .mpy, so that the console acts as a compiled one does.
        nvm: the contents of microcontroller.nvm, such as an earlier badge's `hardware.nvm`.
        echo: where to repeat what the badge prints, as it prints it.
        log_frames: keep every refresh in `frames`.
        on_sleep: called at the end of every pass of the main loop.
        """
        if drive is None or isinstance(drive, str | Path):
            changes = dict(files or {})
            for folder in games:
                changes |= read_folder(Path(folder), f"games/{Path(folder).name}")
            if code is not None:
                changes = {"boot.py": None, "code.py": code.encode()} | changes
            merged = {**(read_folder(Path(drive)) if drive else device_files()), **changes}
            present = {path: content for path, content in merged.items() if content is not None}
            drive = Drive(present, Path(data) if data else None)
        self.drive = drive
        self.model = BOARDS[board] if isinstance(board, str) else board
        self.frame = Frame(0, tuple(self.model.get("display", (1, 1))), (), ())
        self.frames: list[Frame] = []
        self.lights: tuple[tuple[int, int, int], ...] = ()  # red, green, blue
        self.light_log: list[tuple[int, tuple[tuple[int, int, int], ...]]] = []
        self.sounds: list[Sound] = []
        self.timeline: list[tuple[int, int, bool]] = []  # milliseconds, button, down
        self.starts: list[Start] = []
        self.globals: dict[str, Any] = {}  # code.py's
        self.running = False
        self.on_sleep = on_sleep
        self._log_frames = log_frames
        self._usb = usb
        self._version = version
        self._compiled = compiled
        self._serial = _Serial(echo)
        self._camera = Camera()
        self._deadline = _START_MS
        self._firmware = Firmware(self._serial)
        self.hardware = hardware = self._firmware.hardware
        hardware.model = self.model
        hardware.sleep_memory = bytearray(self.model.get("sleep_memory", 8192))
        hardware.nvm[: len(nvm)] = nvm
        hardware.drive = drive
        hardware.entropy = seed
        hardware.release = ".".join(map(str, version))
        hardware.safe_mode_reason = safe_mode
        hardware.on_sleep = self._slept
        hardware.on_refresh = self._refreshed
        hardware.on_lights = self._lit
        hardware.on_sound = self._sounded
        self.display: Any = getattr(self._firmware.board, "DISPLAY", None)
        self._run(self._power_on)

    # Buttons and time.

    @property
    def now(self) -> int:
        """Milliseconds since power-on."""
        return int(self.hardware.now)

    def wait(self, ms: int) -> None:
        """Let at least this much time pass."""
        self._deadline = self.now + ms
        if self.running and ms > 0:
            self._run(self.console.run)
        self.hardware.now = max(self.now, self._deadline)

    def hold(self, key: str | int) -> None:
        """Put a button down. No time passes."""
        self._set(key, True)

    def release(self, key: str | int) -> None:
        """Let a button up. No time passes."""
        self._set(key, False)

    def press(self, key: str | int) -> None:
        """Tap a button, and leave a short gap."""
        self.hold(key)
        self.wait(TAP_MS)
        self.release(key)
        self.wait(GAP_MS)

    def long_press(self) -> None:
        """Hold A for as long as "Hold A" needs, and let it go."""
        self.hold("A")
        self.wait(HOLD_MS)
        self.release("A")
        self.wait(GAP_MS)

    def keys(self, script: str) -> None:
        """Press each named button after a pause. HOLD holds A, and a number waits that many ms."""
        for step in parse_keys(script):
            if isinstance(step, int):
                self.wait(step)
            else:
                self.wait(DELIBERATE_MS)
                self.long_press() if step == HOLD else self.press(step)

    def reload(self) -> None:
        """Restart code.py, as the firmware does after a computer's write."""
        self._usb = self.hardware.usb_connected
        self.hardware.run_reason = "AUTO_RELOAD"
        self.drive.close_files()
        self._deadline = self.now + _START_MS
        self._run(self._start_code)

    def unplug(self) -> None:
        """Take the computer away."""
        self._usb = self.hardware.usb_connected = False

    # What can be observed.

    def image(self) -> Any:
        """The display as a PIL image, whatever its brightness."""
        return self.frame.image()

    def texts(self) -> list[str]:
        """The lines of text on the display, in reading order."""
        return self.frame.texts()

    def layers(self) -> tuple[Layer, ...]:
        """Everything on the display, from the back."""
        return self.frame.layers

    @property
    def serial(self) -> str:
        """All that has been printed."""
        return self._serial.getvalue()

    @property
    def console(self) -> Any:
        return self.globals["console"]

    @property
    def modules(self) -> dict[str, Any]:
        """The badge's own sys.modules."""
        return self._interpreter.modules

    def load(self, name: str) -> Any:
        """A module as the badge has it, imported if need be."""
        return self._interpreter.load(name)

    def uses(self, pin: str) -> Any:
        """The object that holds one of the board's pins, or None."""
        return self.hardware.claimed.get(self.hardware.chip_pin(pin))

    # The firmware's main.c.

    def _run(self, start: Callable[[], None]) -> None:
        hardware = self.hardware
        self.running = False
        for _ in range(_MOST_RESTARTS):
            try:
                start()
                self._auto_refresh()
                return
            except hardware.Pause:
                self.running = "console" in self.globals
                return
            except hardware.Reload:
                self.drive.close_files()  # as the firmware's finalisers do
                start = self._start_code
            except hardware.Reset:
                self.drive.drop_files()
                start = self._power_on
        raise RuntimeError("The badge restarts again and again")

    def _power_on(self) -> None:
        hardware = self.hardware
        hardware.usb_connected = False
        hardware.run_reason = "STARTUP"
        self.drive.remount(True, False)
        if hardware.safe_mode_reason == "NONE":
            self._start("/boot.py")
            self._start_code()
        elif hardware.safe_mode_reason != "USER":
            reason = hardware.safe_mode_reason
            try:
                self._start("/safemode.py")
            except hardware.Reset:
                if hardware.safe_mode_reason == reason:
                    hardware.safe_mode_reason = "NONE"
                raise

    def _start_code(self) -> None:
        hardware = self.hardware
        hardware.usb_connected = self._usb
        state = {name: getattr(hardware, name) for name in _LASTING}
        state["sleep_memory"] = hardware.sleep_memory.hex()
        self.starts.append(Start(self.now, len(self.timeline), len(self.frames), state))
        self._start("/code.py")

    def _start(self, path: str) -> None:
        self._firmware.restart()
        self._interpreter = Interpreter(self._firmware, self._serial, self._version, self._compiled)
        self.globals = {"__name__": "__main__"}
        if self._interpreter.exists(path):
            self._interpreter.run(path, self.globals)

    def _set(self, key: str | int, down: bool) -> None:
        button = BUTTONS[key.upper()] if isinstance(key, str) else key
        self.timeline.append((self.now, button, down))
        self.hardware.set_button(button, down)

    def _auto_refresh(self) -> None:
        if self.display and self.display.auto_refresh:
            self._refreshed(self.display)

    def _slept(self) -> None:
        self._auto_refresh()
        if self.on_sleep:
            self.on_sleep(self)
        if self.hardware.now >= self._deadline + (0 if "console" in self.globals else _PATIENCE_MS):
            raise self.hardware.Pause

    def _refreshed(self, display: Any) -> None:
        self.frame = self._camera.capture(display, self.now)
        if self._log_frames:
            self.frames.append(self.frame)

    def _lit(self, data: bytes) -> None:
        lights = tuple(zip(data[1::3], data[0::3], data[2::3]))
        if lights != self.lights:
            self.lights = lights
            self.light_log.append((self.now, lights))

    def _sounded(self, sample: Any, loop: bool) -> None:
        if sample is None:
            self.sounds.append(Sound(self.now))
        else:
            typecode = memoryview(sample._buffer).format
            samples = tuple(sample._buffer)
            self.sounds.append(Sound(self.now, samples, typecode, sample.sample_rate, loop))


def parse_keys(script: str) -> list[str | int]:
    """The buttons and waits of a script such as "A down 2000 A"."""
    steps: list[str | int] = []
    for word in script.replace(",", " ").split():
        if word.upper() in (*BUTTONS, HOLD):
            steps.append(word.upper())
        elif word.isascii() and word.isdigit() and len(word) <= 7:
            steps.append(int(word))
        else:
            raise UserError(
                f"{word!r} is neither a button ({', '.join(BUTTONS)}), nor {HOLD}, "
                "nor a wait of up to 9999999 milliseconds"
            )
    return steps
