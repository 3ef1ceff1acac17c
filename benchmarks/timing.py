"""One timed key: pressed in silence, heard, then cut short with Control."""

import random
import time
from dataclasses import dataclass
from typing import Protocol

import numpy as np
from ear import Ear, audible
from numpy.typing import NDArray

#: Seconds of silence that show that a program has stopped.
QUIET = 0.06
#: Longer than any buffer's period, so that presses fall anywhere in it.
_JITTER = 0.05


class Speaker(Protocol):
    def press(self, key: str) -> float: ...

    def silence(self) -> float: ...


@dataclass(frozen=True)
class Timing:
    pressed_at: float
    #: Seconds from the key to the first audible frame.
    to_sound: float
    #: Seconds from Control to the last audible frame. None if Control fell in a pause.
    to_silence: float | None
    heard: NDArray[np.int16]


def time_key(ear: Ear, speaker: Speaker, key: str) -> Timing:
    ear.wait_for_quiet(QUIET)
    time.sleep(random.uniform(0, _JITTER))
    start = ear.position
    pressed_at = speaker.press(key)
    first = ear.first_sound(start)
    # Counted from the sound, so that quick and slow programs are cut at the same place in a line.
    cut = ear.moment(first) + QUIET + random.uniform(0, _JITTER)
    time.sleep(max(0, cut - time.monotonic()))
    cut_at = speaker.silence()
    ear.wait_for_quiet(QUIET)
    heard = ear.frames(first)
    to_sound = ear.moment(first) - pressed_at
    to_silence = ear.moment(first + int(audible(heard)[-1])) - cut_at
    return Timing(pressed_at, to_sound, to_silence if to_silence > 0 else None, heard)


def hush(ear: Ear, *speakers: Speaker, quiet: float = QUIET) -> None:
    for speaker in speakers:
        speaker.silence()
    ear.wait_for_quiet(quiet)
