"""The few calls of Xlib and XTest that are needed to press a key, and to wait for one."""

import time
from ctypes import CDLL, c_char_p, c_long, c_ulong, c_void_p

_KEY_PRESS, _MAP_NOTIFY = 2, 19
_KEY_PRESS_MASK, _STRUCTURE_MASK = 1, 1 << 17

_x11, _xtest = CDLL("libX11.so.6"), CDLL("libXtst.so.6")
_x11.XOpenDisplay.restype = c_void_p
for _function in (_x11.XStringToKeysym, _x11.XDefaultRootWindow, _x11.XCreateSimpleWindow):
    _function.restype = c_ulong


def _connect(display: str | None) -> c_void_p:
    if not (connection := _x11.XOpenDisplay(c_char_p(display.encode() if display else None))):
        raise OSError(f"cannot open the display {display}")
    return c_void_p(connection)


class Keyboard:
    """Keys have X's names. They reach the window with the focus as a real keyboard's do."""

    def __init__(self, display: str) -> None:
        self._display = _connect(display)

    def down(self, key: str) -> float:
        """Gives the moment just before the press left for the server."""
        return self._send(key, True)

    def up(self, key: str) -> None:
        self._send(key, False)

    def close(self) -> None:
        _x11.XCloseDisplay(self._display)

    def _send(self, key: str, down: bool) -> float:
        symbol = c_ulong(_x11.XStringToKeysym(key.encode()))
        code = _x11.XKeysymToKeycode(self._display, symbol) & 0xFF
        if not code:
            raise ValueError(f"no key is named {key}")
        _xtest.XTestFakeKeyEvent(self._display, code, down, c_ulong(0))
        moment = time.monotonic()
        _x11.XFlush(self._display)
        return moment


class Window:
    """Empty, and with the focus."""

    def __init__(self) -> None:
        self._display = display = _connect(None)
        root, black = c_ulong(_x11.XDefaultRootWindow(display)), c_ulong(0)
        window = c_ulong(_x11.XCreateSimpleWindow(display, root, 0, 0, 99, 99, 0, black, black))
        _x11.XSelectInput(display, window, c_long(_KEY_PRESS_MASK | _STRUCTURE_MASK))
        _x11.XMapWindow(display, window)
        self._wait_for(_MAP_NOTIFY)
        _x11.XSetInputFocus(display, window, 0, c_ulong(0))
        _x11.XSync(display, False)

    def wait_for_key(self) -> None:
        self._wait_for(_KEY_PRESS)

    def _wait_for(self, kind: int) -> None:
        event = (c_long * 24)()
        while event[0] & 0xFFFFFFFF != kind:
            _x11.XNextEvent(self._display, event)
