"""The emulator's parts, on small Thumb programs of our own."""

import struct

import pytest

from handful_tools.emulator import board, buttons, cpu, display, flash, nvm, pins, rtc, system
from handful_tools.emulator.board import PyBadge
from handful_tools.emulator.clock import CPI, CYCLES_PER_MS, Clock
from handful_tools.emulator.cpu import Fault
from handful_tools.emulator.firmware import APPLICATION, NVM, SRAM, SRAM_SIZE
from handful_tools.emulator.heap import Heap
from handful_tools.emulator.vm import Vm
from handful_tools.sim import Badge

WFI, FOR_EVER, RETURN = b"\x30\xbf", b"\xfe\xe7", b"\x70\x47"
SLEEP_FOR_EVER = WFI + b"\xfd\xe7"
VECTORS = 0x400
RESULTS = SRAM + 0x8000


def constant(register, value):
    """movw, then movt."""

    def half(opcode, bits):
        first = opcode | bits >> 12 | (bits >> 11 & 1) << 10
        return struct.pack("<HH", first, (bits >> 8 & 7) << 12 | register << 8 | bits & 0xFF)

    return half(0xF240, value & 0xFFFF) + half(0xF2C0, value >> 16)


def store(address, value, size=4):
    return constant(0, address) + constant(1, value) + {4: b"\x01\x60", 2: b"\x01\x80"}[size]


def copy(address, result):
    """Read a word, and keep it as one of the results."""
    return constant(0, address) + b"\x01\x68" + constant(0, RESULTS + 4 * result) + b"\x01\x60"


def badge(*program, handler=b"", end=FOR_EVER, ms=0.2, **arguments):
    start = APPLICATION + VECTORS
    vectors = bytearray(VECTORS)
    struct.pack_into("<II", vectors, 0, SRAM + SRAM_SIZE, start + len(handler) | 1)
    struct.pack_into("<I", vectors, 4 * (16 + rtc.RTC_IRQ), start | 1)
    made = PyBadge(bytes(vectors) + handler + b"".join(program) + end, **arguments)
    made.wait(ms)
    return made


def results(made, count):
    return list(struct.unpack(f"<{count}I", made.cpu.read(RESULTS, 4 * count)))


def test_time_is_instructions_at_the_assumed_cost():
    clock = badge(ms=1).clock
    assert clock.ms == pytest.approx(clock.instructions * CPI / CYCLES_PER_MS) and clock.ms >= 1


def test_sleep_is_skipped_and_the_alarm_calls_its_handler():
    alarm = 1638  # 100 ms
    handler = copy(rtc.COUNT, 0) + store(rtc.INTFLAG, rtc.CMP0) + RETURN
    made = badge(
        store(rtc.COMP0, alarm),
        store(rtc.INTENSET, rtc.CMP0, 2),
        handler=handler,
        end=SLEEP_FOR_EVER,
    )
    made.wait(90)
    assert results(made, 1) == [0]
    made.wait(1000)
    assert results(made, 1) == [alarm] and made.clock.instructions < 1000


def test_a_held_key_is_shifted_out_in_its_place():
    pulse = store(buttons.OUTSET, buttons.CLOCK) + store(buttons.OUTCLR, buttons.CLOCK)
    reads = (copy(buttons.IN, bit) + pulse for bit in range(8))
    made = badge(store(buttons.OUTSET, buttons.LATCH), *reads, ms=0)
    made.buttons.hold("A", "LEFT")
    made.wait(0.2)
    assert [bool(word & buttons.DATA) for word in results(made, 8)] == [0, 1, 0, 0, 0, 0, 0, 1]
    assert made.buttons.scanned_ms is not None


def to_panel(command, data=b""):
    send = [store(display.SERCOM4_DATA, byte) for byte in (command, *data)]
    send.insert(1, store(buttons.OUTSET, display.TFT_DC))
    return store(buttons.OUTCLR, display.TFT_DC) + b"".join(send)


def test_pixels_sent_by_dma_land_in_their_window():
    pixels, descriptor = SRAM + 0x100, SRAM + 0x200
    made = badge(
        to_panel(display.CASET, struct.pack(">HH", 10, 10)),
        to_panel(display.RASET, struct.pack(">HH", 20, 21)),
        to_panel(display.RAMWR),
        store(pixels, 0x1F0000F8),  # red, then blue
        store(descriptor, 4 << 16),
        store(descriptor + 4, pixels + 4),
        store(descriptor + 8, display.SERCOM4_DATA),
        store(display.DMAC_BASEADDR, descriptor),
        store(display.DMAC_CHCTRLA, display.ENABLE),
    )
    picture = made.screenshot()
    seen = [picture.getpixel(place) for place in ((10, 20), (10, 21), (11, 20))]
    assert seen == [(255, 0, 0), (0, 0, 255), (0, 0, 0)]
    assert [update.pixels for update in made.panel.updates] == [2]


def command(code, *steps):
    return store(flash.INSTRCTRL, code) + b"".join(steps) + store(flash.CTRLA, flash.LASTXFER)


ERASE = command(flash.SECTOR_ERASE, store(flash.INSTRADDR, flash.SECTOR))


def test_the_flash_changes_only_when_enabled_and_a_write_only_clears_bits():
    write = command(flash.PAGE_PROGRAM, store(flash.QSPI_AHB, 0x0F0F0F0F))
    made = badge(ERASE, command(flash.WRITE_ENABLE), write, drive=b"\x33" * 8192)
    assert made.flash.memory[:5] == b"\3\3\3\3\x33" and not made.flash.erases


