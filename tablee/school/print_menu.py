"""Printing a game in relief, from the menus."""

from collections.abc import Mapping
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from gamekit.choices import Choice, Value
from gamekit.cues import cue
from gamekit.game import AnyGame
from gamekit.problems import Problem
from tablee.games import GAMES
from tablee.language import app_words
from tablee.school.chooser import Chooser
from tablee.school.desk import Desk
from tablee.school.office import free_path
from tablee.screens.menu import Entry, choice_entry

if TYPE_CHECKING:
    from tablee.app import App

_CELLS = Choice("cells", tuple(range(24, 43)), 30)
_LINES = Choice("lines", tuple(range(20, 33)), 25)


class PrintMenu(Desk):
    def __init__(self, app: "App", game: AnyGame) -> None:
        super().__init__(app)
        self._game = game
        self._chosen: dict[str, Value] = {}
        self._page: dict[str, Value] = {each.key: each.default for each in (_CELLS, _LINES)}

    def heading(self) -> str:
        return self._game.words(self.player.language).say("title")

    def tasks(self) -> list[Entry]:
        setup = self._game.setup
        printed = [
            each for each in setup.choices(2, self.profile.home) if each.key in setup.printed
        ]
        page = [
            choice_entry(
                c, self._page[c.key], partial(self._page.__setitem__, c.key), self.player.words
            )
            for c in (_CELLS, _LINES)
        ]
        start = Entry(self.say("print-start"), Chooser(self.app, self._print).open)
        return [start, *map(self._option_entry, printed), *page]

    def _option_entry(self, option: Choice) -> Entry:
        value = self._chosen.get(option.key, option.default)
        label = self._game.setup.label(option, value, self.player.listener(self._game, (), None))
        change = partial(self._chosen.__setitem__, option.key)
        return choice_entry(option, value, change, self.player.words, label)

    def _print(self, parent: Path, where: str) -> None:
        """It takes some seconds, so it is done apart, and the keys stay alive."""
        options = self._game.setup.options(self._chosen, 2, self.profile.home)
        folder = free_path(parent, self.say("file-relief", name=self.heading()))
        job = (self._game.name, options, folder, where, self.player.language, self._page)
        self.app.back_to(self)
        self.player.tell(cue(self.say("print-under-way")))
        self.app.waiting.start(
            folder,
            lambda: [self.player.thinker.ask(printed, *job)],
            lambda told: self.report(*told),
        )


def printed(
    game: str,
    options: Mapping[str, object],
    folder: Path,
    where: str,
    language: str,
    page: Mapping[str, int],
) -> str:
    """Gives the words for how it went, since a `Problem` cannot come back from another process."""
    from tablee.printing.kit import write_kit

    words = app_words(language)
    try:
        kit = write_kit(GAMES[game], options, folder, language, page["cells"], page["lines"])
    except Problem as problem:
        return words.say("print-refused", why=words.explain(problem))
    done = words.say("kit-written", count=len(kit.files), place=where, name=folder.name)
    return f"{done} {kit.warning}".strip()
