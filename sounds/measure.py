"""Measurements of a sound. Decibels are relative to full scale: a full sine has an RMS of -3."""

from collections.abc import Mapping
from itertools import combinations

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from sounds.synth import RATE, Signal, bell_curve, filtered, samples_in

# Thirds of an octave, from 200 Hz to 8 kHz: close to the width of the ear's own bands.
_BAND_CENTRES = 200 * 2 ** (np.arange(17) / 3)


def decibels(amplitude: float) -> float:
    return float(20 * np.log10(max(amplitude, 1e-10)))


def length_ms(sound: Signal) -> float:
    return len(sound) * 1000 / RATE


def peak(sound: Signal) -> float:
    return decibels(float(np.abs(sound).max()))


def level(sound: Signal) -> float:
    """The K-weighted RMS of the loudest 100 ms.

    A shorter sound is padded with silence, since the ear too hears brief sounds as quieter.
    """
    window = samples_in(100)
    energy = np.cumsum(filtered(np.pad(sound, window), _k_weighting) ** 2)
    return decibels(np.sqrt((energy[window:] - energy[:-window]).max() / window))


def _k_weighting(frequencies: Signal) -> Signal:
    """An analogue model of the loudness weighting: no deep bass, treble up 4 dB, 0 dB at 1 kHz."""

    def gain(hertz: Signal) -> Signal:
        bass, treble = (hertz / 38) ** 2, (hertz / 1682) ** 4
        shelf: Signal = np.sqrt((1 + 10**0.4 * treble) / (1 + treble))
        return bass / (1 + bass) * shelf

    return gain(frequencies) / gain(np.array([1000.0]))


def onset_ms(sound: Signal) -> float:
    """How long the sound takes to come within 20 dB of its peak."""
    size = np.abs(sound)
    return int(np.argmax(size >= size.max() / 10)) * 1000 / RATE


def tail(sound: Signal) -> float:
    """The peak of the last 5 ms against the peak of the whole. A cut tail shows as a high value."""
    return peak(sound[-samples_in(5) :]) - peak(sound)


def share_above(sound: Signal, hertz: float) -> float:
    """The fraction of the energy that lies above a frequency."""
    size = max(len(sound), RATE)
    power = np.abs(np.fft.rfft(sound, size)) ** 2
    return float(power[np.fft.rfftfreq(size, 1 / RATE) > hertz].sum() / power.sum())


def pattern(sound: Signal) -> Signal:
    """A coarse picture of what the ear gets: loudness by time and third of an octave."""
    window = samples_in(20)
    frames = sliding_window_view(np.pad(sound, (window // 2, window)), window)[:: samples_in(5)]
    power = np.abs(np.fft.rfft(frames * np.hanning(window))) ** 2
    frequencies = np.asarray(np.fft.rfftfreq(window, 1 / RATE), dtype=np.float64)
    bands = np.array([bell_curve(frequencies, centre, 1 / 6) for centre in _BAND_CENTRES])
    # Loudness grows roughly as intensity to the power 0.3.
    loudness: Signal = (power @ bands.T) ** 0.3
    return loudness / float(np.linalg.norm(loudness))


def distance(first: Signal, second: Signal) -> float:
    """One minus the cosine of two patterns: 0 if only volume differs, 1 if nothing is shared."""
    overlap = min(len(first), len(second))
    return 1 - float((first[:overlap] * second[:overlap]).sum())


def distances(sounds: Mapping[str, Signal]) -> list[tuple[float, str, str]]:
    """The distance between every two sounds, closest first."""
    patterns = {name: pattern(sound) for name, sound in sounds.items()}
    pairs = combinations(sorted(patterns), 2)
    return sorted((distance(patterns[a], patterns[b]), a, b) for a, b in pairs)
