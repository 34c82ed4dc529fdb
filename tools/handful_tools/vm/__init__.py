"""Runs the installed files on two real MicroPython VMs. `python -m handful_tools.vm` gets them."""
