"""The track under the finger: Left and Right go along it, Up and Down through a square."""

from dataclasses import replace
from functools import partial

from ewala import sounding
from ewala.naming import animal_name, company, own_first, place
from ewala.race import ROOM, Animal
from ewala.reports import podium_line
from ewala.state import View
from ewala.zones.keys import with_keys
from gamekit.cues import Cue, Sound, cue
from gamekit.listener import Listener
from gamekit.zones import Deed, Hop, Item, Later, Spot, Tour, Zone

TRACK = "track"
_STRIDE = 20  # A square's key is followed by those of its animals; the podium can hold sixteen.


def square_spot(square: int) -> Spot:
    """Past the last square come the finish line, then the podium."""
    return Spot(TRACK, square * _STRIDE)


def nth_spot(square: int, number: int) -> Spot:
    """A square's animals, or the podium's, from 0."""
    return Spot(TRACK, square * _STRIDE + 1 + number)


def standing(view: View, square: int) -> list[Animal]:
    return own_first(view.state.race.on(square), view.species)


def animal_spot(view: View, square: int, animal: Animal) -> Spot:
    return nth_spot(square, standing(view, square).index(animal))


def track_zone(view: View, listener: Listener) -> Zone:
    race = view.state.race
    title, tip = listener.say("zone-track"), with_keys("tip-track", listener)
    own = [at for at, animal in race if animal.species == view.species]
    rest, podium = square_spot(own[0] if own else 1), square_spot(race.board.squares + 2)
    items = Later(partial(_items, view, listener))
    return Zone(TRACK, title, items, tip, end=podium.item, rest=rest.item)


def to_my_animal(view: View, listener: Listener, _key: int) -> Cue | Deed:
    spots = tuple(
        nth_spot(at, number)
        for at in view.state.race.board.track
        for number, animal in enumerate(standing(view, at))
        if animal.species == view.species
    )
    return Tour(spots) if spots else cue(listener.say("no-own-animal"), "refusal")


def to_lake(view: View, listener: Listener, _key: int) -> Cue | Deed:
    lakes = tuple(map(square_spot, view.state.race.board.lakes))
    return Tour(lakes) if lakes else cue(listener.say("no-lake"), "refusal")


def to_front(view: View, listener: Listener, _key: int) -> Cue | Deed:
    race = view.state.race
    return square_spot(race.front or race.board.squares + 2)


def _items(view: View, listener: Listener) -> list[Item]:
    board = view.state.race.board
    columns = [_square(view, at, listener) for at in board.track]
    columns += [[Cue(listener.say("touch-line"), (Sound("finish-line"),))], _podium(view, listener)]
    piles = [
        [
            Hop(at * _STRIDE + n, replace(told, pan=min(0.9, sounding.pan(at, board))))
            for n, told in enumerate(column)
        ]
        for at, column in enumerate(columns, 1)
    ]
    return [item for number in range(len(piles)) for item in _linked(piles, number)]


def _linked(piles: list[list[Hop]], number: int) -> list[Item]:
    """Up and Down go round the pile's animals; Left and Right reach the top of the next pile."""
    top, *animals = piles[number]
    bump = Hop(top.item, replace(top.cue, sounds=(Sound("edge"),)))
    left = piles[number - 1][0] if number else bump
    right = piles[number + 1][0] if number + 1 < len(piles) else bump
    ring = animals or [bump]
    items = [Item(top.item, top.cue, up=ring[-1], down=ring[0], left=left, right=right)]
    for at, animal in enumerate(animals):
        up, down = ring[at - 1], ring[(at + 1) % len(ring)]
        items.append(Item(animal.item, animal.cue, up=up, down=down, left=left, right=right))
    return items


def _square(view: View, square: int, listener: Listener) -> list[Cue]:
    state, animals = view.state, standing(view, square)
    board = state.race.board
    text = listener.say(
        "touch-square",
        square=square,
        lake=square in board.lakes,
        count=len(animals),
        full=len(animals) == ROOM,
        who=company(animals, view.species, listener),
    )
    if worth := board.worth(square):
        text = f"{text} {listener.say('touch-worth', points=worth)}".strip()
    cues = [Cue(text, sounding.square(state.race, square, animals, view.species))]
    for animal in animals:
        owner = state.owner(animal.species)
        text = listener.say(
            "touch-animal",
            animal=animal_name(animal.species, owner, listener, view.seat),
            neutral=owner is None,
            asleep=animal.asleep,
            place=place(square, board, listener),
        )
        cues.append(Cue(text, tuple(sounding.voices([animal], view.species))))
    return cues


def _podium(view: View, listener: Listener) -> list[Cue]:
    state, race = view.state, view.state.race
    who = company(map(Animal, race.podium), view.species, listener)
    text = listener.say("touch-podium", count=len(race.podium), who=who)
    cues = [cue(f"{text} {podium_line(race, listener)}", "podium")]
    for rank, species in enumerate(race.podium, 1):
        text = listener.say(
            "touch-place",
            rank=rank,
            animal=animal_name(species, state.owner(species), listener, view.seat),
            points=race.board.podium[rank - 1],
        )
        cues.append(Cue(text, tuple(sounding.voices([Animal(species)], view.species))))
    return cues
