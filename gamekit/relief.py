"""A game's kit to print in relief."""

from typing import Protocol


class Relief(Protocol):
    pass
