"""The open hand: guided steps that gather one action, and B to back out of each.

A step offers `items`, and is named after the verb of the move that choosing one adds to the plan.
Nothing reaches the rules until the last step.
"""

from micropython import const

from games.flamboyance import phrases, terms
from games.flamboyance.deck import ABILITIES
from games.flamboyance.pages import ACT, AIM, BROWSE, QUIZ, TABLE, Pages
from handful.game import NO_MOVE
from handful.keys import DOWN, RIGHT, SELECT, B
from handful.screen import HIDE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Sequence

    from games.flamboyance.felt import Felt

_UNDECIDED = const(-1)


class Hand(Pages):
    """Decides what each step offers and what follows it; Pages draws them."""

    def __init__(self, felt: "Felt") -> None:
        super().__init__(felt)
        self.plan: list[int] = []
        self.queue: list[int] = []  # the rest of a finished plan, for `follow_up`
        self._trail: list[tuple[int, int, int, list[int]]] = []  # the steps that B leads back to
        self._helped = False
        self._refusal = ""

    def open(self, helped: bool) -> None:
        """Start afresh at the rules' phase, which after a resume may be in mid-action."""
        view = self.view
        self._helped = helped
        self.card = view.card
        self.target = view.target
        self.question = view.question
        self.gone = self.marked(terms.GONE)
        self.plan = []
        self._trail = []
        self._enter(terms.ALLOW if view.phase == terms.OFFER else view.phase)
        self.draw()

    def close(self, module: str = "") -> "Any":
        """Give back the memory of the last page, and `borrow` for the next."""
        self._face = []
        self._cursor = None
        self.items = []
        return self.borrow(module)

    def press(self, key: int) -> int:
        """Handle a key, and return a move, NO_MOVE or HIDE."""
        if key >= RIGHT:
            self.point(key, 1 if key == RIGHT or key == DOWN else -1)
            return NO_MOVE
        self._refusal = ""
        looking = self.step == BROWSE or (self.step == TABLE and key == SELECT)
        if key == B or looking:
            move = self._back()
        elif key == SELECT:
            move = self._go(TABLE)
        else:
            move = self._choose() if self.at != _UNDECIDED else NO_MOVE
        if self._refusal:
            self.page.say(self._refusal, True)
        elif move == NO_MOVE:
            self.draw()
        return move

    def _back(self) -> int:
        if self.chosen:
            self.chosen.pop()
            if self.chosen or self.step != terms.LAY:
                return NO_MOVE
        if not self._trail:
            return HIDE
        step, at, planned, chosen = self._trail.pop()
        del self.plan[planned:]
        self._enter(step)
        self.at = at
        self.chosen = chosen
        return NO_MOVE

    # What each step offers.

    def _enter(self, step: int) -> None:
        view = self.view
        self.step = step
        self.chosen = []
        self.wanted = 1
        self.items = items = self._offer(step)
        if step == terms.LAY:
            self.wanted = 3 - (view.picks[0] > 0) - (view.picks[1] > 0)
            self.chosen = [] if view.picks[0] else [self.card]
        elif step == terms.DISCARD:
            self.wanted = view.size - terms.HAND_LIMIT
        elif step == terms.PUT:
            self.wanted = max(1, len(items) - 1)
        self.at = (
            _UNDECIDED if step == terms.ALLOW else int(step == terms.LAY and items[0] == self.card)
        )
        for at in range(view.size - 1 if step == terms.USE else -1, -1, -1):
            if view.layable(view.colours[items[at]]):
                self.at = at

    def _offer(self, step: int) -> "Sequence[int]":
        view = self.view
        card = self.card
        hand = list(view.hand[: view.size])
        if step == terms.USE or step == BROWSE:
            return hand + [0] * (step == terms.USE) + self.gone or [0]
        if step == ACT:
            lay = [terms.LAY] * view.layable(view.colours[card])
            return lay + [terms.USE] * (not view.useless(card))
        if step == AIM:
            return self.targets
        if step == terms.COLOUR:
            colours = view.colours_for(ABILITIES[card], self.target)
            return [colour for colour in range(terms.RAINBOW + 1) if colours >> colour & 1]
        if step == terms.LAY:
            last = view.picks[1] or view.picks[0]
            colours_wanted = (view.colours[view.picks[0] or card], terms.RAINBOW)
            rest = hand[hand.index(last) + 1 :] if last else hand
            return [each for each in rest if view.colours[each] in colours_wanted]
        if step == terms.ALLOW:
            return [terms.AVOID, terms.ALLOW]
        if step == terms.AVOID:
            return self.held(terms.AVOIDER)
        if step == terms.PUT:
            return [each for each in view.coming[view.placed :] if each]
        if step == terms.DONE:
            return self.marked(terms.SHOWN)
        if step == terms.NAME or step == terms.GUESS:
            offered: bytes = self.borrow(QUIZ).offer(view, step, card, self.question, self._helped)
            return offered
        if step == terms.GIVE:
            return [each for each in hand if each != card]
        return self.held(terms.STUCK if step == terms.DISCARD else terms.JOKER, False)

    # What follows each step.

    def _go(self, step: int, move: int = NO_MOVE) -> int:
        """Add a move to the plan and go on to a step."""
        self._trail.append((self.step, self.at, len(self.plan), self.chosen))
        if move != NO_MOVE:
            self.plan.append(move)
        self._enter(step)
        return NO_MOVE

    def _finish(self, verb: int, subjects: "Sequence[int]", before: int = NO_MOVE) -> int:
        self.queue = self.plan + [before] * (before != NO_MOVE)
        self.queue += [verb << 8 | subject for subject in subjects]
        return self.queue.pop(0)

    def _choose(self) -> int:
        view = self.view
        step = self.step
        if step == TABLE:
            return self._go(BROWSE) if view.size else NO_MOVE
        item = self.items[self.at]
        if step == terms.USE:
            return self._choose_card(item)
        if step == ACT and item == terms.LAY:
            cards = self._offer(terms.LAY)
            return self._finish(terms.LAY, cards) if len(cards) == 3 else self._go(terms.LAY)
        if step == ACT and terms.AIMED >> ABILITIES[self.card] & 1:
            return self._go(AIM) if len(self.targets) > 1 else self._use(self.targets[0])
        if step == ACT or step == AIM:
            return self._use(item)
        if step == terms.ALLOW:
            return self._answer(item)
        if step == terms.NAME:
            self.question = item
            return self._go(terms.GUESS, terms.NAME << 8 | item)
        if step == terms.DONE:
            return self._finish(step, [0])
        if item in self.chosen:
            self.chosen.remove(item)
        elif len(self.chosen) + 1 < self.wanted:
            self.chosen.append(item)
            while step != terms.DISCARD and self.items[self.at] in self.chosen:
                self.at = (self.at + 1) % len(self.items)
        else:
            chosen = self.chosen + [item]
            in_order = [each for each in self.items if each in chosen]
            return self._finish(step, in_order if step == terms.LAY else chosen)
        return NO_MOVE

    def _choose_card(self, card: int) -> int:
        view = self.view
        self.card = card
        if not card:
            if view.size > terms.HAND_LIMIT:
                return self._go(terms.DISCARD, terms.END << 8)
            return self._finish(terms.END, [0])
        ability = ABILITIES[card]
        self.targets = [(view.seat + view.step) % view.players] * (ability == terms.SKIP_NEXT)
        for seat in range(view.players if terms.AIMED >> ability & 1 else 0):
            if view.reaches(ability, seat):
                self.targets.append(seat)
        if view.ranks[card] and self._offer(ACT):
            return self._go(ACT)
        gone = not view.ranks[card]
        self._refusal = self.felt.say(phrases.CARD_IS_GONE) if gone else view.useless(card)
        return NO_MOVE

    def _use(self, target: int) -> int:
        ability = ABILITIES[self.card]
        move = target << 8 | self.card
        self.target = target
        if terms.NEED_COLOUR >> ability & 1:
            colours = self._offer(terms.COLOUR)
            if len(colours) == 1:
                return self._finish(terms.COLOUR, colours, move)
            return self._go(terms.COLOUR, move)
        if terms.NEED_GIFT >> ability & 1:
            return self._go(terms.GIVE, move)
        if ability == terms.NAME_DISCARD:
            return self._go(terms.NAME, move)
        return self._finish(target, [self.card])

    def _answer(self, verb: int) -> int:
        if verb == terms.ALLOW:
            quizzed = self.view.phase == terms.OFFER and self._offer(terms.OFFER)
            return self._go(terms.OFFER) if quizzed else self._finish(verb, [0])
        cards = self._offer(verb)
        if not cards:
            self._refusal = self.felt.say(phrases.CANNOT_AVOID)
            return NO_MOVE
        return self._go(verb) if len(cards) > 1 else self._finish(verb, cards)
