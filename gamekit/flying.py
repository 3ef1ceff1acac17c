"""Where a figure in flight is at a given moment."""

from collections.abc import Sequence
from itertools import pairwise

from gamekit.scene import HEIGHT, Figure, Flight, Scene

_SPIN_STEP = 15  # Degrees. Each angle has to be drawn anew, so there are only a few.


def duration(flights: Sequence[Flight]) -> float:
    return max((flight.stops[-1].at for flight in flights), default=0.0)


def in_flight(scene: Scene, flights: Sequence[Flight], seconds: float) -> Scene:
    """The scene, with whatever has not landed yet in front of the rest."""
    flying = [flight for flight in flights if seconds < flight.stops[-1].at]
    away = [flight.figure for flight in flying]
    return [*(part for part in scene if part not in away), *(_at(f, seconds) for f in flying)]


def _at(flight: Flight, seconds: float) -> Figure:
    seconds = max(seconds, flight.stops[0].at)
    start, end = next(leg for leg in pairwise(flight.stops) if seconds < leg[1].at)
    done = (seconds - start.at) / (end.at - start.at)
    x = start.x + (end.x - start.x) * done
    y = start.y + (end.y - start.y) * done - flight.leap * 4 * done * (1 - done)
    left = 1 - seconds / flight.stops[-1].at
    turn = -round(flight.spin * left**2 / _SPIN_STEP) * _SPIN_STEP
    margin = flight.figure.height / 2  # A leap along the top row must not leave the sheet.
    return flight.figure._replace(x=x, y=min(max(y, margin), HEIGHT - margin), turn=turn)
