"""The window: it feeds keys to the application, and shows what the application shows."""

import os

import pygame

from gamekit.problems import Problem
from tablee.app import App
from tablee.window.drawing import draw
from tablee.window.keyboard import key_of

_SIZE = (1024, 640)
_BUSY_WAIT, _QUIET_WAIT = 8, 40  # Milliseconds.


class Window:
    def __init__(self) -> None:
        """Raises `Problem` where there is no desktop, since no key could ever arrive."""
        os.environ.setdefault("SDL_VIDEO_X11_WMCLASS", "tablee")
        try:
            pygame.display.init()
            unseen = pygame.display.get_driver() in ("offscreen", "dummy")
            if unseen and "SDL_VIDEODRIVER" not in os.environ:
                raise Problem("no-display")
            if pygame.display.get_driver() == "x11":
                # A few flat shapes need no OpenGL, which is slow to load and heavy to keep.
                os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
            pygame.font.init()
            pygame.display.set_caption("Tablée")
            pygame.display.set_mode(_SIZE, pygame.RESIZABLE)
        except pygame.error as error:
            raise Problem("no-display") from error
        pygame.event.set_blocked(pygame.MOUSEMOTION)
        pygame.key.set_repeat(500, 140)
        self._down: set[int] = set()
        self._shown: object = None

    def events(self, busy: bool) -> list[pygame.event.Event]:
        """Waits a little when there are none."""
        first = pygame.event.wait(_BUSY_WAIT if busy else _QUIET_WAIT)
        return [] if first.type == pygame.NOEVENT else [first, *pygame.event.get()]

    def show(self, app: App, warning: str) -> None:
        """Draws only when there was an event or something new to say."""
        caption = f"{warning} {app.player.caption}".strip()
        moment = (caption, app.sitting and app.sitting.table.match.record.moves)
        if moment != self._shown:
            self._shown = moment
            draw(pygame.display.get_surface(), app.screen.scene(), app.screen.finger(), caption)
            pygame.display.flip()

    def handle(self, event: pygame.event.Event, app: App) -> None:
        self._shown = None
        match event.type:
            case pygame.KEYDOWN:
                app.press(key_of(event), held=event.scancode in self._down)
                self._down.add(event.scancode)
            case pygame.KEYUP:
                self._down.discard(event.scancode)
            case pygame.TEXTINPUT:
                app.type(event.text)
            case pygame.WINDOWFOCUSLOST:
                self._down.clear()
                app.focus(False)
            case pygame.WINDOWFOCUSGAINED:
                app.focus(True)
            case pygame.QUIT:
                app.quit()
