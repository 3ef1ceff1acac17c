"""A hint: the move, then its reason."""

from ewala.coach.motives import Angle, motive
from ewala.coach.wording import about, effect_phrase, move_phrase
from ewala.state import State, View
from gamekit.listener import Listener


def advise(view: View, move: str, listener: Listener) -> str:
    order = move_phrase(view.state, move, "order", listener)
    return f"{listener.say('coach-order', move=order)} {_reason(view.state, move, listener)}"


def _reason(state: State, move: str, listener: Listener) -> str:
    angle, effect = motive(state, move)
    if not effect:
        return listener.say(f"why-{angle}", verb=move.lower().split()[0])
    key = "why-does" if angle is Angle.PLAIN else f"why-{angle}"
    deed = effect_phrase(state, effect, "infinitive", listener)
    return listener.say(key, deed=deed, **about(state, effect, listener))
