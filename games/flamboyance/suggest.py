"""Where the cursor of an open hand starts, and where a hint puts it."""

from . import codes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .choices import Choices

# By ability, in the order of codes.py: how much a player is likely to want to use it or keep it.
_WANTED = bytes((7, 9, 5, 2, 0, 2, 4, 0, 0, 6, 8, 0, 4, 4, 1, 4, 0, 5, 5, 8, 9, 0, 0))


def suggest(choices: "Choices", step: int, items: list[int]) -> int:
    """The item to start the cursor on, or -1 for a question that may be asked in public."""
    view = choices.view
    if step == codes.GUESS or step >= codes.THREAT:
        return -1
    if step == codes.NAME:
        return view.pack.animals[view.top_discard] or items[0]
    if step in (codes.ACT, codes.COLOUR, codes.DONE):
        return items[0]
    # A set is safer in the hand, so it comes before a good ability only if it wins or makes room.
    wins = codes.count_bits(view.sets[view.seat]) == codes.SETS_TO_WIN - 1
    to_lay = 99 if wins or view.size > codes.HAND_LIMIT else 7

    def worth(item: int) -> int:
        if step == codes.AIM:  # the leader
            return codes.count_bits(view.sets[item])
        wanted = _WANTED[view.abilities[item]]
        if codes.AVOID << 8 | item in choices.legal:
            return 99 if step == codes.ALLOW else -99
        if step == codes.USE or step == codes.ALLOW:  # card 0 comes before a card of no use
            to_use = 2 * wanted if choices.targets(item) else int(not item)
            return max(to_use, to_lay * (codes.LAY << 8 | item in choices.legal))
        if step == codes.DISCARD and view.abilities[item] == codes.STUCK:
            return -99
        colour = view.colours[item]
        return -wanted - view.counts[colour] - 5 * (colour == view.rainbow)

    return max(items[view.placed :], key=worth)  # rivals draw the cards that go back first


def aim(choices: "Choices", move: int) -> list[int]:
    """The items to pick on the way to a legal move."""
    verb, card = divmod(move, 0x100)
    option = codes.USE << 8 if verb <= codes.USE else move
    if verb == codes.LAY:
        option = codes.SET << 8 | choices.view.colours[card]
    picks = [card]
    for step, item in ((codes.ACT, option), (codes.AIM, verb)):
        if choices.follow(picks)[0] == step:
            picks.append(item)
    return picks
