"""Laying a table: who plays, and by which options."""

from functools import partial
from typing import TYPE_CHECKING

from gamekit.choices import Choice, Value, first_seat
from gamekit.game import AnyGame
from gamekit.problems import Problem
from gamekit.record import clean_name
from tablee.screens.field import Field
from tablee.screens.menu import Entry, Menu, choice_entry
from tablee.table.seats import Seat, default_seats, is_taken, new_seat, weakest_level
from tablee.table.table import Table

if TYPE_CHECKING:
    from tablee.app import App


def setup_menu(app: "App", game: AnyGame) -> Menu:
    title = game.words(app.player.language).say("title")
    return Menu(app, partial(app.player.say, "setup", game=title), _Setup(app, game).entries)


class _Setup:
    def __init__(self, app: "App", game: AnyGame) -> None:
        self._app, self._game = app, game
        self._say, self._words = app.player.say, app.player.words
        self._seats = default_seats(game, self._words)
        self._options: dict[str, Value] = {}

    def entries(self) -> list[Entry]:
        size = Choice("seats", tuple(self._game.seats), self._game.seats[0])
        first = first_seat(len(self._seats))
        starter = self._seats[int(self._value(first)) - 1].name
        game_words = self._game.words(self._app.player.language)
        return [
            Entry(self._say("setup-start"), self._start),
            choice_entry(size, len(self._seats), self._resize, self._words),
            *(self._seat_entry(place) for place in range(len(self._seats))),
            *(
                choice_entry(option, self._value(option), self._setter(option), game_words)
                for option in self._game.options
            ),
            choice_entry(
                first,
                self._value(first),
                self._setter(first),
                self._words,
                self._say("choice-first", value=starter),
            ),
        ]

    def _value(self, option: Choice) -> Value:
        return self._options.get(option.key, option.default)

    def _setter(self, option: Choice) -> partial[None]:
        return partial(self._options.__setitem__, option.key)

    def _start(self) -> None:
        self._app.sit(Table.new(self._game, self._seats, self._options))

    def _resize(self, size: Value) -> None:
        del self._seats[int(size) :]
        while len(self._seats) < int(size):
            self._seats.append(new_seat(weakest_level(self._game), self._seats, self._words))
        if int(self._options.get("first", 1)) > int(size):
            del self._options["first"]

    def _others(self, place: int) -> list[Seat]:
        return self._seats[:place] + self._seats[place + 1 :]

    def _seat_entry(self, place: int) -> Entry:
        seat = self._seats[place]
        kind = self._say("seat-kind", bot=seat.bot or "none")
        label = self._say("seat", number=place + 1, name=seat.name, kind=kind)
        return Entry(label, partial(self._ask_kind, place))

    def _as(self, place: int, bot: str | None) -> Seat:
        """Who would sit here as that kind. A bot that only changes level keeps its name."""
        seat = self._seats[place]
        if bool(seat.bot) == bool(bot):
            return Seat(seat.name, bot)
        return new_seat(bot, self._others(place), self._words)

    def _ask_kind(self, place: int) -> None:
        kinds: list[str | None] = [None, *self._game.bots]
        entries = [
            Entry(
                self._say("seat-kind", bot=bot or "none").capitalize(),
                partial(self._seat, place, self._as(place, bot), 1)
                if bot
                else partial(self._ask_name, place),
            )
            for bot in kinds
        ]
        title = partial(self._say, "seat-question", number=place + 1)
        self._app.open(Menu(self._app, title, lambda: entries, kinds.index(self._seats[place].bot)))

    def _ask_name(self, place: int) -> None:
        ready = dict.fromkeys([self._as(place, None).name, *self._say("names-people").split(", ")])
        free = [name for name in ready if not is_taken(name, self._others(place))]
        entries = [Entry(name, partial(self._seat, place, Seat(name), 2)) for name in free]
        field = Field(self._app, self._say("name-question"), partial(self._typed, place))
        entries.insert(1, Entry(self._say("name-type"), partial(self._app.open, field)))
        self._app.open(Menu(self._app, partial(self._say, "name-which"), lambda: entries))

    def _typed(self, place: int, text: str) -> None:
        if not text:
            raise Problem("name-missing")
        name = clean_name(text)
        if is_taken(name, self._others(place)):
            raise Problem("name-taken", name=name)
        self._seat(place, Seat(name), 3)

    def _seat(self, place: int, seat: Seat, screens_to_close: int) -> None:
        self._seats[place] = seat
        self._app.close(screens_to_close, quietly=True)
        self._app.screen.repeat()
