"""What Cinch needs only on the desktop."""
