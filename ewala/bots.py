"""Simple opponents. Each draws its luck from the generator given."""

from collections.abc import Callable
from random import Random

from ewala import actions, moves
from ewala.dice import MOST_TIMES
from ewala.moves import Action
from ewala.state import Phase, State, View

_MARGIN = 1e-9  # Sums of fractions that are equal can differ in their last digit.


def random(view: View, luck: Random) -> str:
    """Keeps its dice, and does any legal action while it can."""
    if view.state.phase is Phase.CHOOSE:
        return moves.KEEP
    legal = actions.legal(view.state)
    return str(luck.choice(legal)) if legal else moves.END


def steady(view: View, luck: Random) -> str:
    """Rerolls dice that it cannot use, then does the best single action while one helps."""
    state = view.state
    if state.phase is Phase.CHOOSE:
        return moves.reroll(_useless_dice(state))
    now = _lead(state)
    gains = {action: _lead(actions.done(state, action)) - now for action in actions.legal(state)}
    best = max(gains.values(), default=0)
    if best < _MARGIN:
        return moves.END
    return str(luck.choice([action for action, gain in gains.items() if gain > best - _MARGIN]))


def easy(view: View, luck: Random) -> str:
    """Looks after its own animals without minding the lakes, and puts nobody to sleep."""
    state = view.state
    if state.phase is Phase.CHOOSE:
        return moves.reroll(_useless_dice(state))
    wanted = [action for action in actions.legal(state) if _tempting(action, view)]
    if not wanted:
        return moves.END
    # The verb first: sowings are so many that they would crowd out the rest.
    verb = luck.choice(sorted({action.verb for action in wanted}))
    return str(luck.choice([action for action in wanted if action.verb == verb]))


def _tempting(action: Action, view: View) -> bool:
    return action.verb == "steal" or (action.verb != "sleep" and view.species in action.herd)


def _useless_dice(state: State) -> list[int]:
    """Third copies, and more swims than it has animals awake in lakes."""
    race, faces = state.race, state.dice.faces
    own = state.species[state.turn - 1]
    swimmers = sum(race.awake_on(lake).count(own) for lake in race.board.lakes)
    useful = {"swim": min(swimmers, MOST_TIMES)}
    return [
        die
        for die, face in enumerate(faces, 1)
        if faces[:die].count(face) > useful.get(face, MOST_TIMES)
    ]


def _lead(state: State) -> float:
    """The worth of the seat on turn, less the mean of its rivals'."""
    race, board = state.race, state.race.board
    worth = {s: 2.0 * tokens for s, tokens in zip(state.species, state.tokens, strict=True)}
    for species, points in zip(race.podium, board.podium, strict=False):
        if species in worth:
            worth[species] += points + 4
    for square, (species, asleep) in race:
        if species in worth:
            worth[species] += 8 * square / board.squares - 1.5 * (asleep + (square in board.lakes))
    own = worth.pop(state.species[state.turn - 1])
    return own - sum(worth.values()) / len(worth)


BOTS: dict[str, Callable[[View, Random], str]] = {"easy": easy, "steady": steady, "random": random}
