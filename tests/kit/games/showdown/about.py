from handful.options import Option

TITLE = "Showdown"
PLAYERS = range(2, 3)
OPTIONS = (Option("rounds", "Rounds", (1, 3), 3),)
