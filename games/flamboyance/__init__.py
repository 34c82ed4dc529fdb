"""Flamboyance: collect three sets of animals, and learn what their groups are called."""
