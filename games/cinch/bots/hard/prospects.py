"""What a round's result is worth to a bot: roughly, its chance of then winning the game."""

from micropython import const

from ...scoring import score_after
from ...state import CinchView

_SURE = const(1000)  # a game won; minus this is one lost
_CURVED = const(800)  # the most that each of a lead's two parts is worth
_STRAIGHT = const(190)
_SLOPE = const(4)
_NEAREST_REACH = const(14)
_FAR = const(30)  # with more than this to go, only a round's own gains count


class Prospects:
    """Judges results from the viewer's side."""

    def __init__(self, view: CinchView) -> None:
        self.view = view
        self.target: int = view.options["target"]
        self.scores = [0] * view.sides

    def reach(self, top: int) -> int:
        """The lead that settles a game, when this is the best score."""
        return _NEAREST_REACH + max(0, min(_FAR, self.target - top))

    def point(self) -> int:
        """About what one more point of lead is worth, as the scores stand."""
        view: CinchView = self.view
        us = view.seat % view.sides
        lead = view.scores[us] - max(view.scores[side] for side in range(view.sides) if side != us)
        top = max(view.scores)
        reach = self.reach(top)
        if self.target - top > _FAR:
            lead = 0
        return 2 * _CURVED * max(1, reach - abs(lead)) // (reach * reach) + _SLOPE

    def after(self, bidding: int, bid: int, took: list[int]) -> int:
        """The worth of each side taking these points, when one of them has bid."""
        view = self.view
        scores = self.scores
        sides = view.sides
        for side in range(sides):
            scores[side] = view.scores[side] + took[side]
        scores[bidding] = score_after(view.scores[bidding], bid, took[bidding], view.options)
        us = view.seat % sides
        top = max(scores)
        if scores[bidding] >= self.target:
            return _SURE if bidding == us else -_SURE
        if top >= self.target and scores.count(top) == 1:
            return _SURE if scores[us] == top else -_SURE
        reach = self.reach(top)
        if self.target - max(view.scores) > _FAR:
            for side in range(sides):
                scores[side] -= view.scores[side]
        total = 0
        worst = _SURE
        for side in range(sides):
            if side != us:
                # The rest of the game is taken to shift a lead by a triangular distribution.
                # The straight part keeps a bot trying when it is far ahead or behind.
                lead = scores[us] - scores[side]
                near = max(-reach, min(reach, lead))
                worth = _CURVED * near * (2 * reach - abs(near)) // (reach * reach)
                worth += max(-_STRAIGHT, min(_STRAIGHT, _SLOPE * lead))
                total += worth
                worst = min(worst, worth)
        return (total // (sides - 1) + worst) // 2