def test_a_cut_leaves_an_erase_half_done():
    made = badge(command(flash.WRITE_ENABLE), ERASE, drive=bytes(3 * flash.SECTOR))
    torn = made.power_cut()
    assert len(set(torn[flash.SECTOR : 2 * flash.SECTOR])) > 100
    assert not any(torn[: flash.SECTOR] + torn[2 * flash.SECTOR : 3 * flash.SECTOR])
    made.wait(flash.ERASE_MS)
    assert set(made.power_cut()[flash.SECTOR : 2 * flash.SECTOR]) == {0xFF}
    assert [sector for _, sector in made.flash.erases] == [1]


def test_a_pin_that_is_reset_reads_as_free():
    """Else no pin could be claimed again after a reload."""
    port = pins.GROUPS[1]
    look = (port + pins.DIR, port + pins.PINCFG + 16)
    made = badge(
        store(port + pins.DIRSET, 3 << 16),
        store(port + pins.PINCFG + 16, 0x0303),
        store(port + pins.DIRCLR, 1 << 17),
        store(port + pins.WRCONFIG, pins.HWSEL | pins.WRPINCFG | 1 << 1),
        *(copy(address, at) for at, address in enumerate(look)),
    )
    assert results(made, 2) == [1 << 16, 0x0003]


def test_a_seed_gives_python_the_simulators_random_bytes():
    entropy = system.Entropy(7, lambda: True)
    simulated = Badge(seed=7, code="import os\ndrawn = os.urandom(8)")
    assert bytes(entropy.word() & 0xFF for _ in range(8)) == simulated.globals["drawn"]


def test_a_stray_address_is_a_fault():
    with pytest.raises(Fault, match="near 0x44"):
        badge(copy(0x30000000, 0))


def test_a_reset_keeps_backup_ram_and_starts_the_peripherals_afresh():
    looks = (cpu.BKUPRAM, rtc.COUNT, pins.GROUPS[1] + pins.DIR, system.RSTC_RCAUSE)
    made = badge(
        *(copy(address, at) for at, address in enumerate(looks)),
        store(cpu.BKUPRAM, 77),
        store(pins.GROUPS[1] + pins.DIRSET, 1),
        store(board.SCB_AIRCR, board.SYSRESETREQ),
    )
    noise, *rest = results(made, 4)
    assert noise not in (0, 77) and rest == [0, 0, system.POR]
    made.wait(0.01)
    assert results(made, 4) == [77, 0, 0, system.SYST]
    assert made.resets == [0, board.BOOTLOADER_MS]


def test_the_nvm_outlasts_a_cut_unless_it_is_being_erased():
    at = store(nvm.ADDR, NVM + nvm.PAGE)
    written = badge(store(NVM + nvm.PAGE, 1234), at, store(nvm.CTRLB, nvm.WRITE_PAGE), ms=2)
    again = badge(
        copy(NVM + nvm.PAGE, 0), at, store(nvm.CTRLB, nvm.ERASE_BLOCK), drive=written.power_cut()
    )
    assert results(again, 1) == [1234]
    torn = badge(copy(NVM + nvm.PAGE, 0), drive=again.power_cut())
    assert results(torn, 1)[0] not in (1234, 0xFFFFFFFF)


def test_waiting_for_a_python_that_never_runs_ends(monkeypatch):
    monkeypatch.setattr(board, "PATIENCE_MS", 100)
    made = badge(end=SLEEP_FOR_EVER)
    with pytest.raises(Fault, match="code.py has ended"):
        made.rest(1)


def test_free_heap_is_read_when_a_collection_ends():
    ram, table, pool = bytearray(SRAM_SIZE), 0x5000, 0x5100
    record = (0, SRAM + table, 4, SRAM + table + 4, SRAM + pool, SRAM + pool + 256, 0)
    struct.pack_into("<7I", ram, 0x100, *record)
    struct.pack_into("<I", ram, table - 4, 0x400)  # the area, and after it 1,000 unclaimed bytes
    struct.pack_into("<I", ram, table + 0x400, 1000 | 1)
    heap = Heap(memoryview(ram), Clock())
    for blocks in (0b01011011, 0b01011001, 0b00001001, 0b00001001):  # marked, swept, at rest
        assert not heap.collections
        ram[table] = blocks
        heap.watch()
    assert [each.free for each in heap.collections] == [14 * 16 + 1000]


def test_a_frame_is_seen_with_its_deepest_call_and_a_mere_tick_is_not():
    words, clock = memoryview(bytearray(SRAM_SIZE)).cast("I"), Clock()
    start = 0x2000
    for at, place in enumerate((start, start + 384, start + 10)):
        words[50 + at] = SRAM + 4 * place
    vm = Vm(words, clock)
    vm.note_sleep(4)
    vm.note_sleep(4)
    assert vm.running() and not vm.frames
    words[start + 10] = words[start + 99] = 0
    clock.ms = 30
    vm.note_sleep(4)
    assert vm.frames == [(4, 30, 400, False)] and vm.asleep_ms == 12
    words[start + 199], words[52] = 0, words[50]  # a deeper call, and then Python stops
    vm.watch()
    assert vm.frames[1:] == [(34, 30, 800, True)] and len(vm.starts) == 1
