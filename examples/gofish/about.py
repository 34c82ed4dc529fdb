"""What the menus say."""

TITLE = "Go Fish"
BLURB = "Collect four of a kind"
PLAYERS = range(2, 7)
USUAL_PLAYERS = 3
