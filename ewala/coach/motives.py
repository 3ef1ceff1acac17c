"""The reason for a move, found before it is put into words so that it can be checked."""

from enum import StrEnum
from typing import NamedTuple

from ewala import actions, moves, scoring
from ewala.coach.effects import (
    ANY,
    ENDINGS,
    GAINS,
    Effect,
    Kind,
    Side,
    Sorts,
    action_of,
    effects,
    foremost,
    prospects,
)
from ewala.dice import ACTIONS, MIMIC, MOST_TIMES
from ewala.moves import Action
from ewala.state import Phase, State

MOVERS = ("sow", "join", "swim")


class Angle(StrEnum):
    #: The action has this effect, a welcome one.
    DOES = "does"
    #: It puts an animal of theirs in a lake, and a die is left to swim with.
    WADES = "wades"
    #: A die that is left can then have this effect.
    NEXT = "next"
    #: Some die could then have it, another turn.
    PREPARES = "prepares"
    #: One die could have had this unwelcome effect, and no longer can.
    PREVENTS = "prevents"
    #: The dice kept can have this effect.
    OFFERS = "offers"
    #: A face that the reroll may bring could have it.
    HOPES = "hopes"
    #: Only swims are rerolled, and no animal of theirs is awake in a lake.
    NO_SWIMMER = "no-swimmer"
    #: Only third and fourth copies are rerolled.
    SPARE = "spare"
    #: The turn ends: no die can be used; none can move an animal of theirs;
    NO_DIE = "no-die"
    NO_ADVANCE = "no-advance"
    #: each way of moving one has this unwelcome effect; or leaves it a die away from this one.
    AVOIDS = "avoids"
    RISKS = "risks"
    #: Nothing better was found to say. For an action, the effect is merely what happens.
    PLAIN = "plain"


class Motive(NamedTuple):
    angle: Angle
    effect: Effect | None = None


_GREAT: Sorts = (*ENDINGS, *GAINS[1:4])
_PODIUM: Sorts = ((Kind.PODIUM, Side.OWN),)
_WET: Sorts = ((Kind.INTO_LAKE, Side.OWN),)
_THREATS: Sorts = ((Kind.PODIUM, Side.RIVAL), *_WET)
_LESSER_THREATS: Sorts = ((Kind.OVER_LAKE, Side.RIVAL), (Kind.ADVANCE, Side.RIVAL))
_ADVANCE: Sorts = ((Kind.ADVANCE, Side.OWN),)


def motive(state: State, move: str) -> Motive:
    if action := action_of(move):
        return _for_action(state, action)
    if state.phase is Phase.ACT:
        return _for_ending(state)
    if dice := moves.read_dice(move.split()[1:]):
        return _for_reroll(state, dice)
    offered = foremost(prospects(state, actions.usable(state)), GAINS)
    return Motive(Angle.OFFERS if offered else Angle.PLAIN, offered)


def _for_action(state: State, action: Action) -> Motive:
    done, after = effects(state, action), actions.done(state, action)
    if great := foremost(done, _GREAT):
        return Motive(Angle.PLAIN if great.kind is Kind.LOSE else Angle.DOES, great)
    left = actions.usable(after)
    before, now = prospects(state, MOVERS), prospects(after, MOVERS)
    # The same dice on both sides: what is new then comes from the move itself.
    had, has = ([each for each in side if each.face in left] for side in (before, now))
    opened, wet = _beyond(has, had), foremost(done, _WET)
    closed = [each for each in _beyond(before, now) if _stays(each, state, after)]
    candidates = (
        (Angle.NEXT, None if foremost(had, _PODIUM) else foremost(has, _PODIUM)),
        (Angle.WADES, wet if "swim" in left else None),
        (Angle.DOES, foremost(done, GAINS)),
        (Angle.NEXT, foremost(opened, GAINS)),
        (Angle.DOES, foremost(done, ((Kind.PODIUM, Side.NEUTRAL),))),
        (Angle.PREVENTS, foremost(closed, _THREATS)),
        (Angle.PREPARES, foremost(_beyond(now, before), _PODIUM)),
        (Angle.PREVENTS, foremost(closed, _LESSER_THREATS)),
        (Angle.PREPARES, foremost(_beyond(now, before), GAINS)),
        (Angle.PLAIN, foremost(done, ANY)),
    )
    return next(Motive(angle, effect) for angle, effect in candidates if effect)


def _beyond(these: list[Effect], those: list[Effect]) -> list[Effect]:
    """The first effects that the second do not match, for the same animal."""
    most: dict[tuple[Kind, str, int], int] = {}
    for each in those:
        key = each.kind, each.species, each.square
        most[key] = max(most.get(key, 0), each.amount)
    return [
        each
        for each in these
        if (matched := most.get((each.kind, each.species, each.square))) is None
        or (each.kind is Kind.ADVANCE and each.amount > matched)
    ]


def _stays(effect: Effect, before: State, after: State) -> bool:
    then, now = ([a.species for a in s.race.on(effect.square)] for s in (before, after))
    return then.count(effect.species) == now.count(effect.species)


def _for_reroll(state: State, dice: tuple[int, ...]) -> Motive:
    faces = state.dice.faces
    thrown = {faces[die - 1] for die in dice}
    kept = [face for die, face in enumerate(faces, 1) if die not in dice]
    wanted = [face for face in ACTIONS if face not in thrown and kept.count(face) < MOST_TIMES]
    hopes = prospects(state, wanted)
    missing = foremost((each for each in hopes if each.face not in kept), GAINS)
    if not missing or missing.kind is not Kind.PODIUM:
        if thrown == {"swim"} and not foremost(prospects(state, thrown), _ADVANCE):
            return Motive(Angle.NO_SWIMMER)
        if all(face != MIMIC and kept.count(face) >= MOST_TIMES for face in thrown):
            return Motive(Angle.SPARE)
    hope = missing or foremost(hopes, GAINS)
    return Motive(Angle.HOPES if hope else Angle.PLAIN, hope)


def _for_ending(state: State) -> Motive:
    legal = actions.legal(state)
    ways = {it: done for it in legal if foremost(done := effects(state, it), _ADVANCE)}
    if not ways:
        return Motive(Angle.NO_ADVANCE if legal else Angle.NO_DIE)
    for sort in ((Kind.LOSE, Side.OWN), *_WET):
        if all(found := [foremost(done, (sort,)) for done in ways.values()]):
            return Motive(Angle.AVOIDS, found[0])
    before = prospects(state, MOVERS)
    risks = (_risk(actions.done(state, action), before) for action in ways)
    if (first := next(risks)) and all(risks):
        return Motive(Angle.RISKS, first)
    return Motive(Angle.PLAIN)


def _risk(after: State, before: list[Effect]) -> Effect | None:
    if scoring.ending(after):
        return None
    return foremost(_beyond(prospects(after, MOVERS), before), _WET)
