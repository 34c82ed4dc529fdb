"""Using a card: its holder's choices, then each target's answer, then the effect.

Each of these steps returns the phase that follows it.
"""

from micropython import const

from . import codes
from .cards import EVERYONE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .rules import Rules

# Phases that wait for nobody. The others are named after the verb that they wait for.
ASKING = const(18)
TAKING_EFFECT = const(19)
OVER = const(20)


def perform(game: "Rules", seat: int, verb: int, subject: int) -> int:
    """Make a move that uses a card, or that carries its use on."""
    if verb <= codes.USE:
        return use(game, seat, subject, verb)
    if verb == codes.PUT:
        return _put(game, seat, subject)
    if verb == codes.GUESS:
        return _guess(game, seat, subject)
    if verb == codes.NAME:  # the hawks' user sets their own question
        game.offers[seat] = subject
        return _next(game)
    if verb == codes.DONE:
        game.answer_shown = int(game.phase == codes.GUESS)
        return codes.GUESS if game.answer_shown else OVER
    if verb == codes.COLOUR:
        game.colour = subject
    elif verb == codes.GIVE:
        game.picks[0] = subject
    elif verb == codes.AVOID:
        _avoid(game, seat, subject, 0)
    elif verb == codes.OFFER:
        _offer(game, seat, subject)
    return ASKING


def use(game: "Rules", seat: int, card: int, target: int) -> int:
    ability = game.pack.abilities[card]
    game.actions -= 1
    game.card = card
    game.move(card, codes.ASIDE, mark=0)
    if ability == codes.SKIP_NEXT:
        target = game.after(seat)
    game.events.add(codes.USED, seat, target, 0, card)
    game.target = seat if target == codes.USE else target
    everyone = ability == codes.COMBINE or codes.QUIZZES >> ability & 1
    game.hit = game.unasked = (1 << game.players) - 1 if everyone else 1 << game.target
    if codes.NEED_COLOUR >> ability & 1:
        return codes.COLOUR
    if codes.NEED_GIFT >> ability & 1:
        return codes.GIVE
    if ability == codes.REARRANGE:
        game.refill(seat)
        for depth in range(min(codes.REARRANGED, game.deck)):
            game.knowers[game.pile[depth - game.deck]] = 1 << seat
        return codes.PUT
    return codes.NAME if ability == codes.NAME_DISCARD else ASKING


def ask(game: "Rules") -> int:
    """Find the next target who has to answer. A seat with no cards cannot avoid anything."""
    quiz = codes.QUIZZES >> game.pack.abilities[game.card] & 1
    asking = game.options["ask_to_avoid"]
    for steps in range(1, game.players):
        target = game.after(game.turn, steps)
        if game.unasked >> target & 1 and game.sizes[target]:
            game.unasked -= 1 << target
            game.target = target
            avoider = 0 if asking else game.find(target, codes.AVOIDER)
            if avoider:
                _avoid(game, target, avoider, codes.GONE)
            elif asking or quiz:
                return codes.OFFER if quiz else codes.ALLOW
    if quiz:
        return _next(game)
    return TAKING_EFFECT if game.hit else OVER


def _avoid(game: "Rules", seat: int, card: int, mark: int) -> None:
    game.hit -= 1 << seat
    game.move(card, codes.IN_DISCARD, EVERYONE, mark)
    game.events.add(codes.AVOIDER, seat, game.turn, game.pack.abilities[game.card], card)


