"""Each player: their animals, their tokens and their score."""

from ewala import scoring, sounding
from ewala.race import Animal
from ewala.reports import herd_line
from ewala.state import View
from gamekit.cues import Cue
from gamekit.listener import Listener
from gamekit.zones import Item, Later, Zone

PLAYERS = "players"


def players_zone(view: View, listener: Listener) -> Zone:
    title, tip = listener.say("zone-players"), listener.say("tip-players")
    return Zone(PLAYERS, title, Later(lambda: _items(view, listener)), tip, rest=view.seat)


def _items(view: View, listener: Listener) -> list[Item]:
    state, items = view.state, []
    for seat, score in enumerate(scoring.scores(state), 1):
        tokens, about = state.tokens[seat - 1], listener.about(seat)
        wealth = listener.say("touch-player", points=score.total, count=tokens, **about)
        sounds = sounding.voice(Animal(state.species[seat - 1]), seat == view.seat)
        items.append(Item(seat, Cue(f"{wealth} {herd_line(state, seat, listener)}", tuple(sounds))))
    return items
