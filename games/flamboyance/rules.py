"""The rules of Flamboyance: the course of a turn, in the order of docs/flamboyance.md."""

from micropython import const

from games.flamboyance import choices, terms
from games.flamboyance.cards import BLOCK_SIZE, Cards
from games.flamboyance.deck import ABILITIES, ANIMALS, COUNT
from games.flamboyance.terms import FlamboyanceView
from handful.game import NOBODY, WHOLE, Game

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handful.game import Moves, Options

# The block. Cards has all but the first 25 bytes.
_TURN = const(0)
_PHASE = const(1)
_ACTIONS = const(2)  # left in this turn
_BACKWARDS = const(3)
_REVERSING = const(4)  # when this turn ends
_WINNERS = const(5)  # a bit for each seat
_GUESSES = const(6)  # in this game, modulo 256
_MISSES = const(7)  # a byte for each of five seats
# The action under way, cleared when it ends.
_CARD = const(12)
_TARGET = const(13)  # the seat aimed at, being asked or being quizzed
_COLOUR = const(14)
_UNASKED = const(15)  # a bit for each seat that may still avoid it
_HIT = const(16)  # a bit for each seat aimed at that has not
_PLACED = const(17)  # cards put back on the deck
_PICKS = const(18)  # two bytes: a set's first cards, or the card to give
_OFFERS = const(20)  # for each seat, the card that it named for a quiz
_ACTION_END = const(25)

# Phases that wait for nobody. `perform` runs through them, which keeps the stack shallow.
_ASKING = const(0)
_TAKING_EFFECT = const(1)
_ACTION_OVER = const(2)
_TURN_OVER = const(3)

_DEALT = const(3)
_DRAWN = const(2)
_ACTIONS_A_TURN = const(2)
_REARRANGED = const(6)
_SETS_TO_WIN = const(3)


