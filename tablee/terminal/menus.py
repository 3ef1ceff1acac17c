"""The window's main menu and settings, less all that is about voices, sounds and keys."""

from functools import partial
from typing import TYPE_CHECKING

from gamekit.choices import Choice
from gamekit.words import Verbosity
from tablee.screens.help import game_picker, rules_menu
from tablee.screens.main_menu import MainMenu, ask_to_quit
from tablee.screens.menu import Entry, Menu, choice_entry
from tablee.screens.saved_games import saved_games_menu
from tablee.screens.settings import preference_entries
from tablee.screens.setup import setup_menu
from tablee.storage.settings import LANGUAGE, VERBOSITY

if TYPE_CHECKING:
    from tablee.app import App

_LEVELS = Choice(VERBOSITY.key, (Verbosity.BEGINNER.value, Verbosity.NORMAL.value), "")


class TextMainMenu(MainMenu):
    def _list(self) -> list[Entry]:
        app, say = self.app, self.player.say
        return [
            *(self._first_steps() if self._newcomer else self._ways_back()),
            Entry(say("new-game"), lambda: app.open(game_picker(app, partial(setup_menu, app)))),
            Entry(say("saved-games"), lambda: app.open(saved_games_menu(app))),
            Entry(say("command-rules"), lambda: app.open(rules_menu(app))),
            Entry(say("settings"), lambda: app.open(settings_menu(app))),
            *(map(self._language_entry, self._other_languages()) if self._newcomer else ()),
            Entry(say("quit"), partial(ask_to_quit, app)),
        ]

    def refresh(self) -> None:
        self._look_for_games()

    def repeat(self) -> None:
        """There is no cursor, and so no entry to say again."""


def settings_menu(app: "App") -> Menu:
    player = app.player

    def entries() -> list[Entry]:
        language, level = partial(player.change, LANGUAGE), partial(player.change, VERBOSITY)
        return [
            choice_entry(LANGUAGE, player.language, language, player.words),
            choice_entry(_LEVELS, player.verbosity.value, level, player.words),
            *preference_entries(app),
        ]

    return Menu(app, partial(player.say, "settings"), entries)
