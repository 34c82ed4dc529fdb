"""The memory that outlasts a reload or a reset."""

from . import hardware

sleep_memory = hardware.sleep_memory
