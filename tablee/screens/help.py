"""Learning without a manual: the keys, the rules and the sounds."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import count, groupby, takewhile
from typing import TYPE_CHECKING

from gamekit.cues import Cue, Sound, cue
from gamekit.game import AnyGame
from gamekit.scene import Scene
from gamekit.words import Catalogue
from tablee.commands import KEYS, Command, key_name
from tablee.games import GAMES
from tablee.screens.menu import Entry, Menu
from tablee.screens.pictures import list_scene
from tablee.screens.screen import Screen

if TYPE_CHECKING:
    from tablee.app import App

_COMMON_SOUNDS = (
    *("your-turn", "edge", "refusal", "skip", "undo", "saved", "alert", "victory", "game-over"),
    *("move", "select", "back", "key", "welcome", "goodbye"),
)
#: In play these keys do something else, and that is what is worth learning.
_MENU_COMMANDS = (
    "previous",
    "next",
    "less",
    "more",
    "first",
    "last",
    "choose",
    "back",
    "read",
    "erase",
)


def game_picker(app: "App", menu_for: Callable[[AnyGame], Menu]) -> Menu:
    """A game's menu, after asking which game if there is a choice."""
    if len(GAMES) == 1:
        return menu_for(*GAMES.values())

    def pick(game: AnyGame) -> None:
        app.open(menu_for(game))

    entries = [
        Entry(game.words(app.player.language).say("title"), partial(pick, game))
        for game in GAMES.values()
    ]
    return Menu(app, partial(app.player.say, "which-game"), lambda: entries)


def help_menu(app: "App", screen: Screen) -> Menu:
    """The keys that work on a screen. Enter on one goes back there and does it."""
    commands = [command for command in app.commands(screen) if command.name != "help"]
    entries = [Entry(screen.tip(), app.close), *command_entries(app, commands)]
    return Menu(app, partial(app.player.say, "help"), lambda: entries)


def command_entries(app: "App", commands: list[Command]) -> list[Entry]:
    """One entry for each command, which names its keys."""
    words = app.player.words

    def run(command: Command) -> None:
        app.close(quietly=True)
        command.run()
        if not app.player.announcer.busy:
            app.screen.come_back()

    entries = []
    for _, same in groupby(commands, lambda command: command.name):
        group = list(same)
        keys = [key_name(key, words) for command in group for key in command.keys]
        named = words.say("keys-from-to", first=keys[0], last=keys[-1])
        label = words.say(
            "command-with-keys",
            command=group[0].label(words),
            keys=named if len(group) > 1 else words.series(keys, "or"),
        )
        entries.append(Entry(label, partial(run, group[0])))
    return entries


def rules_menu(app: "App") -> Menu:
    return _for_current_game(app, partial(_rules_of, app))


def sounds_menu(app: "App") -> Menu:
    return _for_current_game(app, partial(_sounds_of, app))


def _for_current_game(app: "App", menu_for: Callable[[AnyGame], Menu]) -> Menu:
    if app.at_table and app.sitting:
        return menu_for(app.sitting.table.game)
    return game_picker(app, menu_for)


def _rules_of(app: "App", game: AnyGame) -> Menu:
    words = game.words(app.player.language)
    entries = [
        Entry(words.say(f"rules-{key}"), partial(app.player.tell, *_paragraphs(words, key)))
        for key in game.sections
    ]
    return Menu(app, partial(app.player.say, "rules-title"), lambda: entries)


def _paragraphs(words: Catalogue, section: str) -> Iterator[Cue]:
    keys = takewhile(words.has, (f"rules-{section}-{number}" for number in count(1)))
    return (cue(words.say(key)) for key in keys)


def _sounds_of(app: "App", game: AnyGame) -> Menu:
    player, words = app.player, game.words(app.player.language)
    named = [(words.say(f"sound-{key}"), sounds) for key, sounds in game.glossary.items()]
    named += [(player.say(f"sound-{name}"), (Sound(name),)) for name in _COMMON_SOUNDS]
    entries = [
        Entry(label, partial(player.tell, Cue(sounds=sounds)), sample=sounds)
        for label, sounds in named
    ]
    return Menu(app, partial(player.say, "sounds-title"), lambda: entries)


class KeyLearner(Screen):
    """Names any key, and what it does in a game. Escape twice in a row leaves."""

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self._last = ""

    def open(self) -> None:
        self.player.tell(cue(self.tip(), "select"))

    def tip(self) -> str:
        return self.player.say("learn-keys-intro")

    def repeat(self) -> None:
        """There is nothing to repeat: Space is named like any key."""

    def commands(self) -> list[Command]:
        return []

    def claims(self, key: str) -> bool:
        return True

    def press(self, key: str) -> None:
        if key == self._last == "escape":
            self.app.close()
            return
        self._last = key
        say, name, uses = self.player.say, key_name(key, self.player.words), self._uses(key)
        text = say("key-does", key=name, uses=" ".join(uses)) if uses else say("key-idle", key=name)
        self.player.tell(cue(text))
        if key == "escape":
            self.player.tell(cue(say("learn-keys-leave")))

    def scene(self) -> Scene:
        pressed = [key_name(self._last, self.player.words)] if self._last else []
        return list_scene(self.player.say("learn-keys"), pressed, 0)

    def _uses(self, key: str) -> list[str]:
        uses = [
            self.player.say(f"command-{name}")
            for name, keys in KEYS.items()
            if key in keys and name not in _MENU_COMMANDS
        ]
        for game in GAMES.values():
            words = game.words(self.player.language)
            uses += [words.say(f"command-{s.name}") for s in game.shortcuts if key in s.keys]
        return [f"{use}." for use in uses]
