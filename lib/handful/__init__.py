"""The Handful console: everything that the games share."""
