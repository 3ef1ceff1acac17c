"""Short sounds, ready to play: mono, 16-bit, 44,100 Hz WAV files, looked up by name."""

from functools import cache
from pathlib import Path

__all__ = ["names", "path"]

_FOLDER = Path(__file__).with_name("wav")


@cache
def names() -> tuple[str, ...]:
    """The name of every sound, in alphabetical order."""
    return tuple(sorted(file.stem for file in _FOLDER.glob("*.wav")))


def path(name: str) -> Path:
    """The WAV file of a sound. Raises KeyError for an unknown name."""
    if name not in names():
        raise KeyError(name)
    return _FOLDER / f"{name}.wav"
