from handful.game import NOBODY, Game, View

HAND, DECK = 5, 20
PLAYED, TURN, BEST, LEADER, PLAYS, TRICKS = 20, 41, 42, 43, 44, 45  # offsets after the deck


class Rules(Game):
    SIZE, MOST_MOVES = TRICKS + 4, HAND

    def deal(self):
        for at in range(DECK):
            self.block[at] = at + 1
        self.shuffle(0, DECK)

    def to_move(self):
        return self.block[TURN] if self.block[PLAYS] < HAND * self.players else NOBODY

    def held(self, seat, place):
        card = self.block[seat * HAND + place]
        return 0 if seat == NOBODY or self.block[PLAYED + card] else card

    def legal(self, seat, moves):
        count = 0
        for place in range(HAND if seat == self.to_move() else 0):
            moves[count] = self.held(seat, place)
            count += moves[count] > 0
        return count

    def refusal(self, seat, card):
        for place in range(HAND):
            if card and card == self.held(seat, place):
                return "" if seat == self.to_move() else "It is not your turn"
        return "That card is not in your hand"

    def perform(self, seat, card):
        block = self.block
        block[PLAYED + card] = True
        block[PLAYS] += 1
        block[TURN] = (seat + 1) % self.players
        if card > block[BEST]:
            block[BEST], block[LEADER] = card, seat
        if block[PLAYS] % self.players == 0:
            block[TRICKS + block[LEADER]] += 1
            block[TURN], block[BEST] = block[LEADER], 0
        self.events.add(0, seat, card)

    def winners(self):
        block, seats = self.block, 0
        most = max(block[TRICKS], block[TRICKS + 1], block[TRICKS + 2], block[TRICKS + 3])
        for seat in range(self.players if self.to_move() == NOBODY else 0):
            seats |= (block[TRICKS + seat] == most) << seat
        return seats

    def new_view(self):
        view = View(self.players, self.options)
        view.hand, view.tricks, view.best = bytearray(HAND), bytearray(self.players), 0
        return view

    def look(self, seat, view):
        view.seat, view.to_move, view.best = seat, self.to_move(), self.block[BEST]
        for place in range(HAND):
            view.hand[place] = self.held(seat, place)
        for each in range(self.players):
            view.tricks[each] = self.block[TRICKS + each]
