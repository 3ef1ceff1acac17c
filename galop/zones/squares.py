"""The track under the finger: square by square, or from pig to pig."""

from dataclasses import replace

from galop import moves, sounding
from galop.naming import pig_name, square_name
from galop.state import BONUS_SQUARES, Board, View
from galop.track import SQUARES, square
from galop.zones.hand import HAND
from gamekit.cues import Cue, Sound
from gamekit.listener import Listener
from gamekit.zones import Hop, Item, Play, Spot, Zone

TRACK, BONUS = "track", "bonus"


def track_zone(view: View, listener: Listener) -> Zone:
    track = view.board.track
    touches = [_touch(view.board, at, listener) for at in range(SQUARES)]
    items = []
    for at, touch in enumerate(touches):
        pig = track.pig_on(at)
        card = Spot(HAND, pig) if pig and pig in view.pigs_held else None
        up, down = (_hop(view.board, at, way, touches) for way in (1, -1))
        items.append(Item(at, touch, card, up=up, down=down))
    last = square(min(track.positions, default=0))
    leader = square(max(track.positions, default=0))
    title, tip = listener.say("zone-track"), listener.say("tip-track")
    return Zone(TRACK, title, items, tip, loops=True, home=last, end=leader, rest=leader)


def bonus_zone(view: View, listener: Listener) -> Zone:
    """Only the squares that may take a bonus token."""
    items = [
        Item(at, _touch(view.board, at, listener.in_words()), Play(moves.bonus(at)))
        for at in BONUS_SQUARES
    ]
    return Zone(BONUS, listener.say("zone-bonus"), items, listener.say("tip-bonus"))


def _touch(board: Board, at: int, listener: Listener) -> Cue:
    pig = board.track.pig_on(at)
    sounds = [Sound("waffle")] if at == 0 else []
    if pig:
        text = _pig_line(board, pig, listener)
        sounds += sounding.taps(pig)
    elif count := board.bonus_on(at):
        text = listener.say("touch-bonus", square=square_name(at, listener), count=count)
        sounds.append(Sound("bonus"))
    else:
        text = listener.say("touch-empty", square=square_name(at, listener))
    return Cue(text, tuple(sounds) or (Sound("tick"),), pan=sounding.pan(at))


def _pig_line(board: Board, pig: int, listener: Listener) -> str:
    track = board.track
    position, rank = track.position(pig), track.rank(pig)
    # As far as the next pig that a finger would meet, even one that is a lap ahead.
    gap = min(square(other - position - 1) for other in track.positions)
    return listener.say(
        "touch-pig",
        pig=pig_name(pig, listener),
        rank=rank,
        square=square_name(position, listener),
        gap=0 if rank == 1 else gap,
    )


def _hop(board: Board, start: int, way: int, touches: list[Cue]) -> Hop | None:
    """To the next pig that way round, ticking each empty square on the way."""
    if not board.track.positions:
        return None
    crossed, at = [], start + way
    while not board.track.pig_on(at):
        crossed.append(at)
        at += way
    ticks = sounding.ticks(crossed)
    touch = touches[square(at)]
    delay = (len(ticks) + 1) * sounding.TICK if ticks else 0.0
    landing = tuple(replace(sound, at=sound.at + delay) for sound in touch.sounds)
    return Hop(square(at), replace(touch, sounds=ticks + landing))
