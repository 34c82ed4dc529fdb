"""Flinch in plain lists, written from the rules alone, to check the packed rules against.

It shares no code and no tricks with them. Piles have their top card first, and moves are text.
"""


class Model:
    def __init__(self, players, options, shuffle):
        """`shuffle(cards)` returns the same cards, top first."""
        defaults = {"decks": 10, "top": 15, "pile": 10, "guard": False, "wrong_call_penalty": True}
        self.rules = defaults | options
        self.seats = range(players)
        self.shuffle = shuffle
        self.middle, self.set_aside, self.winners = [], [], []
        self.accused, self.shown, self.callers = None, False, set()
        self.hiding = set()  # seats that made mistake 2, which has not yet shown
        self.played = False
        self.idle = self.sweeps = 0
        self.met = set()  # the rare things that happened, so that a test can see its reach
        self.deal()

    def take(self, count):
        cards, self.stock = self.stock[:count], self.stock[count:]
        return cards

    def deal(self):
        self.stock = self.shuffle(list(range(1, self.rules["top"] + 1)) * self.rules["decks"])
        self.flinch = [self.take(self.rules["pile"]) for _ in self.seats]
        self.reserves = [[[] for _ in range(5)] for _ in self.seats]
        self.draw_for_opening()
        if self.opening:
            self.met.add("lay-down")
            self.reserves = [[[card] for card in hand] for hand in self.hands]
            self.draw_for_opening()

    def draw_for_opening(self):
        if len(self.stock) < 5 * len(self.seats):
            self.met.add("restart")
            return self.deal()
        self.hands = [self.take(5) for _ in self.seats]
        starters = [s for s in self.seats if 1 in self.hands[s] + self.flinch[s][:1]]
        self.opening = not starters
        self.turn = starters[0] if starters else 0

    def fits(self, card):
        return card == 1 or any(pile[0] == card - 1 for pile in self.middle)

    def legal(self, seat):
        if self.winners:
            return set()
        moves = set()
        if seat == self.turn:
            hand, reserves = self.hands[seat], self.reserves[seat]
            sources = [("F", self.flinch[seat][0])] + [(f"H{card}", card) for card in hand]
            sources += [(f"R{at + 1}", pile[0]) for at, pile in enumerate(reserves) if pile]
            moves = {f"play {source}" for source, card in sources if self.fits(card)}
            places = [at for at in range(5) if not reserves[at]] or range(5)
            moves |= {f"park {card} {at + 1}" for card in hand if card != 1 for at in places}
            if not hand:
                moves.add("pass")
            if self.rules["guard"]:
                moves = {move for move in moves if not self.mistakes(seat, move)}
        return moves | ({"call"} if seat in self.callers else set())

    def mistakes(self, seat, move):
        found = set()
        if move != "play F" and self.fits(self.flinch[seat][0]):
            found.add(1)
        if move not in ("play F", "play H1") and 1 in self.hands[seat]:
            found.add(2)
        return found

    def apply(self, seat, move):
        if move == "call":
            return self.call(seat)
        if not self.opening:
            self.watch(seat, move)
        verb, *words = move.split()
        if verb == "play":
            self.play(seat, words[0])
        elif verb == "park":
            self.park(seat, int(words[0]), int(words[1]))
        else:
            self.pass_()

    def watch(self, seat, move):
        mistakes = self.mistakes(seat, move)
        self.shown = (self.shown and seat == self.accused) or 1 in mistakes
        self.accused = seat
        if 2 in mistakes:
            self.hiding.add(seat)
        if move == "play H1" and seat in self.hiding:
            self.met.add("hidden mistake shown")
            self.hiding.remove(seat)
            self.shown = True
        self.callers = set() if self.rules["guard"] else set(self.seats) - {seat}

    def play(self, seat, source):
        if source == "F":
            card = self.flinch[seat].pop(0)
            self.sweeps = 0
        elif source[0] == "R":
            card = self.reserves[seat][int(source[1]) - 1].pop(0)
        else:
            card = int(source[1:])
            self.hands[seat].remove(card)
        pile = [] if card == 1 else next(pile for pile in self.middle if pile[0] == card - 1)
        if pile:
            self.middle.remove(pile)
        if card == self.rules["top"]:
            self.set_aside += [card] + pile
        else:
            self.middle.append([card] + pile)
        self.played = True
        if self.flinch[seat]:
            self.draw()
        else:
            self.winners = [seat]

    def park(self, seat, card, reserve):
        self.hands[seat].remove(card)
        self.reserves[seat][reserve - 1].insert(0, card)
        if not self.opening:
            self.idle = 0
            self.end_turn()
        elif not any(self.hands):
            self.met.add("parked opening")
            self.draw_for_opening()
        elif not self.hands[seat]:
            self.turn += 1

    def pass_(self):
        self.idle = 0 if self.played else self.idle + 1
        if self.idle == len(self.seats):
            self.idle = 0
            self.sweeps += 1
            if self.sweeps == 4:
                self.met.add("stall")
                smallest = min(map(len, self.flinch))
                self.winners = [seat for seat in self.seats if len(self.flinch[seat]) == smallest]
                return
            self.met.add("sweep")
            piles = self.middle + [pile for reserves in self.reserves for pile in reserves]
            self.stock = self.shuffle([card for pile in piles for card in pile])
            for pile in piles:
                pile.clear()
            self.middle = []
        self.end_turn()

    def end_turn(self):
        self.turn = (self.turn + 1) % len(self.seats)
        self.played = False
        self.draw()

    def draw(self):
        hand = self.hands[self.turn]
        if not hand:
            hand += self.take(5)
            if len(hand) < 5 and self.set_aside:
                self.met.add("reshuffle")
                self.stock, self.set_aside = self.shuffle(self.set_aside), []
                hand += self.take(5 - len(hand))

    def call(self, caller):
        right, self.shown = self.shown, False
        giver, taker = (caller, self.accused) if right else (self.accused, caller)
        self.callers = set() if right else self.callers - {caller}
        if right or self.rules["wrong_call_penalty"]:
            self.flinch[taker].append(self.flinch[giver].pop(0))
        if not self.flinch[giver]:
            self.met.add("won by a right call" if right else "won by a wrong call")
            self.winners = [giver]
        elif right and self.turn == self.accused:
            self.met.add("turn cut short")
            self.idle = 0
            self.end_turn()

    def state(self):
        return {
            "hands": [sorted(hand) for hand in self.hands],
            "flinch": self.flinch,
            "reserves": self.reserves,
            "middle": sorted(pile[0] for pile in self.middle),
            "stock": len(self.stock),
        }
