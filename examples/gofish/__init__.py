"""Go Fish, a game for Handful."""
