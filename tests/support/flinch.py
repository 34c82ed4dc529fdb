"""Flinch tables made to order, and played in the notation of records."""

from collections import Counter

from games.flinch import notation
from games.flinch.desktop import inspection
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
        self = cls([[1]] * len(flinch), [[2, 3, 4, 5, 5]] * 2, **options)
        game = self.game
        game.clear()
        piles = dict(enumerate(flinch))
        for seat, own in enumerate(reserves):
            piles |= {game.reserve(seat, at): cards for at, cards in enumerate(own)}
        for pile, cards in piles.items():
            for card in cards:
                game.put(pile, card, under=True)
        for card in reversed(stock):
            game.restock(card, card)
        for hand, cards in zip(game.hands, hands):
            hand[:] = bytes(cards).ljust(len(hand), b"\0")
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
