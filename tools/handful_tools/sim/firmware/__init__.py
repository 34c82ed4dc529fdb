"""Stand-ins for the modules that CircuitPython provides in C.

They are written in MicroPython's subset, so the same files serve CPython, both VMs and the
browser. They accept no more than firmware 9.0 and 10 both do. Every check sits under
`if __debug__`, and the benchmarks compile those away: on the badge the checks are C, and cost
neither heap nor bytecodes.

The importer of each host offers a module `x` of this package as `x`. `hardware` and `checks` are
not offered: the first is how a host drives the rest.
"""
