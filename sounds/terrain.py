"""Recipes for the ground under a finger, and for the end of a race."""

from sounds.instruments import CARDBOARD, CHIME, MARIMBA, bubble, chord, glide, note, puff, strike
from sounds.recipe import QUIET, Recipe
from sounds.synth import Signal, chance, curve, fade, mix, noise

_BUGLE = (1, 0.7, 0.45, 0.25, 0.1)


def land() -> Signal:
    """Heel then toe in dry grass. Separate stalks make a crunch, where even noise would hiss."""
    stalks = (
        (0, 0.7),
        (13, 0.5),
        (31, 0.3),
        (74, 0.6),
        (86, 1),
        (103, 0.7),
        (121, 0.4),
        (140, 0.2),
    )
    pitches = 1700 + 1300 * chance(300, len(stalks))
    snaps = [
        (at, gain * puff(16, pitches[i], 0.45, 301 + i)) for i, (at, gain) in enumerate(stalks)
    ]
    rustle = noise(165, 2200, 0.5, seed=320) * curve(165, [0.15, 0.06, 0.08, 0.22, 0.12, 0.05])
    heel = 0.5 * puff(40, 600, 0.5, seed=321, attack=3)
    return fade(mix((0, heel), (0, rustle), *snaps), 3, 30)


def lake() -> Signal:
    """A plop, and the smaller drop that it throws up."""
    return mix((0, bubble(note("A4"), 85)), (95, 0.4 * bubble(note("D6"), 65)))


def full() -> Signal:
    """One knock on a packed crate, whose load shifts. Two knocks would be heard as a count."""
    knock = strike(CARDBOARD, note("G4"), 55, attack=3)
    load = fade(noise(120, 480, 0.3, seed=330), 50, 60)
    return mix((0, knock), (55, 0.13 * load))


def finish_line() -> Signal:
    """A ribbon snaps, and a bell swings. A referee's whistle would be too shrill to hear often."""
    snap = 0.5 * puff(35, 1400, 0.6, seed=340, attack=2)
    swings = ((70, "G6", 0.7, 130), (150, "E6", 0.7, 130), (230, "C7", 1, 165))
    return mix(
        (0, snap), *((at, gain * strike(CHIME, note(name), ms, 3)) for at, name, gain, ms in swings)
    )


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
