"""The whole badge. Making one switches it on; time passes only when it is told to."""

from collections.abc import Callable

from PIL import Image

from handful_tools.emulator.bus import Bus
from handful_tools.emulator.buttons import Buttons
from handful_tools.emulator.clock import Clock
from handful_tools.emulator.cpu import Cpu, Fault
from handful_tools.emulator.display import DisplayLink, Panel
from handful_tools.emulator.firmware import NVM, NVM_SIZE
from handful_tools.emulator.flash import QSPI_AHB, QSPI_SIZE, Flash
from handful_tools.emulator.heap import Heap
from handful_tools.emulator.nvm import Nvm
from handful_tools.emulator.pins import connect_pins
from handful_tools.emulator.rtc import RTC_IRQ, Rtc
from handful_tools.emulator.speaker import Speaker
from handful_tools.emulator.system import Entropy, connect_system
from handful_tools.emulator.usb import USB_IRQ, UsbHost
from handful_tools.emulator.vm import Vm

PERIPHERALS, PERIPHERALS_SIZE = 0x40000000, 0x4000000
PPB, PPB_SIZE = 0xE0000000, 0x100000
SCB_AIRCR, SYSRESETREQ = 0xE000ED0C, 1 << 2
BOOTLOADER_MS = 500  # assumed; the bootloader itself is not run
SLICE = 5000  # instructions between looks at the clock and the interrupts
HANDLER_COST = 150  # instructions; Unicorn cannot say how many a handler really took
HEAP_EVERY = 4 * SLICE  # fewer instructions than a collection takes
TAP_MS = 60
PATIENCE_MS = 60_000


class PyBadge:
    """The logs are `panel.updates`, `flash.erases`, `heap.collections`, `vm.frames` and
    `resets`.
    """

    def __init__(
        self, firmware: bytes, drive: bytes = b"", seed: int = 1, usb: bool = False
    ) -> None:
        """`drive` is an image of the flash chip, which that of `microcontroller.nvm` may follow.

        With `usb`, a computer listens to the serial console. A seed deals as on the simulator.
        """
        self.resets: list[float] = []  # when the firmware reset the processor
        self.bus, self.clock, self.cpu = Bus(), Clock(), Cpu(firmware)
        self.vm = Vm(self.cpu.ram.cast("I"), self.clock)
        connect_system(self.bus, Entropy(seed, self.vm.running))
        connect_pins(self.bus)
        self.rtc = Rtc(self.bus, self.clock)
        self.buttons = Buttons(self.bus, self.clock)
        self.flash = Flash(self.bus, self.clock, drive[:QSPI_SIZE])
        self.nvm = Nvm(self.bus, self.clock, drive[QSPI_SIZE:])
        self.panel = Panel(self.clock)
        self.heap = Heap(self.cpu.ram, self.clock)
        self.usb = UsbHost(self.bus, self.clock, self.cpu) if usb else None
        DisplayLink(self.bus, self.cpu, self.buttons, self.panel)
        self.speaker = Speaker(self.bus, self.cpu, self.clock)
        self.cpu.attach(PERIPHERALS, PERIPHERALS_SIZE, self.bus.read, self.bus.write)
        self.cpu.attach(PPB, PPB_SIZE, self.bus.read, self.bus.write)
        self.cpu.attach(QSPI_AHB, QSPI_SIZE, self.flash.read_window, self.flash.write_window)
        self.cpu.attach(NVM, NVM_SIZE, self.nvm.read, self.nvm.write)
        self.on_sleep: Callable[[], None] = lambda: None
        self._heap_due = 0

    def wait(self, ms: float) -> None:
        """Let time pass."""
        end = self.clock.ms + ms
        while self.clock.ms < end:
            self._step()

    def until(self, done: Callable[[], object], ms: float = PATIENCE_MS) -> bool:
        """Run until something is so, asking at each sleep. False if it is not so in time."""
        end = self.clock.ms + ms
        while not done():
            while not self._step() and self.clock.ms < end:
                pass
            if self.clock.ms >= end:
                return False
        return True

    def rest(self, ms: float) -> None:
        """Run until Python has slept for this long, as one who waits for the badge would."""
        end = self.vm.asleep_ms + ms
        if not self.until(lambda: self.vm.asleep_ms >= end, PATIENCE_MS + 10 * ms):
            raise Fault("code.py has ended, or never sleeps")

    def tap(self, key: str) -> float:
        """Press a key and let it go. Returns when the firmware read it, or else when it fell."""
        return self._press(key, lambda: self.wait(TAP_MS))

    def hold(self, key: str, ms: float) -> float:
        """The same, but keep it down while Python sleeps for this long, or until Python stops."""
        end, vm = self.vm.asleep_ms + ms, self.vm

        def wait() -> None:
            while vm.asleep_ms < end and vm.running():
                self._step()

        return self._press(key, wait)

    def _press(self, key: str, wait: Callable[[], None]) -> float:
        pressed_ms = self.clock.ms
        self.buttons.hold(key)
        wait()
        scanned_ms = self.buttons.scanned_ms
        self.buttons.hold()
        return scanned_ms or pressed_ms

    @property
    def serial(self) -> str:
        """All that has been printed since a computer began to listen."""
        return self.usb.text() if self.usb else ""

    def screenshot(self) -> Image.Image:
        """The display, whatever its brightness."""
        return self.panel.screenshot()

    def power_cut(self, seed: int = 0) -> bytes:
        """What a cut at this moment leaves of the drive and the nvm. Give it to a new badge."""
        return self.flash.torn(seed) + self.nvm.torn(seed)

    def _reset(self) -> None:
        self.resets.append(self.clock.ms)
        self.vm.note_end()
        self.heap.collecting = False
        self.clock.idle_until(self.clock.ms + BOOTLOADER_MS)
        self.bus.reset()
        self.cpu.reset()

    def _step(self) -> bool:
        """Run for a moment. True if that ended in a sleep."""
        clock = self.clock
        asleep = self.cpu.run(SLICE)
        if self.bus.stored(SCB_AIRCR) & SYSRESETREQ:
            self._reset()
            return False
        if not asleep:
            clock.execute(SLICE)
        elif not self.rtc.pending():
            wake_ms = self.rtc.next_event_ms()
            self.vm.note_sleep(wake_ms - clock.ms)
            self.on_sleep()
            clock.idle_until(wake_ms)
        # The firmware sleeps with interrupts masked, and unmasks them as soon as it wakes.
        for irq, due in ((RTC_IRQ, self.rtc.pending()), (USB_IRQ, self.usb and self.usb.poll())):
            if due and (asleep or not self.cpu.masked()):
                self.cpu.interrupt(irq)
                clock.execute(HANDLER_COST)
        if self.heap.collecting or clock.instructions >= self._heap_due:
            self._heap_due = clock.instructions + HEAP_EVERY
            self.heap.watch()
            self.vm.watch()
        return asleep
