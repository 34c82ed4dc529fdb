"""Runs boot.py or code.py, presses the buttons of timeline.bin, and measures each frame.

A frame is all that happens between two sleeps. Nothing here allocates between frames, and
nothing here grows, so that what the heap holds is the badge's.
"""

import gc
import sys
from array import array

import micropython

from . import host
from .clock import microseconds

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_END = -1  # in place of a button
_WEIGH = -2
_DOWN = 8  # added to a button
_SMALL = 0x3FFFFFFF
_MOVES_A_COLLECTION = 16  # when weighing only on request

# frames.bin has these words for each frame.
_REFRESHES = 0
_COST = 1  # microseconds on the 64-bit VM; bytes allocated on the 32-bit one
_LIVE = 2  # after a collection, or 0 if the frame allocated nothing; 32-bit only
_STACK = 3  # the most in use since the last frame with _LIVE; 32-bit only
_READS = 4  # blocks read from the flash; only when timing
_YARDSTICK = 5  # its microseconds after the latest busy frame; only when timing
_BUSY = 10  # microseconds

_is_32_bit = hasattr(micropython, "pystack_use")
_weighing = False  # after every frame that allocates, which is slow
_meter = microseconds
_frame = array("i", (0, 0, 0, 0, 0, 0))
_event = array("i", (0, 0))  # when, and which button
_scope: "dict[str, Any]" = {"__name__": "__main__"}
_script = ""
_mark = _moves = _own_stack = 0
_owed = False  # the frame has yet to be written

_timeline = open("timeline.bin", "rb")
_frames = open("frames.bin", "wb")
_blocks = open("blocks.bin", "wb")
_timeline.readinto(_event)
_hardware: "Any" = None
_sleep: "Any" = None
_yardstick: "Any" = None


def _refreshed(display: object) -> None:
    _frame[_REFRESHES] += 1


def _write_frame() -> None:
    if _yardstick and (_frame[_COST] >= _BUSY or not _frame[_YARDSTICK]):
        _frame[_YARDSTICK] = _yardstick()
    _frames.write(_frame)
    _frame[_REFRESHES] = _frame[_LIVE] = _frame[_STACK] = _frame[_READS] = 0


def _end_frame(seconds: float) -> None:
    global _mark, _moves, _owed
    reading = _meter()
    _frame[_COST] = (reading - _mark) & _SMALL
    pause = _weighing and reading != _mark
    _sleep(seconds)
    session = _scope["console"].session
    moves = session.match.moves_made if session else -1
    if session and moves != _moves:
        _blocks.write(session.game.block)
        pause = pause or (_is_32_bit and moves % _MOVES_A_COLLECTION == 0)
    _moves = moves
    while _event[0] <= _hardware.now and _event[1] != _END:
        if _event[1] == _WEIGH:
            pause = True
        else:
            _hardware.set_button(_event[1] % _DOWN, _event[1] >= _DOWN)
        _timeline.readinto(_event)
        _mark = _meter()
    if pause or _event[0] <= _hardware.now:
        _owed = True
        raise _hardware.Pause
    _write_frame()
    if not _weighing:
        _mark = _meter()


def _begin_frame() -> None:
    global _mark
    _mark = _meter()


def start(script: str, seed: str, task: str) -> bool:
    """The task is to "play", to "weigh" every frame, or to "time" it.

    Frame 0 is not the badge's: it gives the weight of the VM with all this loaded.
    """
    global _script, _owed, _weighing, _meter, _hardware, _sleep, _yardstick
    timed = task == "time"
    if timed:
        from . import flash, yardstick
    _hardware = host.install()
    if timed:
        _yardstick = yardstick.yardstick
        flash.move_drive(flash.Flash(_frame, _READS))
    if task == "weigh":
        _weighing, _meter = True, gc.mem_alloc
    _hardware.entropy = int(seed)
    _hardware.on_refresh = _refreshed
    time: "Any" = sys.modules["time"]
    _sleep, time.sleep = time.sleep, _end_frame
    _script = script
    _owed = True
    micropython.qstr_info(True)
    gc.collect()
    return True


def resume(stack: int) -> bool:
    global _script, _owed, _own_stack
    _frame[_LIVE] = gc.mem_alloc() if _is_32_bit else 0
    _frame[_STACK] = max(0, stack - _own_stack)
    _write_frame()
    if not _script and (not _owed or _event[0] <= _hardware.now):
        _frames.close()
        _blocks.close()
        micropython.qstr_info()
        return False
    _owed = False
    _own_stack = micropython.pystack_use() if _is_32_bit else 0
    try:
        if _script:
            _begin_frame()
            with open(_script) as file:
                code = compile(file.read(), _script, "exec")
            _script = ""
            exec(code, _scope)
            _frame[_COST] = (_meter() - _mark) & _SMALL
        else:
            exec(_AGAIN, _scope, _BEGIN)
    except _hardware.Pause:
        pass
    except _hardware.Reload:  # the console's way out of a crash, so the replay has failed
        _frame[_REFRESHES] = -1
    return True


_BEGIN = {"begin": _begin_frame}
_AGAIN = compile("begin()\nconsole.run()", "code.py", "exec")
