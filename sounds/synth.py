"""Building blocks for signals. Times are in milliseconds and frequencies in hertz."""

from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import NDArray

Signal = NDArray[np.float64]

RATE = 44_100


def samples_in(ms: float) -> int:
    return round(ms * RATE / 1000)


def clock(ms: float) -> Signal:
    """The time of each sample in a signal of this length."""
    return np.arange(samples_in(ms), dtype=np.float64) * 1000 / RATE


def curve(ms: float, points: Sequence[float]) -> Signal:
    """A line through evenly spaced points, to drive a pitch or a volume."""
    return np.interp(clock(ms), np.linspace(0, ms, len(points)), points)


def flutter(ms: float, hertz: float) -> Signal:
    """A swing between 1 and -1. It starts at the top, so that a tremolo delays no onset."""
    return np.cos(2 * np.pi * hertz * clock(ms) / 1000)


def fade(signal: Signal, attack: float, release: float) -> Signal:
    """Rise from zero and return to zero along raised cosines, which do not click."""
    index = np.arange(len(signal))
    rise = np.minimum(index / samples_in(attack), 1)
    fall = np.minimum(index[::-1] / samples_in(release), 1)
    envelope: Signal = (np.sin(rise * np.pi / 2) * np.sin(fall * np.pi / 2)) ** 2
    return signal * envelope


def decay(signal: Signal, ms: float) -> Signal:
    """Die away, losing 8.7 dB (a factor of e) every `ms`."""
    envelope: Signal = np.exp(-np.arange(len(signal)) / samples_in(ms))
    return signal * envelope


def mix(*parts: tuple[float, Signal]) -> Signal:
    """Add up (start time, signal) pairs. The result is long enough to cut nothing."""
    total = np.zeros(max(samples_in(start) + len(signal) for start, signal in parts))
    for start, signal in parts:
        first = samples_in(start)
        total[first : first + len(signal)] += signal
    return total


def tone(pitch: Signal, harmonics: Sequence[float] = (1,)) -> Signal:
    """An oscillator that follows a pitch curve, given the gain of each harmonic."""
    phase = 2 * np.pi * np.cumsum(pitch) / RATE
    total = np.zeros(len(pitch))
    for rank, gain in enumerate(harmonics, start=1):
        total += gain * np.sin(rank * phase)
    return total


def filtered(signal: Signal, response: Callable[[Signal], Signal]) -> Signal:
    """Apply a gain that depends on frequency, with no delay."""
    # The padding keeps the filter's ringing from wrapping round to the other end.
    size = len(signal) + samples_in(100)
    frequencies = np.asarray(np.fft.rfftfreq(size, 1 / RATE), dtype=np.float64)
    spectrum = np.fft.rfft(signal, size) * response(frequencies)
    return np.fft.irfft(spectrum, size)[: len(signal)]


def bell_curve(frequencies: Signal, centre: float, octaves: float) -> Signal:
    """A band-pass gain; `octaves` is its standard deviation. Smooth, so it barely rings."""
    offset = np.log2(np.maximum(frequencies, 1) / centre)
    gain: Signal = np.exp(-0.5 * (offset / octaves) ** 2)
    return gain


def chance(seed: int, count: int) -> Signal:
    """Repeatable numbers between 0 and 1."""
    # numpy freezes RandomState's stream across versions, and makes no such promise for Generator.
    return np.random.RandomState(seed).random_sample(count)


def noise(ms: float, centre: float, octaves: float, seed: int) -> Signal:
    """A band of noise with an RMS of one."""
    white = chance(seed, samples_in(ms)) - 0.5
    band = filtered(white, lambda frequencies: bell_curve(frequencies, centre, octaves))
    return band / float(band.std())
