"""A moment of a finished game, told beside what else was possible."""

from ewala.coach.effects import ANY, ENDINGS, GAINS, HARMS, Kind, action_of, effects, foremost
from ewala.coach.motives import Angle, motive
from ewala.coach.wording import Tense, effect_phrase, move_phrase
from ewala.state import State, View
from gamekit.listener import Listener


def recall(view: View, move: str, other: str, missed: bool, listener: Listener) -> str:
    state = view.state
    did = _told(state, move, "past", not missed, listener)
    could = _told(state, other, "infinitive", missed, listener)
    if _gist(state, move, not missed, listener) == _gist(state, other, missed, listener):
        did = move_phrase(state, move, "past", listener)
        could = move_phrase(state, other, "infinitive", listener)
    key = "review-missed" if missed else "review-found"
    return listener.say(key, when=_when(state, listener), did=did, could=could)


def _when(state: State, listener: Listener) -> str:
    # Once a player is home the rounds are shorter, and the state no longer tells whose turns were.
    if any(map(state.has_finished, state.seats)):
        return listener.phrase("review-game-turn", turn=state.turns + 1)
    return listener.phrase("review-own-turn", turn=state.turns // len(state.seats) + 1)


def _gist(state: State, move: str, better: bool, listener: Listener) -> str:
    return _told(state, move, "infinitive", better, listener)


def _told(state: State, move: str, tense: Tense, better: bool, listener: Listener) -> str:
    """The better of two moves is told by what it gains, and the worse by its harm, if any."""
    action = action_of(move)
    if not action or action.verb == "steal":
        return move_phrase(state, move, tense, listener)
    done = effects(state, action)
    sorts = (*ENDINGS, *GAINS, *ANY) if better else (*ENDINGS, *HARMS, *GAINS, *ANY)
    effect = foremost(done, sorts)
    assert effect
    deed = effect_phrase(state, effect, tense, listener)
    angle, sequel = motive(state, move)
    if better and sequel and angle is Angle.NEXT:
        then = effect_phrase(state, sequel, "infinitive", listener)
        return listener.phrase("review-sequel", deed=deed, then=then)
    if effect.kind in (Kind.WIN, Kind.LOSE) or (better and action.verb == "sow"):
        return listener.phrase("review-how", deed=deed, verb=action.verb, square=action.target)
    return deed
