"""The lower half of an open hand: the cards, and a cursor on the bids, the suits or the cards."""

from micropython import const

from handful import theme
from handful.faces import PLUS, SUIT_ICONS, card_name
from handful.hand import HAND_Y, HandRow

from .drawing import Painter
from .rules import DETAIL, DROP, PLAY, TRICKS, TRUMP

PROMPT_Y = const(78)
_REFILLED_X = const(2)  # the cards move left, to make room for the list of those thrown out
_THROWN_X = const(105)
_BID_XS = (6, 43, 63, 83, 103, 121)


class Calls:
    """The bids or the suits, above the cards."""

    def __init__(self, painter: Painter, moves: list[int]) -> None:
        self.page = page = painter.page
        self.words = ("Pass", "1", "2", "3", "4", painter.cinch)
        self.frame = page.box(0, PROMPT_Y - 1, 1, 13, theme.GOLD)
        self.layers = {
            move: page.text(_BID_XS[move], PROMPT_Y + 2, self.words[move])
            if move < TRUMP
            else painter.faces.suit(35 + 26 * (move - TRUMP), PROMPT_Y, move - TRUMP)
            for move in moves
        }
        self.pointed = self.layers[moves[0]]
        cards = list(painter.view.hand)
        HandRow(painter.faces, cards, cards)

    def point(self, move: int) -> None:
        """Put the cursor on a move."""
        layer = self.layers[move]
        if move < TRUMP:
            self.pointed.pixel_shader = self.page.ink(theme.PAPER)
            layer.pixel_shader = self.page.ink(theme.NIGHT)
        self.pointed = layer
        self.frame.x = layer.x - 4
        self.frame.width = 6 * len(self.words[move]) + 7 if move < TRUMP else 21
        self.page.changed = True


class Cards:
    """The cards to drop or play. Just after the refill, it also shows what came and went."""

    def __init__(self, painter: Painter, moves: list[int], refilled: bool) -> None:
        view = painter.view
        page = painter.page
        self.cards = cards = list(view.hand)
        playable = [move & DETAIL for move in moves]
        if refilled:
            kept = [card for card in view.dealt if card >> 4 == view.trumps and card in cards]
            thrown = [(" " + card_name(card))[-3:] for card in view.dealt if card not in kept]
            signs = painter.faces.signs(_REFILLED_X, HAND_Y, len(cards))
            for place in range(len(cards)):
                signs[place] = 0 if cards[place] in kept else PLUS
            page.box(_THROWN_X - 1, PROMPT_Y - 1, 56, 40, theme.SHADE)
            page.text(_THROWN_X, PROMPT_Y, "Threw out", theme.MINT)
            for at in range(0, len(thrown), 3):
                page.text(_THROWN_X, PROMPT_Y + 10 + 3 * at, "".join(thrown[at : at + 3]))
        self.row = HandRow(painter.faces, cards, playable, _REFILLED_X if refilled else -1)

    def point(self, move: int) -> None:
        """Put the cursor on a move."""
        self.row.lift(self.cards.index(move & DETAIL))


def prompt(painter: Painter, moves: list[int], short: bool) -> str:
    """The line above the cards, which says which of them may be chosen."""
    view = painter.view
    led = view.trick[view.leader]
    if view.phase == DROP:
        return f"Keep six trumps: drop {len(view.hand) - TRICKS}"
    if not led and len(moves) < len(view.hand):
        return "Lead a trump" if short else painter.names[view.seat] + ", lead a trump"
    if not led:
        return painter.names[view.seat] + (", you lead" if short else ", your lead")
    text = f"{painter.names[view.leader]} led {SUIT_ICONS[led >> 4]}"
    following = [move for move in moves if (move - PLAY) >> 4 == led >> 4]
    if short:
        return text
    if not following:
        return text + ": any card"
    if following != moves:
        return text + f": play {SUIT_ICONS[led >> 4]} or {SUIT_ICONS[view.trumps]}"
    return text + ": follow suit"