def take_effect(game: "Rules") -> int:
    """Do what the card in use says, to those who have not avoided it."""
    ability = game.pack.abilities[game.card]
    seat = game.turn
    target = game.target
    colour = game.colour
    moved = 0
    if ability == codes.PROTECT:
        game.safe[seat] += 1 << colour
    elif ability == codes.STEAL_SET:
        game.move_set(target, colour, codes.IN_SET + codes.SETS_A_SEAT * seat + colour)
    elif ability == codes.SHUFFLE_SET:
        game.move_set(target, colour, codes.IN_DECK)
    elif ability == codes.ASK_COLOUR or ability == codes.PEEK:
        card = game.next_in(target)
        while card:
            if ability == codes.PEEK:
                game.knowers[card] |= 1 << seat
            elif game.pack.colours[card] == colour:
                game.move(card, seat, 0)
                moved += 1
            card = game.next_in(target, card)
    elif (codes.TAKE_BLIND | codes.NEED_GIFT) >> ability & 1:  # swap_card does both
        if codes.TAKE_BLIND >> ability & 1:
            game.shuffle_hands(1 << target)
            game.pass_unseen(game.pile[game.discards], seat)
        if codes.NEED_GIFT >> ability & 1:
            game.pass_unseen(game.picks[0], target, 0)
    elif ability == codes.SWAP_HANDS:
        game.move_all(seat, codes.UNKNOWN, 0)
        game.move_all(target, seat, 0)
        game.move_all(codes.UNKNOWN, target, 0)
    elif codes.SKIPS >> ability & 1:
        game.misses[target] = min(game.misses[target] + 1, 0xFF)
    elif ability == codes.COMBINE:
        _combine(game, seat)
    elif ability == codes.DRAW_TWO:
        moved = game.draw(seat, codes.DRAWN)
    elif ability == codes.JOKER:
        game.move(game.card, codes.IN_DISCARD)  # first, so that a refill takes it too
        game.card = 0
        if game.options["jokers"] == "draw_to_seven":
            moved = game.draw(seat, codes.HAND_LIMIT - game.sizes[seat])
        elif game.options["jokers"] == "two_more_actions":
            game.actions += codes.ACTIONS_A_TURN
    elif ability == codes.REVERSE and game.players > 2:
        game.reversing ^= 1
    game.events.add(ability, seat, target, colour, moved)
    if ability == codes.STEAL_SET:
        game.gain_set(seat, colour)
    return codes.DONE if ability == codes.PEEK else OVER


def _combine(game: "Rules", seat: int) -> None:
    for dealt in range(game.shuffle_hands(game.hit)):
        card = game.pile[game.discards + dealt]
        game.knowers[card] = 0
        game.move(card, seat, 0)
        seat = game.after(seat)
        while not game.hit >> seat & 1:
            seat = game.after(seat)


def _put(game: "Rules", seat: int, card: int) -> int:
    """Raise a card of the deck to just under those that have been put back."""
    at = game.placed - game.deck
    carried = card
    while game.pile[at] != card:
        game.pile[at], carried = carried, game.pile[at]
        at += 1
    game.pile[at] = carried
    game.placed += 1
    if game.placed + 1 < min(codes.REARRANGED, game.deck):
        return codes.PUT
    game.events.add(codes.REARRANGE, seat)  # the last card needs no move
    return OVER


# Quizzes.


def _offer(game: "Rules", seat: int, card: int) -> None:
    game.offers[seat] = card
    by_group = game.pack.abilities[game.card] == codes.NAME_ANIMAL
    names = game.pack.groups if by_group else game.pack.animals
    say(game, card, names)
    game.events.add(codes.HINTED if by_group else codes.NAMED, seat, 0, names[card])


def say(game: "Rules", card: int, names: bytes) -> None:
    """A card's animal or group is said. That gives the card away, unless another has it too."""
    for other in range(names[card] + 1, len(names)):
        if names[other] == names[card]:
            return
    game.knowers[card] = EVERYONE


def _next(game: "Rules") -> int:
    for steps in range(game.players):
        target = game.after(game.turn, steps)
        if game.offers[target]:
            game.target = target
            game.question = game.pack.animals[game.offers[target]]
            return codes.GUESS
    return OVER


def _guess(game: "Rules", seat: int, guess: int) -> int:
    pack = game.pack
    target = game.target
    card = game.offers[target]
    animal = pack.animals[card]
    game.offers[target] = game.question = game.answer_shown = 0
    game.guesses = game.guesses + 1 & 0xFF
    if pack.groups[guess] == pack.groups[card]:  # any animal of the right group will do
        guess = animal
        if target != seat:
            game.pass_unseen(card, seat)
        elif not _take_discard(game, seat, animal):
            target = codes.USE
    if codes.QUIZZES >> game.pack.abilities[game.card] & 1:
        say(game, card, pack.animals)
    game.events.add(game.pack.abilities[game.card], seat, target, animal, guess)
    return _next(game)


def _take_discard(game: "Rules", seat: int, animal: int) -> bool:
    """Take the topmost discard that shows an animal, if there is one."""
    pile = game.pile
    for at in range(game.discards - 1, -1, -1):
        if game.pack.animals[pile[at]] == animal:
            game.move(pile[at], seat)
            game.discards -= 1
            for above in range(at, game.discards):
                pile[above] = pile[above + 1]
            return True
    return False
