"""After a game: the two or three moments that mattered, and what else was possible."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from gamekit.cues import cue
from tablee.coaching import review
from tablee.coaching.questions import worths
from tablee.screens.menu import Entry, Menu
from tablee.screens.past import MovesMenu, PositionMenu
from tablee.table.past import Past
from tablee.table.table import Table

if TYPE_CHECKING:
    from tablee.app import App


def looking_back(app: "App", table: Table) -> list[Entry]:
    """A review would tell of hands, so it waits for the end."""
    say = app.player.say
    moves = Entry(say("past-step"), lambda: app.open(MovesMenu(app, Past(app.player, table))))
    moments = Entry(say("review"), partial(open_review, app, table))
    return [moments, moves] if table.over else [moves]


def open_review(app: "App", table: Table) -> None:
    if table.lone_person:
        _weigh(app, table, table.lone_person)
        return
    seats = table.people or range(1, len(table.seats) + 1)
    entries = [Entry(table.names[seat - 1], partial(_weigh, app, table, seat)) for seat in seats]
    app.open(Menu(app, partial(app.player.say, "review-whose"), lambda: entries))


def _weigh(app: "App", table: Table, seat: int) -> None:
    past, ask = Past(app.player, table), app.player.thinker.ask
    played = [(number, past.move(number)) for number, _ in table.decisions([seat])]

    def show(weighed: list[Mapping[str, float]]) -> None:
        compared = (review.compare(*each, w) for each, w in zip(played, weighed, strict=True))
        app.open(_review_menu(app, past, seat, review.pick(list(filter(None, compared)))))

    app.player.tell(cue(app.player.say("review-thinking"), "hint"))
    app.waiting.start(
        (table.match.record, seat),
        lambda: [
            ask(worths, table.game.name, past.match(number - 1).view(seat), move)
            for number, move in played
        ],
        show,
    )


def _review_menu(app: "App", past: Past, seat: int, moments: list[review.Moment]) -> Menu:
    say, listener = app.player.say, replace(past.listener, seat=seat)

    def entry(moment: review.Moment) -> Entry:
        before = moment.number - 1
        view = past.match(before).view(seat)
        text = past.game.coach.recall(view, moment.move, moment.other, moment.missed, listener)
        return Entry(text, lambda: app.open(PositionMenu(app, past, before, from_review=True)))

    entries = [*map(entry, moments), looking_back(app, past.table)[-1]]
    return Menu(app, partial(say, "review-title", count=len(moments)), lambda: entries)
