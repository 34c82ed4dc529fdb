"""Runs at power-on, before a computer can see the drive: the one safe time to make files."""

from handful.saving.drive import mend

mend()
