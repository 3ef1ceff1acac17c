"""From the start of the process to its first word, against programs/bare_pygame.py.

The effects are at zero, so the first sound is a word. A first launch has a user folder that holds
only that setting; a later one has the folder that the first left. All are taken in turn, after a
round that is not counted: Python's bytecode and the system's file cache are warm. The game spares
itself OpenGL and numpy's threads through two variables, so the bare script is also run with those.
"""

import subprocess
import time
from collections import defaultdict

from bare import bare_pygame
from ear import Ear, open_ear
from figures import milliseconds, ratio, table
from stage import Stage, open_stage

#: Launches for each row.
COUNT = 10
_BARE, _LEAN = "Bare pygame", "Bare pygame, lean"
_LEAN_VARIABLES = {"SDL_FRAMEBUFFER_ACCELERATION": "0", "OPENBLAS_NUM_THREADS": "1"}


def measure(count: int) -> str:
    times = defaultdict(list)
    with open_ear() as ear:
        _round(ear)
        for _ in range(count):
            for name, seconds in _round(ear).items():
                times[name].append(seconds)
    rows = [
        [name, len(each), milliseconds(each), ratio(each, times[_BARE]), ratio(each, times[_LEAN])]
        for name, each in times.items()
    ]
    return table(["Start to first word", "n", "Median / 95th, ms", "/ bare", "/ lean"], rows)


def _round(ear: Ear) -> dict[str, float]:
    with open_stage(ear, effects_volume=0, verbosity="beginner") as stage:
        bare = bare_pygame(stage.desktop.folder, 0.5)
        game = ("tablee", "--lang", "fr")
        return {
            _BARE: _time(ear, stage, bare, {}),
            "First launch": _time(ear, stage, game, {}),
            _LEAN: _time(ear, stage, bare, _LEAN_VARIABLES),
            "Later launch": _time(ear, stage, game, {}),
        }


def _time(ear: Ear, stage: Stage, command: tuple[str, ...], variables: dict[str, str]) -> float:
    ear.wait_for_quiet(0.2)
    env = stage.desktop.env | variables
    start, started_at = ear.position, time.monotonic()
    with stage.start(*command, env=env, stdout=subprocess.DEVNULL):
        first = ear.first_sound(start)
        time.sleep(0.3)  # For it to keep whatever it keeps for next time.
    return ear.moment(first) - started_at
