"""Hearts, a game for Handful."""
