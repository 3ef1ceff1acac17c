"""Meeting a screen reader for the first time, so that two voices never talk at once."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from audio.voices import READER, detect, reader
from gamekit.choices import Choice
from tablee.screens.menu import Entry, Menu
from tablee.screens.voices import use_voice

if TYPE_CHECKING:
    from tablee.app import App

MET = Choice.switch("reader_met")
_WINDOW_TITLE = 1.5  # Seconds that a reader takes to announce the new window.


def meet_reader(app: "App", then: Callable[[], None]) -> None:
    """Offer to speak through it, or else explain how to put it to sleep. Either is done once."""
    player = app.player
    name = None if player.settings[MET] else detect.running_reader()
    if name is None:
        then()
        return

    def settle(through_reader: bool) -> None:
        player.settings[MET] = True
        if through_reader:
            use_voice(player, READER)
        player.apply_settings()
        app.close(quietly=True)
        then()

    def explain() -> None:
        entry = Entry(player.say("reader-sleep", reader=name), partial(settle, False))
        app.open(_Question(app, player.say("reader-found", reader=name), [entry]))

    def decline() -> None:
        player.announcer.style = own_style
        app.close(quietly=True)
        explain()

    own_style = player.announcer.style
    if reader.installed():
        player.announcer.style = replace(own_style, voices={player.language: READER})
        use = Entry(player.say("reader-use", reader=name), partial(settle, True))
        keep = Entry(player.say("reader-decline"), decline)
        app.open(_Question(app, player.say("reader-question"), [use, keep]))
    else:
        player.announcer.wait(_WINDOW_TITLE)
        explain()


class _Question(Menu):
    """There is nothing behind it yet, so Escape takes the last answer."""

    def __init__(self, app: "App", title: str, answers: list[Entry]) -> None:
        super().__init__(app, lambda: title, lambda: answers)
        self._answers = answers

    def back(self) -> None:
        if choose := self._answers[-1].choose:
            choose()
