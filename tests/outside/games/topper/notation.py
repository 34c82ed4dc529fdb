from .rules import DECK

write_card, write_move = int, str


def read_card(text):
    return [str(card) for card in range(1, DECK + 1)].index(str(text)) + 1


read_move = read_card
