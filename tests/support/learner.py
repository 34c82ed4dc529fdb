"""A newcomer who does what the display says, and finds a task's buttons as the robot does."""

import re

from handful_tools.robot import Robot
from handful_tools.sim import Badge

WORD_MS = 400  # 150 words a minute
PRESS_MS = 1000
LOOK_MS = 3000  # at a page that waits with no card


class Learner:
    """`stray` is a list of buttons to press before starting on each task."""

    def __init__(self, game, stray=(), **options):
        self.badge = Badge(**options)
        self.robot = Robot(self.badge)
        self.robot.open_game(game)
        self.robot.choose("Learn")
        self.stray = stray
        self.cards = []  # each one's text, and the frame that it came up in
        self.reading_ms = 0  # what a person would take beyond the badge's own clock

    def card(self):
        layers = self.badge.frame.layers
        notice = layers[len(layers) - len(self.badge.console.page._notice) :]
        return " ".join(layer.text.strip() for layer in notice if layer.text)

    def hint(self):
        return self.badge.texts()[-1]

    def step(self):
        badge = self.badge
        card, start = self.card(), len(badge.timeline)
        if card and card not in [text for text, _ in self.cards[-1:]]:
            self.cards.append((card, badge.frame))
            self.reading_ms += WORD_MS * len(card.split())
        if self.hint().startswith("Hold A to"):
            self.reading_ms += 0 if card else LOOK_MS
            badge.long_press()
        elif self.robot.place == "hand":
            assert card, f"no task is set at {badge.texts()}"
            for key in self.stray:
                badge.press(key)
            self.robot.step()
            assert not self.card().startswith("For now"), f"{card!r} leads to {badge.texts()}"
        elif self.hint().startswith("B ") and re.search(r"[Pp]ress B", card):
            badge.press("B")
        self.reading_ms += PRESS_MS * (len(badge.timeline) - start) // 2

    def read_until(self, words):
        for _ in range(1000):
            self.badge.wait(200)
            if words in self.card() or words in self.hint():
                return
            self.step()
        raise AssertionError(f"nothing says what to do at {self.badge.texts()}")
