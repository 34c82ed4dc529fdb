"""Microseconds of processor time, which stand still while other programs have the core."""

try:
    import ffi

    microseconds = ffi.open(None).func("l", "clock", "")
except ImportError:  # the 32-bit VM, on which nothing is timed
    microseconds = int
