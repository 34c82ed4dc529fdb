"""One folder a game. The console finds them by listing this folder."""
