"""The opponents. Each is a pure function of its view and of the generator given."""

from collections.abc import Callable
from random import Random

from ewala.bots.easy import easy
from ewala.bots.thinkers import expert, normal
from ewala.bots.yardsticks import random, steady
from ewala.state import View

BOTS: dict[str, Callable[[View, Random], str]] = {
    "easy": easy,
    "normal": normal,
    "expert": expert,
    "steady": steady,
    "random": random,
}
INSTANT = ("easy", "normal", "steady", "random")
