"""Ewala's coach. The package itself is the `gamekit.coach.Coach`."""

from ewala.coach.advice import advise
from ewala.coach.guard import warn
from ewala.coach.review import recall, when
from ewala.coach.weighing import weigh

__all__ = ["advise", "recall", "warn", "weigh", "when"]
