"""The game, with a Galop bot that keeps Python busy for a second and then plays as "normal" does.

A spawned child process imports this script again, and so has the bot too. A file in the current
folder tells when it is thinking.
"""

import time
from pathlib import Path
from random import Random
from typing import Any

import galop
from tablee import main

LEVEL = "thinking"
SECONDS = 1.0
#: Holds the moment at which the latest thought began, on the clock of `time.monotonic`.
SIGN = "thinking-since"


def think(view: Any, luck: Random) -> str:
    draft = Path(f"{SIGN}.new")
    draft.write_text(str(time.monotonic()))
    draft.replace(SIGN)
    end = time.thread_time() + SECONDS
    while time.thread_time() < end:
        sum(number * number for number in range(20_000))
    return galop.GAME.bots["normal"](view, luck)


if __name__ in ("__main__", "__mp_main__"):
    galop.GAME.bots[LEVEL] = think  # type: ignore[index]

if __name__ == "__main__":
    raise SystemExit(main())
