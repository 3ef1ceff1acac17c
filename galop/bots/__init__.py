"""The opponents. Each sees one seat's view, and draws its luck from the generator given."""

from collections.abc import Callable
from random import Random

from galop.bots import search, simple
from galop.state import View

BOTS: dict[str, Callable[[View, Random], str]] = {
    "easy": simple.easy,
    "normal": simple.normal,
    "expert": search.expert,
    "steady": simple.steady,
    "random": simple.random,
}
INSTANT = ("easy", "normal", "steady", "random")
