"""The steps of an open hand: what each offers, and the way back through them."""

from micropython import const

from handful.game import NO_MOVE
from handful.screen import HIDE

from . import codes, quiz
from .hand_drawing import HandPainter

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Sequence


_UNDECIDED = const(-1)


class Steps(HandPainter):
    """A step offers `items`, and is named after the verb that choosing one adds to the plan."""

    plan: list[int]
    queue: list[int]  # the rest of a finished plan, for `follow_up`
    _trail: list[tuple[int, int, int, list[int]]]  # the steps that B leads back to
    _helped: bool

    def _enter(self, step: int) -> None:
        view = self.view
        self.step = step
        self.chosen = []
        self.wanted = 1
        self.items = items = self._offer(step)
        if step == codes.LAY:
            self.wanted = 3 - (view.picks[0] > 0) - (view.picks[1] > 0)
            self.chosen = [] if view.picks[0] else [self.card]
        elif step == codes.DISCARD:
            self.wanted = view.size - codes.HAND_LIMIT
        elif step == codes.PUT:
            self.wanted = max(1, len(items) - 1)
        self.at = 0
        if step == codes.ALLOW or step == codes.JUDGE:
            self.at = _UNDECIDED
        elif step == codes.LAY and items[0] == self.card:
            self.at = 1
        elif step == codes.USE and self.layable:
            self.at = items.index(self.subjects(codes.LAY)[0])

    def _offer(self, step: int) -> "Sequence[int]":
        view = self.view
        card = self.card
        hand = list(view.hand[: view.size])
        if step == codes.USE or step == codes.BROWSE:
            return hand + [0] * (step == codes.USE) + self.gone or [0]
        if step == codes.ACT:
            verbs = [codes.LAY] * (self.layable >> view.colours[card] & 1)
            if view.colours[card] == view.rainbow and self.layable:
                verbs = [codes.SET]
            usable = self.targets or codes.USE << 8 | card in self.legal
            return verbs + [codes.USE] if usable else verbs
        if step == codes.AIM:
            return self.targets
        if step == codes.COLOUR or step == codes.SET:
            colours = self.layable
            if step == codes.COLOUR:
                colours = view.colours_for(view.abilities[card], self.target)
            return [colour for colour in range(view.rainbow + 1) if colours >> colour & 1]
        if step == codes.LAY:
            last = view.picks[1] or view.picks[0]
            rest = hand[hand.index(last) + 1 :] if last else hand
            return [each for each in rest if view.colours[each] in (self.colour, view.rainbow)]
        if step == codes.ALLOW:
            return [codes.AVOID, codes.ALLOW]
        if step == codes.AVOID or step == codes.OFFER or step == codes.PUT:
            return self.subjects(step)
        if step == codes.DONE:
            return self.marked(codes.SHOWN)
        if step == codes.SAY:
            return [0]
        if codes.QUIZ_STEPS >> step & 1:
            return quiz.offer(view, step, self._helped)
        return [each for each in hand if each != card]  # to give or to discard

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

    def _back(self) -> int:
        if self.chosen:
            self.chosen.pop()
            if self.chosen or self.step != codes.LAY:
                return NO_MOVE
        if not self._trail:
            return HIDE
        step, at, planned, chosen = self._trail.pop()
        del self.plan[planned:]
        self._enter(step)
        self.at = at
        self.chosen = chosen
        return NO_MOVE
