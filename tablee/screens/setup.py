"""Laying a table: who plays, and by which options."""

import random
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from gamekit.choices import Choice, Value, first_seat
from gamekit.coach import LEVELS
from gamekit.game import AnyGame
from gamekit.listener import Listener
from gamekit.problems import Problem
from gamekit.record import clean_name
from tablee.screens.field import Field
from tablee.screens.hands import WayMenu
from tablee.screens.menu import Entry, Menu, choice_entry
from tablee.screens.settings import PersonMenu
from tablee.storage.settings import OWNS_SET
from tablee.table.laying import Laying
from tablee.table.seats import (
    Seat,
    Way,
    default_seats,
    is_taken,
    signature,
)
from tablee.table.table import Table

if TYPE_CHECKING:
    from tablee.app import App

_REAL = Choice.switch("real")


def setup_menu(app: "App", game: AnyGame) -> Menu:
    title = game.words(app.player.language).say("title")
    return Menu(app, partial(app.player.say, "setup", game=title), _Setup(app, game).entries)


class _Setup:
    def __init__(self, app: "App", game: AnyGame) -> None:
        self._app, self._game = app, game
        self._say, self._words = app.player.say, app.player.words
        self._seats = default_seats(game, self._words, name=app.player.name)
        self._laying = Laying(game, self._seats, self._words, app.player.profile.home)
        self._real = False

    def entries(self) -> list[Entry]:
        game, laying, seats = self._game, self._laying, len(self._seats)
        return [
            Entry(
                self._say("setup-start"), self._ask_first if game.setup.asks_first else self._start
            ),
            choice_entry(laying.size, seats, laying.resize, self._words),
            *(self._seat_entry(place) for place in range(seats)),
            *map(self._option_entry, laying.choices),
            *([] if game.setup.asks_first else [self._first_entry()]),
            choice_entry(_REAL, self._real, self._set_real, self._words),
            *(map(self._person_entry, self._people) if len(self._people) > 1 else ()),
        ]

    @property
    def _people(self) -> list[int]:
        return [place for place, seat in enumerate(self._seats) if not seat.bot]

    def _set_real(self, real: Value) -> None:
        self._real = bool(real)

    def _person_entry(self, place: int) -> Entry:
        name = self._seats[place].name
        menu = PersonMenu(self._app, self._game, name)
        return Entry(self._say("person-settings", name=name), partial(self._app.open, menu))

    @property
    def _listener(self) -> Listener:
        return self._app.player.listener(self._game, self._laying.names, None)

    def _option_entry(self, option: Choice) -> Entry:
        value = self._laying.value(option)
        label = self._game.setup.label(option, value, self._listener)
        return choice_entry(option, value, partial(self._laying.choose, option), self._words, label)

    def _first_entry(self) -> Entry:
        first = first_seat(len(self._seats))
        seat = int(self._laying.value(first))
        label = self._say("choice-first", value=self._seats[seat - 1].name)
        return choice_entry(first, seat, partial(self._laying.choose, first), self._words, label)

    def _ask_first(self) -> None:
        numbers = range(1, len(self._seats) + 1)
        entries = [
            Entry(self._say("first-by-lots"), lambda: self._start(first=random.choice(numbers))),
            *(Entry(self._seats[n - 1].name, partial(self._start, first=n)) for n in numbers),
        ]
        self._app.open(
            Menu(self._app, lambda: self._listener.say("first-question"), lambda: entries)
        )

    def _start(self, **more: Value) -> None:
        try:
            options = self._laying.options(**more)
        except Problem as problem:
            self._app.player.refuse(problem)
            return
        real_cards = self._real and len(self._people) == len(self._seats)
        # A terminal has no headphones, and scripts count on its game starting here.
        asks = self._game.hand and self._app.player.at_keyboard and not real_cards
        self._ask_ways(options, self._people if asks and len(self._people) > 1 else [])

    def _ask_ways(self, options: dict[str, object], places: list[int]) -> None:
        """Each of these people in turn, and then the game starts."""
        if not places:
            self._sit(options, self._real)
            return
        place, settings = places[0], self._app.player.settings

        def chosen(way: Way) -> None:
            self._seats[place] = replace(self._seats[place], way=way)
            self._ask_ways(options, places[1:])

        before = [seat for seat in self._seats[:place] if seat.way is Way.HEADPHONES]
        taken = [settings.headphones(seat.name) for seat in before]
        no_bot = len(self._people) == len(self._seats)
        real = partial(self._sit, options, True) if no_bot else None
        self._app.open(WayMenu(self._app, self._seats[place].name, taken, chosen, real))

    def _sit(self, options: dict[str, object], real: bool) -> None:
        if real:
            self._app.player.change(OWNS_SET, True)
        self._app.sit(Table.new(self._game, self._seats, options, real=real))

    def _seat_entry(self, place: int) -> Entry:
        seat = self._seats[place]
        kind = self._say("seat-kind", bot=seat.bot or "none")
        label = self._say("seat", number=place + 1, name=seat.name, kind=kind)
        sounds = signature(self._seats, place + 1)
        return Entry(label, partial(self._ask_kind, place), sounds=sounds)

    def _bot_entry(self, place: int, level: str) -> Entry:
        seats = [*self._seats[:place], self._laying.seated_as(place, level)]
        label = self._say("seat-bot", name=seats[-1].name, bot=level)
        choose = partial(self._seat, place, seats[-1], 1)
        return Entry(label, choose, sounds=signature(seats, place + 1))

    def _ask_kind(self, place: int) -> None:
        kinds = [None, *LEVELS]
        person = self._say("seat-kind", bot="none").capitalize()
        entries = [Entry(person, partial(self._ask_name, place))]
        entries += [self._bot_entry(place, level) for level in LEVELS]
        title = partial(self._say, "seat-question", number=place + 1)
        self._app.open(Menu(self._app, title, lambda: entries, kinds.index(self._seats[place].bot)))

    def _ask_name(self, place: int) -> None:
        ready = dict.fromkeys(
            [self._laying.seated_as(place, None).name, *self._say("names-people").split(", ")]
        )
        free = [name for name in ready if not is_taken(name, self._laying.others(place))]
        entries = [Entry(name, partial(self._seat, place, Seat(name), 2)) for name in free]
        field = Field(self._app, self._say("name-question"), partial(self._typed, place))
        entries.insert(1, Entry(self._say("name-type"), partial(self._app.open, field)))
        self._app.open(Menu(self._app, partial(self._say, "name-which"), lambda: entries))

    def _typed(self, place: int, text: str) -> None:
        if not text:
            raise Problem("name-unspelt" if self._app.player.scanning else "name-missing")
        name = clean_name(text)
        if is_taken(name, self._laying.others(place)):
            raise Problem("name-taken", name=name)
        self._seat(place, Seat(name), 3)

    def _seat(self, place: int, seat: Seat, screens_to_close: int) -> None:
        self._seats[place] = seat
        self._app.close(screens_to_close, quietly=True)
        self._app.screen.repeat()
