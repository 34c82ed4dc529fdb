"""Guests are the programs that run on the VMs.

Each has `start(*arguments)`, and may have `resume(stack)`.

The 32-bit VM collects garbage only between calls, so a program that measures live memory
returns True from either function to be resumed after a collection.
"""
