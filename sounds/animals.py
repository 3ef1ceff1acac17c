"""Recipes for animals' voices, awake and asleep.

Each species has its own rhythm as well as its own register, because muffling takes away most of
the timbre: the lion rumbles, the elephant holds one note, the zebra barks and the giraffe quavers.
"""

from collections.abc import Callable, Sequence
from functools import partial

import numpy as np

from sounds.instruments import MUSIC_BOX, melody, note
from sounds.recipe import Recipe
from sounds.synth import Signal, bell_curve, clock, curve, fade, filtered, mix, tone

_HIGHEST_HARMONIC = 6000

#: A resonance of the throat: the frequencies it moves through, its width in octaves, its gain.
_Formant = tuple[Sequence[float], float, float]


def _voiced(ms: float, pitch: Signal, *formants: _Formant) -> Signal:
    """Harmonics weighted by moving resonances, which the ear takes for a mouth."""
    total = np.zeros(len(pitch))
    for rank in range(1, int(_HIGHEST_HARMONIC / pitch.max()) + 1):
        harmonic = rank * pitch
        # Alternating phases spread each period's energy, which keeps the peaks low.
        wave = tone(harmonic) * (-1) ** (rank // 2)
        for centres, octaves, gain in formants:
            total += gain * wave * bell_curve(1000 * harmonic / curve(ms, centres), 1000, octaves)
    return total


def _flutter(ms: float, hertz: float) -> Signal:
    """A swing between 1 and -1 that starts at the top, so as not to delay an onset."""
    return np.cos(2 * np.pi * hertz * clock(ms) / 1000)


def lion(shift: float = 1) -> Signal:
    """A rolled "rraow". The low pitch is implied by harmonics that small speakers can play."""
    ms = 250
    pitch = shift * curve(ms, [115, 150, 145, 125, 105, 90])
    mouth = [shift * hertz for hertz in (520, 680, 640, 540, 480)]
    growl = _voiced(ms, pitch, (mouth, 0.35, 1), ([1100, 1350, 1150, 900], 0.3, 0.3))
    roll = 1 + 0.7 * _flutter(ms, 32 * shift)
    return fade(growl * roll * curve(ms, [0.7, 1, 0.8, 0.5, 0.25]), 6, 60)


def elephant(shift: float = 1) -> Signal:
    """A brassy note that scoops up, and grows brighter as it grows louder."""
    ms = 250
    notes = ("C5", "G5", "A5", "A5", "A5", "A5", "G5")
    pitch = shift * curve(ms, [*map(note, notes)]) * (1 + 0.012 * _flutter(ms, 45))
    blast = _voiced(ms, pitch, ([1000, 1700, 2000, 1800], 0.7, 1))
    return fade(blast * curve(ms, [0.35, 0.6, 1, 1, 0.9]), 6, 45)


def zebra(shift: float = 1) -> Signal:
    """A "kwa-ha-ha" of three yelps, each a little lower than the last."""
    yelps = []
    for start, ms, name in ((0, 62, "A4"), (98, 48, "G4"), (186, 56, "E4")):
        pitch = shift * note(name) * curve(ms, [1.1, 1.5, 1.4, 1.1])
        yelp = _voiced(ms, pitch, ([700, 1000, 850], 0.5, 1), ([1700, 2100], 0.3, 0.4))
        yelps.append((start, fade(yelp, 6, 24)))
    return mix(*yelps)


def giraffe(shift: float = 1) -> Signal:
    """A small, high hum that breaks into a bleat."""
    ms = 240
    quaver = _flutter(ms, 16) * curve(ms, [0.3, 1, 1])
    pitch = shift * curve(ms, [*map(note, ("D6", "E6", "E6", "D6"))]) * (1 + 0.035 * quaver)
    hum = tone(pitch, (1, 0.1, 0.02))
    return fade(hum * (1 + 0.35 * quaver) * curve(ms, [0.7, 1, 0.9, 0.6]), 10, 70)


def _asleep(voice: Callable[[float], Signal], semitones: float, cutoff: float) -> Signal:
    """The same call, lower, under a blanket, and swelling instead of starting."""
    call = voice(2 ** (-semitones / 12))
    muffled = filtered(call, lambda hertz: 1 / (1 + (hertz / cutoff) ** 4))
    # The swell starts above silence: a finger still gets its answer at once.
    swell = np.interp(np.arange(len(call)), [0, len(call) / 4], [0.4, 1])
    return fade(muffled * swell, 3, 60)


def mine() -> Signal:
    """Above every voice, so that it neither hides one nor is hidden."""
    return melody(MUSIC_BOX, "G7 C8 E8", step=26, ring=45, last=62)


RECIPES = {
    "lion": Recipe(lion, 260),
    "elephant": Recipe(elephant, 260),
    "zebra": Recipe(zebra, 260),
    "giraffe": Recipe(giraffe, 260),
    "lion-asleep": Recipe(partial(_asleep, lion, 5, 600), 260),
    "elephant-asleep": Recipe(partial(_asleep, elephant, 5, 1300), 260),
    "zebra-asleep": Recipe(partial(_asleep, zebra, 5, 800), 260),
    "giraffe-asleep": Recipe(partial(_asleep, giraffe, 3, 1300), 260),
    "mine": Recipe(mine, 120),
}
