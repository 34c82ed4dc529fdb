"""Cinch: bid, name trumps, and capture High, Low, Jack and Game."""
