"""Runs boot.py or code.py, presses the buttons of timeline.bin, and measures each frame.

A frame is all that happens between two sleeps. Nothing here allocates between frames, and
nothing here grows, so that what the heap holds is the badge's.
"""

import gc
import sys
from array import array

import micropython

from . import host

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_END = -1  # in place of a button
_WEIGH = -2
_DOWN = 8  # added to a button
_MOVES_A_COLLECTION = 16  # when weighing only on request

# frames.bin has these words for each frame.
_REFRESHES = 0
_LIVE = 1  # after a collection, or 0 if the frame was not weighed; 32-bit only
_STACK = 2  # the most in use since the last frame with _LIVE; 32-bit only

_is_32_bit = hasattr(micropython, "pystack_use")
_weighing = False  # after every frame that allocates, which is slow
_frame = array("i", (0, 0, 0))
_event = array("i", (0, 0))  # when, and which button
_scope: "dict[str, Any]" = {"__name__": "__main__"}
_script = ""
_mark = _own_stack = 0
_moves = -1
_goes_on = True  # the script has neither ended nor asked for a restart

_timeline = open("timeline.bin", "rb")
_frames = open("frames.bin", "wb")
_blocks = open("blocks.bin", "wb")
_sleep_memory = open("sleep_memory.bin", "wb")
_timeline.readinto(_event)
_hardware: "Any" = None
_sleep: "Any" = None


def _refreshed(display: object) -> None:
    _frame[_REFRESHES] += 1


def _write_frame() -> None:
    _frames.write(_frame)
    _frame[_REFRESHES] = _frame[_LIVE] = _frame[_STACK] = 0


def _end_frame(seconds: float) -> None:
    global _moves
    pause = _weighing and gc.mem_alloc() != _mark
    _sleep(seconds)
    session = _scope["console"].session if "console" in _scope else None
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
    if pause or _event[0] <= _hardware.now:
        raise _hardware.Pause
    _write_frame()


def _begin_frame() -> None:
    global _mark
    _mark = gc.mem_alloc() if _weighing else 0


def start(script: str, task: str) -> bool:
    """The task is to "play", or to "weigh" every frame.

    Frame 0 is not the badge's: it gives the weight of the VM with all this loaded.
    """
    global _script, _weighing, _hardware, _sleep
    _hardware = host.install()
    _weighing = task == "weigh"
    _hardware.on_refresh = _refreshed
    time: "Any" = sys.modules["time"]
    _sleep, time.sleep = time.sleep, _end_frame
    _script = script
    gc.collect()
    return True


def resume(stack: int) -> bool:
    global _script, _goes_on, _own_stack
    if _is_32_bit:
        _frame[_LIVE] = gc.mem_alloc()
        _frame[_STACK] = max(0, stack - _own_stack)
        micropython.qstr_info()
    _write_frame()
    if not _script and not (_goes_on and "console" in _scope and _event[0] > _hardware.now):
        _sleep_memory.write(_hardware.sleep_memory)
        for output in (_frames, _blocks, _sleep_memory):
            output.close()
        return False
    _own_stack = micropython.pystack_use() if _is_32_bit else 0
    try:
        if _script:
            with open(_script) as file:
                code = compile(file.read(), _script, "exec")
            _script = ""
            exec(code, _scope)
        else:
            exec(_AGAIN, _scope, _BEGIN)
    except _hardware.Pause:
        return True
    except (_hardware.Reload, _hardware.Reset):
        pass
    _goes_on = False
    return True


_BEGIN = {"begin": _begin_frame}
_AGAIN = compile("begin()\nconsole.run()", "code.py", "exec")
