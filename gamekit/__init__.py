"""What a game is: rules, events, records, cues, explorable zones and scenes.

Only the names below are offered to other programs. The submodules are internal.
"""

from gamekit.match import IllegalRecord, Match
from gamekit.problems import Problem
from gamekit.record import Record, read_record
from gamekit.rules import Event, IllegalMove

__all__ = ["Event", "IllegalMove", "IllegalRecord", "Match", "Problem", "Record", "read_record"]
