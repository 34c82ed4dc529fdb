from games.topper.rules import DECK, HAND, PLAYED

write_card, write_move = int, str


def read_card(text):
    return [str(card) for card in range(1, DECK + 1)].index(str(text)) + 1


read_move = read_card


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
