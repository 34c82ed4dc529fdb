"""A simulated badge: the real device files, on stand-ins for the firmware."""

from handful_tools.sim.badge import Badge

__all__ = ["Badge"]
