"""Using a card: its holder's choices, then each target's answer, then the effect."""

from micropython import const

from . import codes
from .cards import SAFE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .rules import Rules
    from .view import FlamboyanceView

# The block, among the bytes of the turn.
_GUESSES = const(6)  # in this game, modulo 256
_CARD = const(12)  # this and all after it last one action
_TARGET = const(13)  # the seat aimed at, being asked or being quizzed
_COLOUR = const(14)
_UNASKED = const(15)  # a bit for each seat that may still avoid it
_HIT = const(16)  # a bit for each seat aimed at that has not
_PLACED = const(17)  # cards put back on the deck
_PICKS = const(18)  # two bytes: a set's first cards, or the card to give
_OFFERS = const(20)  # for each seat, the card that it named for a quiz
_ABILITY = const(25)
_END = const(26)

# Phases that wait for nobody, beyond those that wait for a verb.
ASKING = const(18)
TAKING_EFFECT = const(19)
OVER = const(20)

_REARRANGED = const(6)


class Action:
    """The action under way. Each of its steps returns the phase that follows."""

    def __init__(self, game: "Rules") -> None:
        self._game = game
        self._block = game.block
        self.picks = memoryview(game.block)[_PICKS:_OFFERS]
        self.offers = memoryview(game.block)[_OFFERS:_ABILITY]

    def target(self) -> int:
        """The seat that is being asked."""
        return self._block[_TARGET]

    def take(self, seat: int, verb: int, subject: int) -> int:
        """Make a move that uses a card, or that carries its use on."""
        if codes.USES >> verb & 1:
            return self._use(seat, subject, verb)
        if verb == codes.COLOUR or verb == codes.GIVE:
            self._block[_COLOUR if verb == codes.COLOUR else _PICKS] = subject
            return self._launch()
        if codes.REPLIES >> verb & 1:
            return self._reply(seat, verb, subject)
        if verb == codes.PUT:
            return self._put(seat, subject)
        if verb == codes.NAME:
            self.offers[seat] = subject
            return self._next_question(seat)
        return self._guess(seat, subject) if verb == codes.GUESS else OVER

    def clear(self) -> None:
        """Discard the card that was used, and be ready for another action."""
        block = self._block
        if block[_CARD]:
            self._game.cards.move(block[_CARD], codes.IN_DISCARD)
        for at in range(_CARD, _END):
            block[at] = 0

    def show(self, view: "FlamboyanceView") -> None:
        """Fill in the action of a view that has its seat, turn and phase."""
        block = self._block
        view.guesses = block[_GUESSES]
        view.card = block[_CARD]
        view.target = block[_TARGET]
        view.colour = block[_COLOUR]
        asked = self.offers[view.target] if view.phase == codes.GUESS else 0
        view.question = view.pack.animals[asked]
        view.placed = block[_PLACED]
        laying = view.seat == view.turn and view.phase == codes.LAY
        view.picks[0] = block[_PICKS] if laying else 0
        view.picks[1] = block[_PICKS + 1] if laying else 0

    # Choices and answers.

    def _use(self, seat: int, card: int, target: int) -> int:
        game = self._game
        block = self._block
        block[_CARD] = card
        block[_ABILITY] = ability = game.pack.abilities[card]
        game.cards.move(card, codes.ASIDE)
        if ability == codes.SKIP_NEXT:
            target = game.after(seat)
        game.events.add(codes.USED, seat, target, 0, card)
        block[_TARGET] = seat if target == codes.USE else target
        if codes.NEED_COLOUR >> ability & 1:
            return codes.COLOUR
        if codes.NEED_GIFT >> ability & 1:
            return codes.GIVE
        if ability == codes.NAME_DISCARD:
            return codes.NAME
        if ability == codes.REARRANGE:
            return self._show_deck(seat)
        return self._joker(seat) if ability == codes.JOKER else self._launch()

    def _launch(self) -> int:
        block = self._block
        ability = block[_ABILITY]
        everyone = ability == codes.COMBINE or codes.QUIZZES >> ability & 1
        hit = (1 << self._game.players) - 1 if everyone else 1 << block[_TARGET]
        block[_HIT] = block[_UNASKED] = hit
        return ASKING

    def ask_next(self, seat: int) -> int:
        """Find the next target who has to answer the seat on turn."""
        game = self._game
        block = self._block
        quiz = codes.QUIZZES >> block[_ABILITY] & 1
        asking = game.options["ask_to_avoid"]
        for steps in range(1, game.players):
            target = game.after(seat, steps)
            if block[_UNASKED] >> target & 1 and game.cards.sizes[target]:
                block[_UNASKED] -= 1 << target
                block[_TARGET] = target
                avoider = 0 if asking else game.cards.find(target, codes.AVOIDER)
                if avoider:
                    self._reply(target, codes.AVOID, avoider)
                elif asking or quiz:
                    return codes.OFFER if quiz else codes.ALLOW
        if quiz:
            return self._next_question(seat)
        return TAKING_EFFECT if block[_HIT] else OVER

    def _reply(self, seat: int, verb: int, card: int) -> int:
        game = self._game
        if verb == codes.AVOID:
            self._block[_HIT] -= 1 << seat
            game.cards.move(card, codes.IN_DISCARD)
            game.events.add(codes.AVOIDER, seat, 0, 0, card)
        elif verb == codes.OFFER:
            self.offers[seat] = card
            by_group = self._block[_ABILITY] == codes.NAME_ANIMAL
            names = game.pack.groups if by_group else game.pack.animals
            game.cards.name_aloud(card, names)
            game.events.add(codes.HINTED if by_group else codes.NAMED, seat, 0, names[card])
        return ASKING

    # Effects.

    def take_effect(self, seat: int) -> int:
        """Do what the card of the seat on turn says, to those who have not avoided it."""
        game = self._game
        block = self._block
        cards = game.cards
        ability = block[_ABILITY]
        target = block[_TARGET]
        colour = block[_COLOUR]
        moved = 0
        if ability == codes.PROTECT:
            cards.toggle(seat, colour, SAFE)
        elif codes.RAIDS >> ability & 1:
            cards.move_set(target, colour, seat if ability == codes.STEAL_SET else codes.IN_DECK)
        elif ability == codes.ASK_COLOUR:
            card = cards.next_in(target)
            while card:
                if game.pack.colours[card] == colour:
                    cards.move(card, seat, 0)
                    moved += 1
                card = cards.next_in(target, card)
        elif (codes.TAKE_BLIND | codes.NEED_GIFT) >> ability & 1:
            if codes.TAKE_BLIND >> ability & 1:
                cards.shuffle_hands(1 << target)
                cards.slip(cards.pile[cards.discards()], seat)
            if codes.NEED_GIFT >> ability & 1:
                cards.slip(self.picks[0], target)
        elif ability == codes.PEEK:
            cards.move_all(target, target, 1 << seat)
        elif ability == codes.SWAP_HANDS:
            cards.move_all(seat, codes.UNKNOWN, 0)
            cards.move_all(target, seat, 0)
            cards.move_all(codes.UNKNOWN, target, 0)
        elif codes.SKIPS >> ability & 1:
            game.misses[target] = min(game.misses[target] + 1, 0xFF)
        elif ability == codes.COMBINE:
            self._combine(seat, block[_HIT])
        elif ability == codes.DRAW_TWO:
            moved = cards.draw(seat, 2)
        elif game.players > 2:
            game.reverse()
        game.events.add(ability, seat, target, colour, moved)
        if ability == codes.STEAL_SET:
            game.claim_win(seat, colour)
        return codes.DONE if ability == codes.PEEK else OVER

    def _combine(self, seat: int, seats: int) -> None:
        game = self._game
        cards = game.cards
        for dealt in range(cards.shuffle_hands(seats)):
            card = cards.pile[cards.discards() + dealt]
            cards.knowers[card] = 0
            cards.move(card, seat, 0)
            seat = game.after(seat)
            while not seats >> seat & 1:
                seat = game.after(seat)

    def _joker(self, seat: int) -> int:
        game = self._game
        cards = game.cards
        cards.move(self._block[_CARD], codes.IN_DISCARD)
        self._block[_CARD] = drawn = 0
        if game.options["jokers"] == "draw_to_seven":
            drawn = cards.draw(seat, codes.HAND_LIMIT - cards.sizes[seat])
        elif game.options["jokers"] == "two_more_actions":
            game.renew_actions()
        game.events.add(codes.JOKER, seat, seat, 0, drawn)
        return OVER

    # Rearranging.

    def _show_deck(self, seat: int) -> int:
        cards = self._game.cards
        cards.refill(seat)
        for depth in range(min(_REARRANGED, cards.deck())):
            cards.knowers[cards.pile[depth - cards.deck()]] = 1 << seat
        return codes.PUT

    def _put(self, seat: int, card: int) -> int:
        game = self._game
        block = self._block
        game.cards.put(card, block[_PLACED])
        block[_PLACED] += 1
        if block[_PLACED] + 1 < min(_REARRANGED, game.cards.deck()):
            return codes.PUT
        game.events.add(codes.REARRANGE, seat)
        return OVER

    # Quizzes. The hawks' user answers a question of their own choosing.

    def _next_question(self, seat: int) -> int:
        for steps in range(self._game.players):
            target = self._game.after(seat, steps)
            if self.offers[target]:
                self._block[_TARGET] = target
                return codes.GUESS
        return OVER

    def _guess(self, seat: int, guess: int) -> int:
        game = self._game
        block = self._block
        cards = game.cards
        target = block[_TARGET]
        card = self.offers[target]
        self.offers[target] = 0
        block[_GUESSES] = (block[_GUESSES] + 1) & 0xFF
        pack = game.pack
        if pack.groups[guess] == pack.groups[card]:  # which other animals may share
            guess = pack.animals[card]
            if target != seat:
                cards.slip(card, seat)
            elif not cards.take_discard(card, seat):
                target = codes.USE
        if codes.QUIZZES >> block[_ABILITY] & 1:
            cards.name_aloud(card, pack.animals)
        game.events.add(block[_ABILITY], seat, target, pack.animals[card], guess)
        return self._next_question(seat)
