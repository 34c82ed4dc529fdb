"""The speaker, on a board that drives it by pulse width."""

from . import audioio as _audioio


class PWMAudioOut(_audioio.AudioOut):
    pass
