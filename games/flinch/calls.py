"""What the table has seen that could be called a flinch, and who may still call it."""

from micropython import const

from . import codes

# The block, among the bytes of the rules.
_WAITED = const(456)
_WAITED_END = const(464)
_ACCUSED = const(470)
_SHOWN = const(471)
_CALLERS = const(472)


class Calls:
    """All of this is public.

    A hand is never topped up and a 1 is never parked, so a 1 played from the hand was held
    through every move since the draw. The hidden mistake needs no secret record.
    """

    def __init__(self, block: bytearray) -> None:
        self._block = block
        # For each seat, its moves that a 1 in its hand should have come before.
        self.waited = memoryview(block)[_WAITED:_WAITED_END]

    def accused(self) -> int:
        """Whoever last played, parked or passed."""
        return self._block[_ACCUSED]

    def shown(self) -> int:
        """Their mistakes that can be called, as bits."""
        return self._block[_SHOWN]

    def callers(self) -> int:
        """A bit for each seat that may call."""
        return self._block[_CALLERS]

    def invite(self, callers: int) -> None:
        """Let these seats call, and no others."""
        self._block[_CALLERS] = callers

    def watch(self, seat: int, move: int, flinch_card_fits: bool) -> None:
        """Note what a move shows the table."""
        block = self._block
        if seat != block[_ACCUSED]:
            block[_ACCUSED] = seat
            block[_SHOWN] = 0
        if move == codes.PLAY_FLINCH:
            return
        if flinch_card_fits:
            block[_SHOWN] |= codes.SKIPPED_FLINCH
        if move != codes.PLAY_HAND + 1:
            self.waited[seat] = min(self.waited[seat] + 1, 0xFF)
        elif self.waited[seat]:
            block[_SHOWN] |= codes.HELD_ONE
            self.waited[seat] = 0

    def answer(self, caller: int) -> None:
        """A right call settles the matter. After a wrong one, the others may still try."""
        block = self._block
        block[_CALLERS] = 0 if block[_SHOWN] else block[_CALLERS] - (1 << caller)
        block[_SHOWN] = 0