class Rules(Game):
    """An interrupt is a phase in which the seat to move is the target, not the seat on turn."""

    SIZE = BLOCK_SIZE
    MOST_MOVES = 1 + sum(5 if terms.AIMED >> ability & 1 else 2 for ability in ABILITIES)

    def __init__(self, players: int, options: "Options") -> None:
        super().__init__(players, options)
        self.cards = Cards(self)
        self.picks = memoryview(self.block)[_PICKS:_OFFERS]
        self.offers = memoryview(self.block)[_OFFERS:_ACTION_END]
        self._misses = memoryview(self.block)[_MISSES : _MISSES + players]
        self._view = self.new_view()

    def deal(self) -> None:
        cards = self.cards
        for card in range(COUNT, 0, -1):
            cards.places[card] = terms.ASIDE
            left_out = ABILITIES[card] == terms.JOKER and self.options["jokers"] == "off"
            cards.move(card, terms.ASIDE if left_out else terms.IN_DECK)
        cards.shuffle_deck()
        last = self.options["last"] - 1
        for dealt in range(_DEALT * self.players):
            cards.draw((last + 1 + dealt) % self.players, 1)
        self.block[_TURN] = last
        self._next_turn()

    # Which moves are open.

    def to_move(self) -> int:
        block = self.block
        asking = block[_PHASE] == terms.ALLOW or block[_PHASE] == terms.OFFER
        return NOBODY if block[_WINNERS] else block[_TARGET if asking else _TURN]

    def legal(self, seat: int, moves: "Moves") -> int:
        if seat != self.to_move() or self.block[_WINNERS]:
            return 0
        self.look(seat, self._view)
        return choices.legal(self._view, moves)

    def refusal(self, seat: int, move: int) -> str:
        if seat != self.to_move():
            return "It is not your turn"
        self.look(seat, self._view)
        return choices.refusal(self._view, move >> 8, move & 0xFF)

    # A turn.

    def perform(self, seat: int, move: int) -> None:
        block = self.block
        cards = self.cards
        verb = move >> 8
        subject = move & 0xFF
        if block[_PHASE] == terms.USE or block[_PHASE] == terms.DISCARD:
            cards.note_hand(seat)
        if terms.ACTIONS >> verb & 1 or verb == terms.DISCARD or verb == terms.AVOID:
            cards.had[subject] &= ~(1 << seat)  # parting with this card is no news
        if terms.USES >> verb & 1:
            self._use(seat, subject, verb)
        elif verb == terms.LAY:
            self._lay(seat, subject)
        elif verb == terms.END or verb == terms.DISCARD:
            if subject:
                cards.move(subject, terms.IN_DISCARD)
                self.events.add(terms.DISCARDED, seat, 0, 0, subject)
            block[_ACTIONS] = 0
            block[_PHASE] = _TURN_OVER
        elif verb == terms.COLOUR or verb == terms.GIVE:
            block[_COLOUR if verb == terms.COLOUR else _PICKS] = subject
            self._launch()
        elif terms.REPLIES >> verb & 1:
            self._reply(seat, verb, subject)
        elif verb == terms.PUT:
            self._put(seat, subject)
        elif verb == terms.NAME:
            self.offers[seat] = subject
            self._next_question(seat)
        elif verb == terms.GUESS:
            self._guess(seat, subject)
        else:
            block[_PHASE] = _ACTION_OVER
        if block[_PHASE] == _ASKING:
            self._ask_next(block[_TURN])
        if block[_PHASE] == _TAKING_EFFECT:
            self._take_effect(block[_TURN], block[_TARGET], block[_COLOUR])
        if block[_PHASE] == _ACTION_OVER:
            self._end_action()
        if block[_PHASE] == _TURN_OVER:
            if cards.sizes[block[_TURN]] > terms.HAND_LIMIT:
                block[_PHASE] = terms.DISCARD
            else:
                self._next_turn()

    def _end_action(self) -> None:
        block = self.block
        if block[_CARD]:
            self.cards.move(block[_CARD], terms.IN_DISCARD)
        for at in range(_CARD, _ACTION_END):
            block[at] = 0
        block[_PHASE] = terms.USE if block[_ACTIONS] or block[_WINNERS] else _TURN_OVER
        if block[_WINNERS]:
            self.events.add(terms.WON, block[_TURN])

    def _next_turn(self) -> None:
        block = self.block
        block[_BACKWARDS] ^= block[_REVERSING]
        block[_REVERSING] = 0
        seat = self._after(block[_TURN])
        while block[_MISSES + seat]:
            block[_MISSES + seat] -= 1
            self.events.add(terms.MISSED, seat)
            seat = self._after(seat)
        block[_TURN] = seat
        block[_PHASE] = terms.USE
        block[_ACTIONS] = _ACTIONS_A_TURN
        self.events.add(terms.DREW, seat, 0, 0, self.cards.draw(seat, _DRAWN))

    def _after(self, seat: int, steps: int = 1) -> int:
        return (seat - steps if self.block[_BACKWARDS] else seat + steps) % self.players

    # Sets and winning.

    def _lay(self, seat: int, card: int) -> None:
        picks = self.picks
        if not picks[1]:
            picks[1 if picks[0] else 0] = card
            self.block[_PHASE] = terms.LAY
            return
        colour = self._view.colours[picks[0]]
        place = terms.IN_SET + terms.SETS_A_SEAT * seat + colour
        for pick in range(3):
            self.cards.move(picks[pick] if pick < 2 else card, place)
        self.cards.sets[seat] += 1 << colour
        self.block[_ACTIONS] -= 1
        self.events.add(terms.LAID, seat, 0, colour)
        self._claim_win(seat, colour)
        self.block[_PHASE] = _ACTION_OVER

    def _claim_win(self, seat: int, colour: int) -> None:
        """A seat has a new set. If that is its third, it wins unless the gorillas step in."""
        cards = self.cards
        if terms.count_bits(cards.sets[seat]) < _SETS_TO_WIN:
            return
        for steps in range(1, self.players):
            holder = self._after(seat, steps)
            gorillas = cards.find(holder, terms.BLOCK_WIN)
            if gorillas:
                cards.move_set(seat, colour)
                cards.move(gorillas, terms.IN_DISCARD)
                self.events.add(terms.BLOCK_WIN, holder, seat, colour, gorillas)
                return
        self.block[_WINNERS] = 1 << seat

    def winners(self) -> int:
        return self.block[_WINNERS]

    # Using a card: its holder's choices, then each target's answer, then the effect.

    def _use(self, seat: int, card: int, target: int) -> None:
        block = self.block
        ability = ABILITIES[card]
        block[_ACTIONS] -= 1
        block[_CARD] = card
        self.cards.move(card, terms.ASIDE)
        if ability == terms.SKIP_NEXT:
            target = self._after(seat)
        self.events.add(terms.USED, seat, target, 0, card)
        block[_TARGET] = seat if target == terms.USE else target
        if terms.NEED_COLOUR >> ability & 1:
            block[_PHASE] = terms.COLOUR
        elif terms.NEED_GIFT >> ability & 1:
            block[_PHASE] = terms.GIVE
        elif ability == terms.NAME_DISCARD:
            block[_PHASE] = terms.NAME
        elif ability == terms.REARRANGE:
            self._show_deck(seat)
        elif ability == terms.JOKER:
            self._joker(seat)
        else:
            self._launch()

    def _launch(self) -> None:
        block = self.block
        ability = ABILITIES[block[_CARD]]
        everyone = ability == terms.COMBINE or terms.QUIZZES >> ability & 1
        block[_HIT] = (1 << self.players) - 1 if everyone else 1 << block[_TARGET]
        block[_UNASKED] = block[_HIT]
        block[_PHASE] = _ASKING

    def _ask_next(self, seat: int) -> None:
        block = self.block
        quiz = terms.QUIZZES >> ABILITIES[block[_CARD]] & 1
        asking = self.options["ask_to_avoid"]
        for steps in range(1, self.players):
            target = self._after(seat, steps)
            if block[_UNASKED] >> target & 1 and self.cards.sizes[target]:
                block[_UNASKED] -= 1 << target
                block[_TARGET] = target
                avoider = 0 if asking else self.cards.find(target, terms.AVOIDER)
                if avoider:
                    self._reply(target, terms.AVOID, avoider)
                elif asking or quiz:
                    block[_PHASE] = terms.OFFER if quiz else terms.ALLOW
                    return
        if quiz:
            self._next_question(seat)
        else:
            block[_PHASE] = _TAKING_EFFECT if block[_HIT] else _ACTION_OVER

    def _reply(self, seat: int, verb: int, card: int) -> None:
        self.block[_PHASE] = _ASKING
        if verb == terms.AVOID:
            self.block[_HIT] -= 1 << seat
            self.cards.move(card, terms.IN_DISCARD)
            self.events.add(terms.AVOIDER, seat, 0, 0, card)
        elif verb == terms.OFFER:
            self.offers[seat] = card
            self.cards.name_aloud(card)
            by_group = ABILITIES[self.block[_CARD]] == terms.NAME_ANIMAL
            self.events.add(terms.NAMED + by_group, seat, 0, ANIMALS[card])

    def _take_effect(self, seat: int, target: int, colour: int) -> None:
        block = self.block
        cards = self.cards
        ability = ABILITIES[block[_CARD]]
        moved = 0
        if ability == terms.PROTECT:
            cards.safe[seat] += 1 << colour
        elif terms.RAIDS >> ability & 1:
            cards.move_set(target, colour, seat if ability == terms.STEAL_SET else terms.IN_DECK)
        elif ability == terms.ASK_COLOUR:
            card = cards.next_in(target)
            while card:
                if self._view.colours[card] == colour:
                    cards.move(card, seat, 0)
                    moved += 1
                card = cards.next_in(target, card)
        elif (terms.TAKE_BLIND | terms.NEED_GIFT) >> ability & 1:
            if terms.TAKE_BLIND >> ability & 1:
                cards.shuffle_hands(1 << target)
                cards.slip(cards.pile[cards.discards()], seat)
            if terms.NEED_GIFT >> ability & 1:
                cards.slip(self.picks[0], target)
        elif ability == terms.PEEK:
            cards.move_all(target, target, 1 << seat)
        elif ability == terms.SWAP_HANDS:
            cards.move_all(seat, terms.UNKNOWN, 0)
            cards.move_all(target, seat, 0)
            cards.move_all(terms.UNKNOWN, target, 0)
        elif terms.SKIPS >> ability & 1:
            block[_MISSES + target] = min(block[_MISSES + target] + 1, 0xFF)
        elif ability == terms.COMBINE:
            self._combine(seat, block[_HIT])
        elif self.players > 2:
            block[_REVERSING] ^= 1
        self.events.add(ability, seat, target, colour, moved)
        if ability == terms.STEAL_SET:
            self._claim_win(seat, colour)
        block[_PHASE] = terms.DONE if ability == terms.PEEK else _ACTION_OVER

    def _combine(self, seat: int, seats: int) -> None:
        cards = self.cards
        for dealt in range(cards.shuffle_hands(seats)):
            card = cards.pile[cards.discards() + dealt]
            cards.knowers[card] = 0
            cards.move(card, seat, 0)
            seat = self._after(seat)
            while not seats >> seat & 1:
                seat = self._after(seat)

    def _joker(self, seat: int) -> None:
        cards = self.cards
        cards.move(self.block[_CARD], terms.IN_DISCARD)
        self.block[_CARD] = drawn = 0
        if self.options["jokers"] == "draw_to_seven":
            drawn = cards.draw(seat, terms.HAND_LIMIT - cards.sizes[seat])
        elif self.options["jokers"] == "two_more_actions":
            self.block[_ACTIONS] += _ACTIONS_A_TURN
        self.events.add(terms.JOKER, seat, seat, 0, drawn)
        self.block[_PHASE] = _ACTION_OVER

    # Rearranging.

    def _show_deck(self, seat: int) -> None:
        cards = self.cards
        cards.refill(seat)
        for depth in range(min(_REARRANGED, cards.deck())):
            cards.knowers[cards.pile[COUNT - cards.deck() + depth]] = 1 << seat
        self.block[_PHASE] = terms.PUT

    def _put(self, seat: int, card: int) -> None:
        block = self.block
        self.cards.put(card, block[_PLACED])
        block[_PLACED] += 1
        if block[_PLACED] + 1 >= min(_REARRANGED, self.cards.deck()):
            self.events.add(terms.REARRANGE, seat)
            block[_PHASE] = _ACTION_OVER

    # Quizzes. The hawks' user answers a question of their own choosing.

    def _next_question(self, seat: int) -> None:
        for steps in range(self.players):
            target = self._after(seat, steps)
            if self.offers[target]:
                self.block[_TARGET] = target
                self.block[_PHASE] = terms.GUESS
                return
        self.block[_PHASE] = _ACTION_OVER

    def _guess(self, seat: int, guess: int) -> None:
        block = self.block
        target = block[_TARGET]
        card = self.offers[target]
        self.offers[target] = 0
        block[_GUESSES] = (block[_GUESSES] + 1) & 0xFF
        if guess == ANIMALS[card]:
            if target != seat:
                self.cards.slip(card, seat)
                self.cards.name_aloud(card)
            elif not self.cards.take_discard(card, seat):
                target = terms.USE
        self.events.add(ABILITIES[block[_CARD]], seat, target, ANIMALS[card], guess)
        self._next_question(seat)

    # What a seat may know.

    def new_view(self) -> FlamboyanceView:
        return FlamboyanceView(self.players, self.options)

    def look(self, seat: int, view: FlamboyanceView) -> None:
        block = self.block
        view.seat = seat
        view.to_move = self.to_move()
        view.turn = block[_TURN]
        view.phase = phase = block[_PHASE]
        view.actions = block[_ACTIONS]
        view.guesses = block[_GUESSES]
        view.step = 1 - 2 * block[_BACKWARDS]
        view.reversing = block[_REVERSING] > 0
        view.card = block[_CARD]
        view.target = block[_TARGET]
        view.colour = block[_COLOUR]
        view.question = ANIMALS[self.offers[view.target]] if phase == terms.GUESS else 0
        view.placed = block[_PLACED]
        view.misses[WHOLE] = self._misses
        on_turn = seat == view.turn
        laying = on_turn and phase == terms.LAY
        view.picks[0] = block[_PICKS] if laying else 0
        view.picks[1] = block[_PICKS + 1] if laying else 0
        self.cards.show(view, view.target if on_turn and phase == terms.DONE else NOBODY)

    def recall(self, seat: int, view: FlamboyanceView) -> None:
        """Every discard was once on top, and a card once seen is followed until it is mixed up."""
        self.cards.recall(seat, view.places)
