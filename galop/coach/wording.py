"""The coach's facts, in the listener's words."""

from galop import moves
from galop.coach.blunders import Blunder, PassesUp
from galop.coach.contrasts import Effect, Respect
from galop.coach.points import Kind, Point
from galop.naming import pig_names, square_name
from galop.state import HAND_SIZE, Phase, View
from gamekit.listener import Listener
from gamekit.words import Verbosity

_SAY_WELL_PLACED = (Kind.TOKEN_AND_LAST, Kind.FILLS_GAP, Kind.KEEPS)


def advice(view: View, move: str, point: Point, listener: Listener) -> str:
    number = moves.number(move)
    if view.board.phase is Phase.BONUS:
        order = listener.phrase("advice-square", square=square_name(number, listener))
    else:
        key = "advice-if-held" if view.board.real_cards else "advice-card"
        order = listener.phrase(key, pig=_name(number, listener))
    other = _name(point.pig, listener)
    same = point.pig == number
    text = listener.say(f"why-{point.kind}", order=order, other=other, same=same, count=point.count)
    return _glossed(text, listener) if point.kind in _SAY_WELL_PLACED else text


def warning(move: str, blunder: Blunder, listener: Listener) -> str:
    question = listener.say("warn-question", pig=_name(moves.number(move), listener))
    return f"{_cost(blunder, listener)} {question}"


def _cost(blunder: Blunder, listener: Listener) -> str:
    if isinstance(blunder, PassesUp):
        return listener.say(
            "warn-passes-up", pig=_name(blunder.pig, listener), count=blunder.tokens
        )
    pigs = listener.words.series(pig_names(blunder.pigs, listener))
    return listener.say("warn-strands", pigs=pigs, count=blunder.tokens)


def memory(
    view: View,
    made: tuple[str, Effect],
    other: tuple[str, Effect],
    missed: bool,
    listener: Listener,
) -> str:
    board = view.board
    if board.phase is Phase.BONUS:
        square, instead = (square_name(effect.count, listener) for _, effect in (made, other))
        sooner = other[1].count < made[1].count
        return listener.say(
            "recall-bonus",
            round=board.round,
            square=square,
            instead=instead,
            sooner=sooner,
            missed=missed,
        )
    number = HAND_SIZE + 1 - board.cards_left(board.turn)
    when = listener.phrase("recall-when", round=board.round, rounds=board.rounds, card=number)
    instead = _name(moves.number(other[0]), listener)
    turn = listener.phrase("recall-turn", pig=instead, missed=missed, real=board.real_cards)
    text = f"{_effect('did', when, *made, listener)} {_effect('would', turn, *other, listener)}"
    return _glossed(text, listener) if any(map(_says_well_placed, (made[1], other[1]))) else text


def _says_well_placed(effect: Effect) -> bool:
    if effect.respect is Respect.LAST:
        return not effect.count
    return effect.respect in (Respect.READY, Respect.OPENINGS)


def _glossed(text: str, listener: Listener) -> str:
    """A beginner is told what the coach's one term of art means."""
    if listener.verbosity is Verbosity.BEGINNER:
        return f"{text} {listener.say('well-placed')}"
    return text


def _effect(tense: str, opening: str, move: str, effect: Effect, listener: Listener) -> str:
    return listener.say(
        f"{tense}-{effect.respect}",
        opening=opening,
        pig=_name(moves.number(move), listener),
        other=_name(effect.pig, listener),
        count=effect.count,
    )


def _name(pig: int, listener: Listener) -> str:
    """With its article at every level, to keep it apart from the counts. Empty for no pig."""
    return pig_names([pig], listener)[0] if pig else ""
