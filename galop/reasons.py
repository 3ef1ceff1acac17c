"""Why a move can be refused."""

from dataclasses import dataclass

from galop.state import Phase
from gamekit.rules import Reason


@dataclass(frozen=True)
class NotAwaited(Reason):
    """Another kind of move is awaited, or none at all."""

    phase: Phase


@dataclass(frozen=True)
class Malformed(Reason):
    """The right kind of move, with pigs, hands or a square that cannot be."""

    phase: Phase
    seats: int


@dataclass(frozen=True)
class TooManyCards(Reason):
    """The deck holds only seven cards of each pig."""

    pig: int


@dataclass(frozen=True)
class CardNotHeld(Reason):
    seat: int
    pig: int
    held: tuple[int, ...]
