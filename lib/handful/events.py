"""What happened in a game: a fixed ring of small events, each marked with who may see it."""

from micropython import const

EVERYONE = const(0xFF)

_KEPT = const(128)
_AUDIENCE = const(0)
_KIND = const(1)
_SEAT = const(2)
_A = const(3)
_B = const(4)
_C = const(5)
_SIZE = const(6)


class Events:
    """The latest 128 events. Rules write them; screens read them through News."""

    def __init__(self) -> None:
        self.ring = bytearray(_KEPT * _SIZE)
        self.count = 0  # events since the deal, which is also the next one's number

    def add(
        self, kind: int, seat: int, a: int = 0, b: int = 0, c: int = 0, to: int = EVERYONE
    ) -> None:
        """Report an event, with up to three bytes of detail.

        `to` has a bit for each seat that may see it. The others can count the events that they
        are not shown, so how many there are must not depend on hidden cards.
        """
        ring = self.ring
        at = self.count % _KEPT * _SIZE
        ring[at + _AUDIENCE] = to
        ring[at + _KIND] = kind
        ring[at + _SEAT] = seat
        ring[at + _A] = a
        ring[at + _B] = b
        ring[at + _C] = c
        self.count += 1


class News:
    """The events as one seat, or the whole table, may see them.

    Numbers `oldest` to `end - 1` can be read. Those from `fresh` on are new to this reader.
    """

    def __init__(self, events: Events) -> None:
        self.events = events
        self.reader = EVERYONE
        self.oldest = self.fresh = self.end = 0
        self.kind = self.seat = self.a = self.b = self.c = 0
        self.private = False

    def read_as(self, seat: int, fresh: int) -> None:
        """Read as this seat, or with NOBODY as the table, up to the latest event."""
        self.reader = EVERYONE if seat < 0 else 1 << seat
        self.end = self.events.count
        self.oldest = max(0, self.end - _KEPT)
        self.fresh = max(fresh, self.oldest)

    def read(self, number: int) -> bool:
        """Load an event into kind, seat, a, b and c. False if it is not for this reader."""
        ring = self.events.ring
        at = number % _KEPT * _SIZE
        audience = ring[at + _AUDIENCE]
        if audience & self.reader != self.reader:
            return False
        self.private = audience != EVERYONE
        self.kind = ring[at + _KIND]
        self.seat = ring[at + _SEAT]
        self.a = ring[at + _A]
        self.b = ring[at + _B]
        self.c = ring[at + _C]
        return True
