"""The Escape menu: with it, the arrows, Enter and Escape are enough to do everything."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from gamekit.cues import cue
from tablee.commands import bind
from tablee.screens.help import KeyLearner, command_entries, help_menu, rules_menu, sounds_menu
from tablee.screens.main_menu import ask_to_quit
from tablee.screens.menu import Entry, Menu
from tablee.screens.settings import settings_menu
from tablee.table.sitting import Sitting

if TYPE_CHECKING:
    from tablee.app import App
    from tablee.screens.play import PlayScreen


def game_menu(app: "App", play: "PlayScreen", sitting: Sitting) -> Menu:
    say, table = app.player.say, sitting.table

    def in_play(do: Callable[[], object]) -> None:
        app.close(quietly=True)
        do()

    def leave() -> None:
        if sitting.saved and not table.over:
            app.player.tell(cue(say("left-saved")))
        app.leave_table()

    def title() -> str:
        if not table.over:
            return say("game-menu")
        return table.game.reporter.turn(sitting.view, sitting.listener)

    def entries() -> list[Entry]:
        # A command with several keys, one for each card or die, is what the arrows already do.
        actions = play.actions()
        single = [c for c in actions if sum(other.name == c.name for other in actions) == 1]
        middle = [
            *command_entries(app, [*single, *bind(repeat=play.repeat)]),
            *(
                Entry(say("explore-zone", zone=name.rstrip(".")), partial(in_play, enter))
                for name, enter in play.zone_entries()
            ),
            Entry(say("help-keys"), partial(in_play, lambda: app.open(help_menu(app, play)))),
            Entry(say("command-rules"), lambda: app.open(rules_menu(app))),
            Entry(say("learn-sounds"), lambda: app.open(sounds_menu(app))),
            Entry(say("learn-keys"), lambda: app.open(KeyLearner(app))),
            Entry(say("settings"), lambda: app.open(settings_menu(app))),
        ]
        again = Entry(say("same-table"), lambda: app.sit(table.again()))
        first = again if table.over else Entry(say("game-resume"), app.close)
        last = Entry(say("quit"), partial(ask_to_quit, app))
        return [first, Entry(say("main-menu"), leave), *middle, last]

    return Menu(app, title, entries)
