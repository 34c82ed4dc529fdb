"""An event reaches the seats that it is for, and nobody else. No game of ours has private ones."""

import copy

import pytest

from handful.events import EVERYONE, Events, News
from handful.game import NOBODY
from handful_tools.device import game_names
from support.badges import seated

SEATS = range(8)


def test_every_reader_against_every_audience():
    events = Events()
    news = News(events)
    for audience in range(256):
        events.add(1, 2, 3, 4, audience, to=audience)
        for reader in (NOBODY, *SEATS):
            news.kind = news.seat = news.a = news.b = news.c = 0
            news.read_as(reader, events.count - 1)
            meant = audience == EVERYONE if reader == NOBODY else audience >> reader & 1 == 1
            assert news.read(news.fresh) == meant, (audience, reader)
            loaded = (news.kind, news.seat, news.a, news.b, news.c)
            assert loaded == ((1, 2, 3, 4, audience) if meant else (0, 0, 0, 0, 0))
            assert not meant or news.private == (audience != EVERYONE)


def test_news_that_was_never_tuned_is_the_tables():
    events = Events()
    events.add(1, 0, to=1)
    events.add(1, 0)
    assert [News(events).read(number) for number in range(2)] == [False, True]


@pytest.mark.parametrize("game", game_names())
def test_a_screen_can_read_a_private_event_only_in_that_seats_open_hand(game):
    robot = seated(game, ["human", "human", "normal"], {})
    session = robot.session
    heard = set()

    def whisper(_):
        events, news = copy.deepcopy((session.game.events, session.news))
        for seat in range(3):
            events.add(0, seat, to=1 << seat)
            if news.read(events.count - 1):
                assert (robot.place, session.view.seat) == ("hand", seat)
                heard.add(seat)

    robot.badge.on_sleep = whisper
    while len(heard) < 2 or session.match.moves_made < 12:
        robot.step()
    assert heard == {0, 1}
