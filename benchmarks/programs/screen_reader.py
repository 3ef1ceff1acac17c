"""The peer: a window that answers a key through speech-dispatcher, as a screen reader does.

It is told its next line on standard input before the key comes, sleeps in Xlib until the key, then
cancels and speaks on a connection that stays open. An empty line only cancels. It has no text to
look up and nothing to draw, so a real screen reader can only be slower.
"""

import sys
from ctypes import CDLL, byref, c_char_p, c_void_p

from xlib import Window

_MESSAGE = 2  # A priority.


def main() -> None:
    speechd = CDLL("libspeechd.so.2")
    speechd.spd_open2.restype = c_void_p
    error, autospawn = c_char_p(), False
    opened = speechd.spd_open2(b"peer", b"main", None, 0, None, autospawn, byref(error))
    if not opened:
        raise SystemExit(f"no speech-dispatcher: {error.value!r}")
    connection = c_void_p(opened)
    if speechd.spd_set_output_module(connection, b"espeak-ng"):
        raise SystemExit("speech-dispatcher has no espeak-ng")
    speechd.spd_set_language(connection, b"fr")
    window = Window()
    print("ready", flush=True)
    for line in sys.stdin.buffer:
        window.wait_for_key()
        speechd.spd_cancel(connection)
        if text := line.strip():
            speechd.spd_say(connection, _MESSAGE, text)


if __name__ == "__main__":
    main()
