"""A moment of a finished game, told beside what else was possible."""

from ewala.coach.effects import ANY, ENDINGS, GAINS, HARMS, Effect, action_of, effects, foremost
from ewala.coach.motives import Angle, motive
from ewala.coach.wording import Tense, effect_phrase, move_phrase
from ewala.state import State, View
from gamekit.listener import Listener


def recall(view: View, move: str, other: str, missed: bool, listener: Listener) -> str:
    state = view.state
    better, worse = (other, move) if missed else (move, other)
    tenses: dict[str, Tense] = {move: "past", other: "infinitive"}
    gain, loss = gist(state, better, better=True), gist(state, worse, better=False)
    sequel = _sequel(state, better)
    if gain and loss and not sequel and not _plainly_beats(gain, loss):
        gain = loss = None  # Their effects would not tell the two apart, so tell them in full.
    told = {
        worse: _told(state, worse, loss, tenses[worse], listener),
        better: _told(state, better, gain, tenses[better], listener),
    }
    action = action_of(better)
    if sequel:
        then = effect_phrase(state, sequel, "infinitive", listener)
        told[better] = listener.phrase("review-sequel", deed=told[better], then=then)
    elif gain and action and action.face != "sleep":
        verb, square = action.verb, action.target
        told[better] = listener.phrase("review-how", deed=told[better], verb=verb, square=square)
    key = "review-missed" if missed else "review-found"
    return listener.say(key, when=_when(state, listener), did=told[move], could=told[other])


def gist(state: State, move: str, better: bool) -> Effect | None:
    """The better of two moves is told by what it gains, and the worse by its harm, if any."""
    action = action_of(move)
    if not action or action.verb == "steal":
        return None
    harms = () if better else HARMS
    return foremost(effects(state, action), (*ENDINGS, *harms, *GAINS, *ANY))


def _sequel(state: State, move: str) -> Effect | None:
    angle, effect = motive(state, move)
    return effect if angle is Angle.NEXT else None


def _plainly_beats(gain: Effect, loss: Effect) -> bool:
    if (gain.kind, gain.side) != (loss.kind, loss.side):
        return True
    return (gain.kind, gain.side) in GAINS and gain.amount > loss.amount


def _told(state: State, move: str, effect: Effect | None, tense: Tense, listener: Listener) -> str:
    if effect:
        return effect_phrase(state, effect, tense, listener)
    return move_phrase(state, move, tense, listener)


def _when(state: State, listener: Listener) -> str:
    # Once a player is home the rounds are shorter, and the state no longer tells whose turns were.
    if any(map(state.has_finished, state.seats)):
        return listener.phrase("review-game-turn", turn=state.turns + 1)
    return listener.phrase("review-own-turn", turn=state.turns // len(state.seats) + 1)
