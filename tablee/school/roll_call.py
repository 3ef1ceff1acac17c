"""Finding one's own profile by ear."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from gamekit.cues import cue
from gamekit.grammar import fold
from tablee.key_names import CLICKS
from tablee.screens.menu import Entry, Menu
from tablee.storage.classes import Pupil
from tablee.storage.settings import SCAN_PACE, SWITCHES

if TYPE_CHECKING:
    from tablee.app import App

_BEFORE_CALLING = 4.0  # Seconds of quiet, with no key pressed yet.
_CALLS = 3


def pupil_entries(app: "App", pupils: Sequence[Pupil]) -> list[Entry]:
    """By first name, which is all that is said unless another pupil has it too."""
    firsts = Counter(fold(pupil.name.first) for pupil in pupils)
    return [
        Entry(
            each.label if firsts[fold(each.name.first)] > 1 else each.name.first,
            partial(app.welcome, each),
        )
        for each in sorted(pupils, key=lambda pupil: fold(pupil.label))
    ]


class RollCall(Menu):
    """Nobody's switches are in force yet, so it calls their owners by name if no key comes."""

    def __init__(self, app: "App") -> None:
        super().__init__(app, self._question, self._list)
        profile = app.player.profile
        own = [(pupil, profile.of(pupil).settings) for pupil in profile.classes.pupils()]
        self._to_call = [each for each in own if each[1][SWITCHES]] * _CALLS
        self._called: Pupil | None = None
        self._switches: Sequence[str] = ()
        self._patience = _BEFORE_CALLING
        self._quiet_since: float | None = None

    def tick(self, now: float) -> None:
        if self.player.announcer.busy or self._quiet_since is None:
            self._quiet_since = now
        elif now - self._quiet_since >= self._patience and (self._to_call or self._called):
            self._call_next()

    def claims(self, key: str) -> bool:
        return key in self._switches or super().claims(key)

    def press(self, key: str) -> None:
        if self._called and key in self._switches:
            self.app.welcome(self._called)
        elif key not in CLICKS:
            super().press(key)

    def back(self) -> None:
        """At launch there is nothing behind it: Escape points at the way round."""
        self.move_to(len(self._entries()) - 2)

    def _question(self) -> str:
        several = len(self.player.profile.classes.names()) > 1
        return self.player.say("who-class" if several else "who-pupil")

    def _list(self) -> list[Entry]:
        say, classes = self.player.say, self.player.profile.classes
        groups = [Entry(group, partial(self._open_class, group)) for group in classes.names()]
        return [
            *(groups if len(groups) > 1 else pupil_entries(self.app, classes.pupils())),
            Entry(say("who-guest"), partial(self.app.welcome, None)),
            Entry(say("teacher-area"), self._teach),
        ]

    def _say_entry(self, sound: str | None) -> None:
        if sound:  # Somebody is at the keyboard.
            self._to_call = []
        self._called, self._switches, self.learns_switches = None, (), False
        super()._say_entry(sound)

    def _call_next(self) -> None:
        if not self._to_call:
            self.open()
            return
        self._called, settings = self._to_call.pop(0)
        self._switches = settings.switch_keys
        self.learns_switches = any(key in CLICKS for key in self._switches)
        self._patience = max(_BEFORE_CALLING, int(settings[SCAN_PACE]) / 1000)
        self.player.tell(cue(self.player.say("who-switch", name=self._called.label), "move"))

    def _open_class(self, group: str) -> None:
        entries = pupil_entries(self.app, self.player.profile.classes.pupils(group))
        self._to_call = []
        self.app.open(Menu(self.app, partial(self.player.say, "who-pupil"), lambda: entries))

    def _teach(self) -> None:
        from tablee.school.teacher import open_teacher_area  # Pupils need not wait for it to load.

        self._to_call = []
        open_teacher_area(self.app)
