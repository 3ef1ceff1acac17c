"""Recipes for menus and announcements. Rising means forward or good; falling means back."""

from sounds.instruments import (
    CHIME,
    MARIMBA,
    MUSIC_BOX,
    WOOD,
    chord,
    glide,
    melody,
    note,
    puff,
    strike,
)
from sounds.recipe import FAINT, QUIET, Recipe
from sounds.synth import Signal, curve, decay, fade, mix, noise, tone

_HUM = (1, 0.5, 0.2, 0.06)
_TOY_HORN = (1, 0.55, 0.35, 0.16, 0.07, 0.03)


def move() -> Signal:
    return strike(MARIMBA, note("A5"), 45, attack=4)


def select() -> Signal:
    return melody(MARIMBA, "G5 D6", step=45, ring=60, last=75)


def back() -> Signal:
    return melody(MARIMBA, "E5 A4", step=45, ring=60, last=75)


def edge() -> Signal:
    """A padded bump. Its harmonics carry it on speakers that have no bass."""
    sag = curve(115, [note("E4"), note("C4"), note("C4"), note("C4")])
    return fade(decay(tone(sag, (1, 0.9, 0.3, 0.08)), 32), 5, 40)


def refusal() -> Signal:
    """A hummed "uh-uh", falling by a minor third as a kind voice does."""
    return mix((0, glide("G4 G4", 95, _HUM)), (135, 0.9 * glide("E4 E4", 140, _HUM)))


def skip() -> Signal:
    """Bands of air that take over from each other, each higher than the last."""
    bands = enumerate((800, 1200, 1800, 2700))
    gusts = [(i * 20, fade(noise(65, hz, 0.3, seed=10 + i), 25 if i else 6, 40)) for i, hz in bands]
    return mix(*gusts)


def key() -> Signal:
    return mix((0, puff(18, 1300, 0.6, seed=20)), (12, 0.9 * strike(WOOD, note("G4"), 26)))


def saved() -> Signal:
    """A latch that closes, then a settled chord."""
    return mix((0, strike(WOOD, note("G5"), 40)), (70, 0.6 * chord(MUSIC_BOX, "C5 E5 C6", 230)))


def undo() -> Signal:
    """A tape wound back: reversed notes that run downhill."""
    notes = enumerate(("E6", "C6", "A5", "E5"))
    swells = [(i * 68, glide(f"{name} {name}", 90, (1, 0.2))) for i, name in notes]
    return mix(*((start, swell * curve(90, [0.35, 0.4, 1, 1])) for start, swell in swells))


def alert() -> Signal:
    """The same soft chime twice: it asks for attention, and is neither good nor bad news."""
    chime = mix((0, strike(CHIME, note("A5"), 260, 7)), (0, strike(CHIME, note("D5"), 260, 7)))
    return mix((0, chime), (185, chime))


def welcome() -> Signal:
    tune = melody(MUSIC_BOX, "C5 E5 G5 A5 C6", step=85, ring=240, last=360)
    return mix((0, tune), (340, 0.35 * chord(MARIMBA, "E4 G4", 350)))


def goodbye() -> Signal:
    tune = melody(MUSIC_BOX, "C6 G5 E5 C5", step=115, ring=260, last=350)
    return mix((0, tune), (345, 0.3 * strike(MARIMBA, note("G4"), 350, 5)))


def your_turn() -> Signal:
    """Two knocks and a whistle that lifts like a question. No other sound whistles upward."""
    knock = strike(MARIMBA, note("G5"), 80)
    whistle = glide("C6 E6 E6 E6 E6 E6", 200, (1, 0.12, 0.04), wobble=0.2)
    return mix((0, knock), (75, knock), (150, 0.65 * whistle))


def victory() -> Signal:
    """A bugle call on a toy horn, doubled by the marimba, under a shower of music box."""
    call = [(0, "G4", 120), (130, "C5", 120), (260, "E5", 120), (390, "G5", 260), (680, "E5", 120)]
    call += [(810, "G5", 120), (940, "C6", 700)]
    horn = [(at, 0.5 * glide(f"{name} {name}", ms, _TOY_HORN, 0.1)) for at, name, ms in call]
    bars = [(at, 0.5 * strike(MARIMBA, note(name) / 2, 220)) for at, name, _ in call]
    harmony = 0.35 * chord(MUSIC_BOX, "E5 G5", 850)
    shower = 0.25 * melody(MUSIC_BOX, "E6 G6 A6 C7", step=80, ring=250, last=440)
    return mix(*horn, *bars, (940, harmony), (1110, shower))


def game_over() -> Signal:
    """An unhurried turn of phrase that comes to rest on a major chord."""
    tune = melody(MARIMBA, "E5 G5 D5", step=170, ring=340, last=340)
    return mix((0, tune), (530, 0.5 * chord(MARIMBA, "G4 C5 E5", 660)))


RECIPES = {
    "move": Recipe(move, 50, FAINT),
    "select": Recipe(select, 120),
    "back": Recipe(back, 120),
    "edge": Recipe(edge, 120),
    "refusal": Recipe(refusal, 280),
    "skip": Recipe(skip, 130, QUIET),
    "key": Recipe(key, 40, FAINT),
    "saved": Recipe(saved, 300),
    "undo": Recipe(undo, 300),
    "alert": Recipe(alert, 450),
    "welcome": Recipe(welcome, 700),
    "goodbye": Recipe(goodbye, 700),
    "your-turn": Recipe(your_turn, 350),
    "victory": Recipe(victory, 1800),
    "game-over": Recipe(game_over, 1200),
}
