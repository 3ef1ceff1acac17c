"""All the news of a game, in words.

It is told again from the match rather than stored, so it follows undo, a change of language and a
resumed game, and holds no secret that its listener may not hear.
"""

from dataclasses import replace
from itertools import groupby
from typing import Any

from gamekit.cues import Cue
from gamekit.listener import Listener
from gamekit.match import Match, Step


class History:
    def __init__(self) -> None:
        self._listener: Listener | None = None
        self._told: list[tuple[Step[Any], list[Cue]]] = []

    def lines(self, match: Match[Any, Any], listener: Listener, since: int = 0) -> list[Cue]:
        """A line for each move, from step `since` on."""
        listener = replace(listener.in_words(), unabridged=True)
        if listener != self._listener:
            self._listener, self._told = listener, []
        pairs = zip(self._told, match.steps, strict=False)
        del self._told[sum(step is current for (step, _), current in pairs) :]
        for step in match.steps[len(self._told) :]:
            self._told.append((step, in_lines(match.game.narrate(step.events, listener))))
        return [line for _, lines in self._told[since:] for line in lines]


def in_lines(cues: list[Cue]) -> list[Cue]:
    """The words alone, joined. A secret keeps a line to itself."""
    spoken = (cue for cue in cues if cue.text)
    return [
        Cue(" ".join(cue.text for cue in group), to=to)
        for to, group in groupby(spoken, lambda cue: cue.to)
    ]
