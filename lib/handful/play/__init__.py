"""A game in progress. In memory only while one is."""
