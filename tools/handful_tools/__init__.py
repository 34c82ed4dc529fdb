"""Handful's desktop side: the simulator, the installer, the benchmarks and the command.

Importing this package makes the device packages `handful` and `games` importable.
"""

from handful_tools import device

device.expose()
