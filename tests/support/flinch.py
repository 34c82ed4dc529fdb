"""Flinch tables made to order, and played in the notation of records."""

from collections import Counter

from games.flinch import about, notation, rules
from games.flinch.desktop import inspection
from handful.options import resolve
from handful.play.roster import Roster
from handful_tools.records.autoplay import new_game
from handful_tools.suites.positions import legal


class Flinch:
    """A game dealt from a stacked deck. Seats count from 1, and piles have their top first."""

    def __init__(self, flinch, hands, stock=(), **options):
        """After `stock` come the deck's other cards, highest first."""
        options.setdefault("pile", len(flinch[0]))
        stacked = [card for cards in (*flinch, *hands, stock) for card in cards]
        self.shuffled = []

        def shuffle(cards):
            self.shuffled.append(sorted(cards))
            if len(self.shuffled) > 1:
                return cards
            return bytes(stacked + sorted((Counter(cards) - Counter(stacked)).elements())[::-1])

        self.game = new_game("flinch", len(flinch), options, shuffle)
        self.game.start(0)

    @classmethod
    def midgame(cls, flinch, hands, middle=(), reserves=(), stock=(), **options):
        """Seat 1's turn with just these cards in the game. `reserves` runs by seat."""
        runs = [card for top in middle for card in range(1, top + 1)]
        parked = [card for row in reserves for pile in row for card in pile]
        deck = [card for cards in (*flinch, *hands, parked, runs, stock) for card in cards]

        class Rules(rules.Rules):
            DECK = property(lambda game: bytes(deck), lambda game, usual: None)

            def shuffle(game, start, stop):
                self.shuffled.append(sorted(game.block[start:stop]))
                super().shuffle(start, stop)

        self = cls.__new__(cls)
        self.shuffled = [sorted(deck)]
        game = self.game = Rules(len(flinch), resolve(about, len(flinch), options))
        game.stock.gather()
        places = [*zip(game.flinch, flinch), *zip(game.hands, hands)]
        places += [place for rows in zip(game.reserves, reserves) for place in zip(*rows)]
        for pile, cards in [*places, (game.runs, runs)]:
            game.stock.deal(pile, len(cards), under=True)
        for top in middle:
            game.middle[top] += 1
        return self

    def refusal(self, text):
        """Try a move such as "1 play H7", and return why not, or ""."""
        seat, move = text.lower().split(maxsplit=1)
        return self.game.apply(int(seat) - 1, notation.read_move(move))

    def play(self, moves):
        """Make moves, with commas between them."""
        for move in moves.split(","):
            assert self.refusal(move) == "", move
        return self

    def legal(self, seat):
        return set(map(notation.write_move, legal(self.game, seat - 1)))

    def bot(self, level, seat=1, seed=0):
        return Roster("flinch", self.game).brief(level, seat - 1, seed, 0)

    def turn_of(self, level, seed=0):
        """Let a bot play out the present turn, and return its moves."""
        seat, made = self.to_move, []
        while self.to_move == seat:
            bot = self.bot(level, seat, seed + len(made))
            assert sum(1 for _ in bot.think()) <= bot.SLICES
            made.append(notation.write_move(bot.move))
            self.play(f"{seat} {made[-1]}")
        return made

    @property
    def to_move(self):
        return self.game.to_move() + 1 or None

    @property
    def winners(self):
        return [seat + 1 for seat in range(self.game.players) if self.game.winners() >> seat & 1]

    def __getitem__(self, key):
        """A part of the state that `handful replay` prints."""
        return inspection.state(self.game)[key]
