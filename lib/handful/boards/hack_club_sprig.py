"""The Hack Club Sprig. W, A, S and D are the pad. L is A, K is B, I is START, and J is SELECT."""

import audiobusio
import board
import keypad

from handful.boards import Board


class Handheld(Board):
    SAMPLE_RATE = 48_000  # its MAX98357A cannot follow the slow clock of a short wave

    def __init__(self) -> None:
        super().__init__()
        buttons = (board.BUTTON_K, board.BUTTON_L, board.BUTTON_I, board.BUTTON_J)
        pad = (board.BUTTON_D, board.BUTTON_S, board.BUTTON_W, board.BUTTON_A)
        self.scan(keypad.Keys(buttons + pad, value_when_pressed=False))  # as in handful.keys

    def speaker(self) -> audiobusio.I2SOut:
        output = audiobusio.I2SOut(board.AUDIO_BCLK, board.AUDIO_LRCLK, board.AUDIO_DIN)
        output.stop()  # it starts with its clock running, and the amplifier has no other switch
        return output
