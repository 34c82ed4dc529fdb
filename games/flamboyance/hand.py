"""The open hand: guided steps that gather one action, and B to back out of each.

Nothing reaches the rules until the last step, so only the first step has legal moves to go by.
A question that is asked in public is drawn here too, from the table's view.
"""

from micropython import const

from handful.game import NO_MOVE
from handful.keys import RIGHT, SELECT, B
from handful.screen import HIDE

from . import advice, codes
from .steps import Steps

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handful.screen import Screen

_UNDER_TITLE = const(11)  # which has the actions left


class Hand(Steps):
    """Decides what follows each step."""

    _refusal = ""

    def open(self, screen: "Screen") -> None:
        """Start afresh at the rules' phase, which after a resume may be in mid-action."""
        view = self.view
        self.legal = screen.legal_moves()
        self.layable = 0
        for card in self.subjects(codes.LAY):
            self.layable |= 1 << view.colours[card]
        self._helped = screen.helped
        self.card = view.card
        self.target = view.target
        self.targets = [view.target]
        self.colour = view.colours[view.picks[0]]  # of the set being laid
        self.gone = self.marked(codes.GONE)
        self.plan = []
        self.queue = []
        self._trail = []
        step = codes.ALLOW if view.phase == codes.OFFER else view.phase
        aloud = step == codes.GUESS and view.options["choices"] == "aloud"
        self._enter(codes.SAY if aloud else step)
        # A player who goes on at once has seen no table page, so show what came of the last move.
        news = screen.news
        self.draw(news.fresh < news.end and news.read(news.end - 1) and news.kind == codes.LAID)
        screen.notice_y = _UNDER_TITLE
        for number in range(max(news.fresh, news.end - 2), news.end):
            news.read(number)
            outcome = codes.EFFECTS >> news.kind & 1 and number == news.end - 1
            if step == codes.USE and (outcome or news.kind == codes.MISSED):
                self.page.say(screen.tell(), True, _UNDER_TITLE)

    def phrase(self, move: int) -> str:
        """A legal move as advice."""
        return advice.phrase(self.painter, move)

    def aim(self, screen: "Screen", move: int) -> None:
        """Put the cursor on a hinted move."""
        advice.aim(screen, move)

    def press(self, key: int) -> int:
        """Handle a key, and return a move, NO_MOVE or HIDE."""
        if key >= RIGHT:
            self.point(key)
            return NO_MOVE
        self._refusal = ""
        looking = self.step == codes.BROWSE or (self.step == codes.TABLE and key == SELECT)
        if key == B or looking:
            move = self._back()
        elif key == SELECT:
            move = self._go(codes.TABLE)
        else:
            move = self.choose()
        if self._refusal:
            self.page.say(self._refusal, True, _UNDER_TITLE)
        elif move == NO_MOVE:
            self.draw()
        return move

    def choose(self) -> int:
        """Take the item at the cursor, and return the first move of a finished plan, or NO_MOVE."""
        view = self.view
        step = self.step
        if step == codes.TABLE:
            return HIDE if view.seat < 0 else self._go(codes.BROWSE) if view.size else NO_MOVE
        if self.at < 0:
            return NO_MOVE
        item = self.items[self.at]
        if step == codes.USE:
            return self._choose_card(item)
        if step == codes.SET or (step == codes.ACT and item == codes.LAY):
            if step == codes.SET:
                self.colour = item
            cards = self._offer(codes.LAY)
            return self._finish(codes.LAY, cards) if len(cards) == 3 else self._go(codes.LAY)
        if step == codes.ACT and item == codes.SET:
            return self._go(item)
        if step == codes.ACT and codes.AIMED >> view.abilities[self.card] & 1:
            return self._go(codes.AIM) if len(self.targets) > 1 else self._use(self.targets[0])
        if step == codes.ACT or step == codes.AIM:
            return self._use(item)
        if step == codes.ALLOW:
            return self._answer(item)
        if step == codes.SAY:
            return self._go(codes.JUDGE)
        if step == codes.JUDGE:
            return self._finish(codes.GUESS, [item])
        if step == codes.DONE:
            return self._finish(step, [0])
        if step == codes.DISCARD and view.abilities[item] == codes.STUCK:
            self._refusal = "A stuck card cannot be discarded"
        elif item in self.chosen:
            self.chosen.remove(item)
        elif len(self.chosen) + 1 < self.wanted:
            self.chosen.append(item)
            while step != codes.DISCARD and self.items[self.at] in self.chosen:
                self.at = (self.at + 1) % len(self.items)
        else:
            chosen = self.chosen + [item]
            in_order = [each for each in self.items if each in chosen]
            return self._finish(step, in_order if step == codes.LAY else chosen)
        return NO_MOVE

    def _choose_card(self, card: int) -> int:
        view = self.view
        self.card = card
        self.colour = view.colours[card]
        if not card:
            if view.size > codes.HAND_LIMIT:
                return self._go(codes.DISCARD, codes.END << 8)
            return self._finish(codes.END, [0])
        self.targets = [seat for seat in range(view.players) if seat << 8 | card in self.legal]
        if view.abilities[card] == codes.SKIP_NEXT:
            self.targets = [(view.seat + view.step) % view.players]
        verbs = self._offer(codes.ACT)
        if view.ranks[card] and verbs:
            return self._go(codes.SET if verbs == [codes.SET] else codes.ACT)
        self._refusal = view.useless(card) if view.ranks[card] else "That card has left your hand"
        return NO_MOVE

    def _use(self, target: int) -> int:
        ability = self.view.abilities[self.card]
        move = target << 8 | self.card
        self.target = target
        if codes.NEED_COLOUR >> ability & 1:
            colours = self._offer(codes.COLOUR)
            if len(colours) == 1:
                return self._finish(codes.COLOUR, colours, move)
            return self._go(codes.COLOUR, move)
        if codes.NEED_GIFT >> ability & 1:
            return self._go(codes.GIVE, move)
        if ability == codes.NAME_DISCARD:
            return self._go(codes.NAME, move)
        return self._finish(target, [self.card])

    def _answer(self, verb: int) -> int:
        if verb == codes.ALLOW:
            quizzed = self.view.phase == codes.OFFER and self._offer(codes.OFFER)
            return self._go(codes.OFFER) if quizzed else self._finish(verb, [0])
        if self.view.seat < 0:
            return HIDE  # the hand is behind the curtain
        cards = self._offer(verb)
        if not cards:
            self._refusal = "You hold no card that avoids it"
            return NO_MOVE
        return self._go(verb) if len(cards) > 1 else self._finish(verb, cards)
