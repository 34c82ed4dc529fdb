"""Sounds held in memory."""

if __debug__:
    from . import checks

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class RawSample:
    def __init__(self, buffer: "Any", *, channel_count: int = 1, sample_rate: int = 8000) -> None:
        if __debug__:
            memoryview(buffer)
            checks.integer(channel_count, "channel_count", 1, 1)
            if getattr(buffer, "typecode", "B") not in "hHbB":
                raise ValueError(
                    "buffer must be a bytearray or array of type 'h', 'H', 'b', or 'B'"
                )
        self._buffer = buffer
        self.sample_rate = sample_rate
