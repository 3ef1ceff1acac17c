"""The window: it feeds keys to the application, and shows what the application shows."""

import os
import time

import pygame

from gamekit.problems import Problem
from tablee.app import App
from tablee.window.drawing import draw
from tablee.window.keyboard import is_modifier, key_of
from tablee.window.waiting import wait_for_events

_CLICKS = {pygame.BUTTON_LEFT: "click", pygame.BUTTON_RIGHT: "right-click"}
_SIZE = (1024, 640)
_BUSY_WAIT, _QUIET_WAIT, _DOZING_WAIT = 8, 25, 250  # Milliseconds. An event ends any of them.
_DOZE_AFTER = 2.5  # Seconds: longer than any pause of a bot.
_FIRST_REPEAT, _NEXT_REPEAT = 0.5, 0.13  # Seconds.


def open_display() -> None:
    """Raises `Problem` where there is no desktop, since no key could ever arrive."""
    os.environ["SDL_VIDEO_X11_WMCLASS"] = "tablee"  # pygame has put "__main__.py" there.
    try:
        pygame.display.init()
    except pygame.error as error:
        raise Problem("no-display") from error
    unseen = pygame.display.get_driver() in ("offscreen", "dummy")
    if unseen and "SDL_VIDEODRIVER" not in os.environ:
        raise Problem("no-display")
    if pygame.display.get_driver() == "x11":
        # A few flat shapes need no OpenGL, which is slow to load and heavy to keep.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")


class Window:
    def __init__(self) -> None:
        """Raises `Problem` when it cannot open."""
        open_display()
        try:
            pygame.font.init()
            pygame.display.set_caption("Tablée")
            pygame.display.set_mode(_SIZE, pygame.RESIZABLE)
        except pygame.error as error:
            raise Problem("no-display") from error
        pygame.event.set_blocked(pygame.MOUSEMOTION)
        self._down: set[int] = set()
        #: The key pressed last, while it is down, and when it next repeats.
        self._repeat: tuple[pygame.event.Event, float] | None = None
        self._shown: object = None
        self._busy_at = 0.0

    def events(self, busy: bool) -> list[pygame.event.Event]:
        """Waits a little when there are none."""
        now = time.monotonic()
        if busy or self._repeat:
            wait, self._busy_at = _BUSY_WAIT, now
        else:
            wait = _QUIET_WAIT if now < self._busy_at + _DOZE_AFTER else _DOZING_WAIT
        if events := wait_for_events(wait):
            return _without_carried_keys(events)
        # pygame's own repeat runs on a timer, which goes on while a release waits to be read.
        if self._repeat and time.monotonic() >= self._repeat[1]:
            return [self._repeat[0]]
        return []

    def show(self, app: App, warning: str) -> None:
        """Draws only when there was an event or something new to say."""
        caption = f"{warning} {app.player.captions.text}".strip()
        moment = (caption, app.screen, app.at_table and app.at_table.moment)
        if moment != self._shown:
            self._shown = moment
            draw(pygame.display.get_surface(), app.screen.scene(), app.screen.finger(), caption)
            pygame.display.flip()

    def handle(self, event: pygame.event.Event, app: App) -> None:
        self._shown = None
        match event.type:
            case pygame.KEYDOWN:
                held = event.scancode in self._down
                self._down.add(event.scancode)
                self._repeat = event, time.monotonic() + (_NEXT_REPEAT if held else _FIRST_REPEAT)
                app.press(key_of(event), held)
            case pygame.KEYUP:
                self._down.discard(event.scancode)
                if self._repeat and self._repeat[0].scancode == event.scancode:
                    self._repeat = None
            case pygame.MOUSEBUTTONDOWN if event.button in _CLICKS:
                app.press(_CLICKS[event.button])
            case pygame.TEXTINPUT:
                app.type(event.text)
            case pygame.WINDOWFOCUSLOST:
                self._down.clear()
                self._repeat = None
                app.focus(False)
            case pygame.WINDOWFOCUSGAINED:
                app.focus(True)
            case pygame.QUIT:
                app.quit()


def _without_carried_keys(events: list[pygame.event.Event]) -> list[pygame.event.Event]:
    """The Alt of Alt+Tab arrives as a press with the focus, and would cut what is said then."""
    if all(event.type != pygame.WINDOWFOCUSGAINED for event in events):
        return events
    return [event for event in events if event.type != pygame.KEYDOWN or not is_modifier(event)]
