"""A family's badge plays a whole evening on real CircuitPython, in an order that a seed decides."""

import os
import random

import pytest

from handful.saving.table import LEVELS
from handful.shell import loader
from handful_tools import device
from handful_tools.bench import household, installs, tours
from handful_tools.vm.recording import Recording
from support import emulated

pytestmark = pytest.mark.firmware

OUR_GAMES = device.game_names()
SEEDS = range(int(os.environ.get("HANDFUL_EVENINGS", "1")))  # for each kind of install


class Family(tours.Unhurried):
    def __init__(self, badge, chance):
        super().__init__(badge)
        self.chance = chance

    def change(self, page, rows):
        """Turn one of these rows of a page."""
        turn = self.chance.choice(["LEFT", "RIGHT"])
        self.visit(page, "DOWN " * self.chance.choice(rows) + turn)

    def browse(self, _game):
        self.tap("SELECT")
        self.visit("Wins", "RIGHT RIGHT DOWN")
        self.change("Settings", range(3))
        self.confirm("B")

    def learn(self, game):
        self.open_game(game)
        self.choose("Learn")
        self.play_to_end()
        self.leave()

    def play(self, game):
        about, chance = loader.about(game), self.chance
        others = chance.choices(["human", "human", *LEVELS], k=chance.choice(about.PLAYERS) - 1)
        name = "".join(chance.choices("abcdefgh", k=chance.randint(2, 5)))
        options = tours.options(game, short=chance.random() < 0.5)
        self.set_table(game, ["human", *others], options, [name])
        self.sit_for_a_while()

    def go_on(self, _game):
        self.choose("Continue")
        self.sit_for_a_while()

    def sit_for_a_while(self):
        for page in self.chance.sample(["Rules", "What happened", "Seats", "Settings", "Hint"], 4):
            for _ in range(self.chance.randint(0, 4)):
                if self.place != "result":
                    self.step()
            while self.place not in ("hand", "result"):
                self.step()
            if self.place == "result":
                break
            self.tap("START")
            if page == "Hint" and page in self.badge.texts():
                self.choose(page)
                continue
            if page == "Seats":  # the first seat stays a person's
                self.change(page, range(1, len(self.session.table.names)))
            else:
                self.change(page, range(3))
            self.confirm("B")
        while self.place not in ("hand", "result"):
            self.step()
        self.leave()


def evening(seed, files, compiled):
    """Each lesson, each game and an added one, a game continued, and the menus."""
    chance = random.Random(seed)
    recording = Recording(files=files, keep_pictures=True, compiled=compiled)
    family = Family(recording.badge, chance)
    added = chance.choice([game for game in device.game_names() if game not in OUR_GAMES])
    doings = [(doing, game) for game in OUR_GAMES for doing in (family.learn, family.play)]
    doings += [(family.play, added), (family.browse, ""), (family.browse, "")]
    chance.shuffle(doings)
    for doing, game in [*doings, (family.go_on, "")]:
        recording.scene = f"{game}, {doing.__name__}"
        doing(game)
    return recording


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("kind", installs.KINDS)
def test_an_evening_shows_and_saves_what_the_simulator_does_within_the_budgets(kind, seed):
    with household.installed():
        files = household.files()
        if kind == installs.SOURCE:  # this family keeps the names that have its wins
            del files[household.SETTINGS]
        recording = evening(f"{kind} {seed}", files, kind == installs.COMPILED)
        badge = emulated.switch_on(emulated.installed(kind) | files)
    emulated.assert_memory_holds(kind, emulated.follow(badge, recording))
    assert len(badge.resets) >= 8
