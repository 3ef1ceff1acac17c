"""What the window writes of what is heard."""

from gamekit.cues import Cue


class Captions:
    def __init__(self) -> None:
        self._last = Cue()

    @property
    def text(self) -> str:
        return self._last.text

    def hear(self, begun: Cue) -> None:
        """A secret comes here only while the screen may show it."""
        if begun.text:
            self._last = begun

    def turn_page(self) -> None:
        """A key was pressed."""

    def forget_secrets(self) -> None:
        if self._last.to:
            self._last = Cue()
