"""`handful bench`: memory, stack and speed on the VMs. docs/budgets.md gives the method."""
