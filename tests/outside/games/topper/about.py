TITLE = "Topper"
BLURB = "Highest card wins"
PLAYERS = range(2, 5)
USUAL_PLAYERS = 2
OPTIONS = ()
PRESETS = (("Full", {}),)


def minutes(players, options):
    return players
