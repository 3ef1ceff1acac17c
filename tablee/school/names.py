"""A pupil's name, which is all that is kept of a class list."""

from typing import NamedTuple


class Name(NamedTuple):
    first: str
    #: Empty when the list gave first names alone.
    last: str = ""
