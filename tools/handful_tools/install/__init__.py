"""Putting Handful onto a badge's drive, and taking it off again."""
