"""Builds Flamboyance's deck from its table: `python -m handful_tools.flamboyance_deck`."""
