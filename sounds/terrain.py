"""Recipes for the ground under a finger, and for the end of a race."""

from sounds.instruments import CARDBOARD, MARIMBA, WOOD, chord, glide, note, puff, strike
from sounds.recipe import QUIET, Recipe
from sounds.synth import Signal, chance, curve, decay, fade, mix, noise, tone

_BUGLE = (1, 0.7, 0.45, 0.25, 0.1)


def land() -> Signal:
    """Heel then toe in dry grass: stalks that snap, over a rustle."""
    count = 14
    moments, pitches = chance(300, 2 * count).reshape(2, count)
    stalks = [
        (115 * moment, 0.5 * puff(12, 2200 + 1600 * pitch, 0.4, seed=301 + i))
        for i, (moment, pitch) in enumerate(zip(moments, pitches, strict=True))
    ]
    rustle = noise(150, 2800, 0.55, seed=320) * curve(150, [0.6, 0.3, 0.6, 0.3, 0.1])
    return fade(mix((0, rustle), (0, 0.6 * puff(40, 600, 0.5, 321, attack=3)), *stalks), 4, 40)


def lake() -> Signal:
    """A plop, and the smaller drop that it throws up."""
    return mix((0, bubble(note("E4"), 70)), (85, 0.6 * bubble(note("C6"), 70)))


def bubble(pitch: float, ms: float) -> Signal:
    """A bubble's note rises as it nears the surface."""
    return fade(decay(tone(pitch * 2 ** curve(ms, [0, 0.3, 1])), ms / 2.5), 2, ms / 2)


def full() -> Signal:
    """A knock on something packed too tight to ring."""
    knock = mix((0, strike(CARDBOARD, note("E4"), 50, 3)), (0, 0.4 * puff(40, 450, 0.4, 330, 3)))
    return mix((0, knock), (80, 0.8 * knock))


def finish_line() -> Signal:
    """A pea whistle: a short blast, then a long one."""
    short, long = glide("G6 A6 A6", 70, (1, 0.05)), glide("G6 C7 C7 C7 C7", 250, (1, 0.05))
    return mix((0, short), (130, long), (0, 0.2 * strike(WOOD, note("G5"), 40)))


def podium() -> Signal:
    """A "ta-ta-ta-daa" on a bugle."""
    calls = [(i * 100, glide("G5 G5", 70, _BUGLE)) for i in range(3)]
    held = glide("C6 C6", 380, _BUGLE, wobble=0.12)
    return mix(*calls, (300, held), (300, 0.5 * chord(MARIMBA, "E5 G5", 380)))


RECIPES = {
    "land": Recipe(land, 180, QUIET),
    "lake": Recipe(lake, 180, QUIET),
    "full": Recipe(full, 180, QUIET),
    "finish-line": Recipe(finish_line, 400),
    "podium": Recipe(podium, 700),
}
