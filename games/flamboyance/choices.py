"""The choices that make up one decision, and the moves that come of them. It draws nothing.

Each method that asks is a generator: it yields a step and the items on offer, is sent the item
that was picked, and at last returns the moves. Nothing reaches the rules until then.
"""

from micropython import const

from . import codes
from .view import mark_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Generator

    Flow = Generator[tuple[int, list[int]], int, list[int]]

OVER = const(-1)


class Choices:
    """One decision of the seat to move. In public, the view is the table's and `legal` is empty."""

    def __init__(self, view: "Any", legal: list[int], answers: list[int]) -> None:
        self.view = view
        self.answers = answers
        self.legal = legal
        self.hand = list(view.hand[: view.size])
        self.lacking = list(view.picks).count(0)  # of the set being laid
        self.ready = [each for each in range(view.rainbow + 1) if view.layable(each)]
        self.lost = []
        for at in range(len(view.marks)):
            for card in range(4 * at, 4 * at + 4 if view.marks[at] else 0):
                if mark_of(view.marks, card) == codes.GONE:
                    self.lost.append(card)

    def follow(self, picks: list[int]) -> tuple[int, list[int]]:
        """The step that these picks lead to, and its items; or OVER, and the moves.

        After the first step, one that has a single item answers itself.
        """
        asking = self._ask()
        step, items = next(asking)
        try:
            for item in picks:
                step, items = asking.send(item)
                while len(items) == 1:
                    step, items = asking.send(items[0])
        except StopIteration as stop:
            return OVER, stop.value
        return step, items

    def _subjects(self, verb: int) -> list[int]:
        return [move & 0xFF for move in self.legal if move >> 8 == verb]

    def targets(self, card: int) -> list[int]:
        """The seats that a card can be used on; USE alone if it takes none."""
        return [seat for seat in range(codes.USE + 1) if seat << 8 | card in self.legal]

    def _ask(self) -> "Flow":
        view = self.view
        step = verb = view.phase
        items = self.hand
        if step == codes.USE:
            return (yield from self._play())
        if step == codes.ALLOW and view.seat < 0:
            step, items = codes.THREAT, [0]
        elif step == codes.ALLOW or step == codes.OFFER:  # card 0 lets it happen
            card = yield step, items + self._subjects(codes.ALLOW)
            avoid, offer = codes.AVOID << 8 | card, codes.OFFER << 8 | card
            if avoid in self.legal and offer in self.legal:
                move = yield codes.ACT, [avoid, offer]
                return [move]
            return [codes.ALLOW << 8 if not card else offer if step == codes.OFFER else avoid]
        elif step == codes.GUESS:
            items = self.answers
            if view.answer_shown:
                step = codes.JUDGE
            elif view.options["choices"] == "aloud":
                step, verb, items = codes.SAY, codes.DONE, [0]
        elif step == codes.DONE or step == codes.PUT:
            items = list(view.shown.rstrip(b"\0"))
        elif step != codes.DISCARD:
            items = self._subjects(step)
        item = yield step, items
        return [verb << 8 | (0 if verb == codes.DONE else item)]

    def _play(self) -> "Flow":
        """Card 0 ends the turn. A move that is not legal is returned for the rules to say why."""
        view = self.view
        card = yield codes.USE, self.hand + [0] + self.lost
        if not card:
            if view.size <= codes.HAND_LIMIT:
                return [codes.END << 8]
            card = yield codes.DISCARD, self.hand  # before the turn ends, so that B can go back
            stuck = view.abilities[card] == codes.STUCK
            return [codes.END << 8] * (not stuck) + [codes.DISCARD << 8 | card]
        options = []
        for colour in self.ready if card in self.hand else ():
            if view.colours[card] == colour or view.colours[card] == view.rainbow:
                options.append(codes.SET << 8 | colour)
        if self.targets(card) or not options:
            options.append(codes.USE << 8)
        option = yield codes.ACT, options
        if option >> 8 == codes.SET:
            return (yield from self._lay(card, option & 0xFF))
        if not self.targets(card):
            return [codes.USE << 8 | card]
        target = yield codes.AIM, self.targets(card)
        ability = view.abilities[card]
        if codes.NEED_COLOUR >> ability & 1:
            bits = view.colours_for(ability, target)
            verb = codes.COLOUR
            items = [each for each in range(view.rainbow + 1) if bits >> each & 1]
        elif codes.NEED_GIFT >> ability & 1:
            verb, items = codes.GIVE, list(self.hand)
            items.remove(card)
        elif ability == codes.NAME_DISCARD:
            verb, items = codes.NAME, list(view.pack.by_animal)
        else:
            return [target << 8 | card]
        return [target << 8 | card, verb << 8 | (yield verb, items)]

    def _lay(self, card: int, colour: int) -> "Flow":
        """Ask for the rest of a set. One of its cards must have the set's own colour."""
        colours = self.view.colours
        chosen = [card]
        coloured = colours[card] == colour
        for lacking in range(codes.SET_SIZE - 1, 0, -1):
            self.lacking = lacking
            fits = (colour, self.view.rainbow if coloured or lacking > 1 else colour)
            cards = [each for each in self.hand if colours[each] in fits and each not in chosen]
            card = yield codes.LAY, cards[:1] if len(cards) == lacking else cards
            chosen.append(card)
            coloured = coloured or colours[chosen[-1]] == colour
        return [codes.LAY << 8 | each for each in self.hand if each in chosen]
