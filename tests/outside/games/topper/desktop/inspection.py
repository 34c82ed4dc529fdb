from ..rules import DECK, HAND, PLAYED


def state(game):
    return {"hands": [[game.held(s, p) for p in range(HAND)] for s in range(game.players)]}


def census(game):
    return sorted(game.block[:DECK])


def rearrange_hidden(game, seat, shuffle):
    block = game.block
    places = [at for at in range(DECK) if at // HAND != seat and not block[PLAYED + block[at]]]
    cards = [block[at] for at in places]
    shuffle(cards)
    for at, card in zip(places, cards):
        block[at] = card
