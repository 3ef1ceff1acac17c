"""Fits the Ewala judge's weights by self-play, and prints them as ewala/search/weights.py.

Each generation plays two-player games against itself with a narrow search. The worth of every
position that ends a turn is then fitted, by least squares, to the lead that followed it. No other
bot takes part. It starts from the weights in the source, so each run refines the last.
"""

import argparse
import sys
from collections.abc import Iterator
from random import Random
from typing import Any, NamedTuple

import numpy as np

from ewala import actions, chance, moves, rules
from ewala.board import Board
from ewala.board_files import shipped
from ewala.search import weights
from ewala.search.beam import Breadth, Search
from ewala.search.judge import Judge
from ewala.search.packing import Packing
from ewala.search.rerolls import best_reroll
from ewala.state import Phase, State

#: The savanna counts most. The others keep the weights from fitting it alone.
LONG = {"squares": 20, "lakes": [6, 12, 13, 18], "podium": [15, 12, 9, 7, 5], "points": {"20": 4}}
BOARDS = [shipped()] * 6 + [shipped("short"), Board.from_data(LONG)]
FOR_ACTIONS, FOR_REROLLS = Breadth(24, 4), Breadth(4, 1)
#: The share of turns that begin with any action at all, so that bad positions are seen too.
BLUNDERS = 0.08
#: How far a position is credited with later results rather than with the next one's worth.
LAMBDA = 0.6
RIDGE, MOST_TURNS, GENERATIONS_KEPT = 30.0, 120, 4


class Game(NamedTuple):
    #: For each turn but the last: what no weight multiplies, and what each one does.
    fixed: Any
    features: Any
    #: The final lead of whoever played the last turn.
    lead: float


def tables(values: Any) -> tuple[dict[str, Any], dict[str, Any]]:
    flat = iter(values)
    animals, players = (
        {name: tuple(next(flat) for _ in row) for name, row in table.items()}
        for table in (weights.ANIMALS, weights.PLAYERS)
    )
    return animals, players


def play_turn(state: State, judge: Judge, seed: int, luck: Random) -> State:
    """Up to, but without, its end."""
    state, _ = rules.apply(state, chance.draw(state, seed))
    dice = best_reroll(Search(state, judge=judge), state.dice.faces, FOR_REROLLS)
    state, _ = rules.apply(state, moves.reroll(dice))
    if dice:
        state, _ = rules.apply(state, chance.draw(state, seed))
    if luck.random() < BLUNDERS and (legal := actions.legal(state)):
        state, _ = rules.apply(state, str(luck.choice(legal)))
    search = Search(state, judge=judge)
    for step in search.best(search.root, state.dice, FOR_ACTIONS).steps:
        state, _ = rules.apply(state, str(step.action(state)))
    return state


def self_play(values: Any, count: int, luck: Random) -> Iterator[Game]:
    size = len(values)
    # The judge is linear: with unit vectors for weights, it returns its features.
    probes = tables(np.eye(size, size + 1))
    for board in dict.fromkeys(BOARDS):
        packing = Packing(board, 2)
        judge, probe = Judge(packing, *tables(values.tolist())), Judge(packing, *probes)
        for _ in range(count * BOARDS.count(board) // len(BOARDS)):
            state, _ = rules.start(2, {"board": board.to_data()})
            seed, seen = luck.getrandbits(32), []
            while state.turns < MOST_TURNS:
                state = play_turn(state, judge, seed, luck)
                fields = packing.unpack(packing.pack(state))
                if state.phase is Phase.OVER:
                    rows = np.array(seen)
                    yield Game(rows[:, -1], rows[:, :-1] - rows[:, -1:], judge.outcome(fields)[0])
                    break
                seen.append(probe.lead(fields))
                state, _ = rules.apply(state, moves.END)


def targets(game: Game, values: Any) -> Any:
    worths, found = game.fixed + game.features @ values, []
    later = game.lead
    for worth in reversed(worths):
        found.append(-later)  # The next turn is the rival's.
        later = (1 - LAMBDA) * worth - LAMBDA * later
    return np.array(found[::-1]) - game.fixed


def fit(games: list[Game], start: Any) -> Any:
    features, values = np.vstack([game.features for game in games]), start
    normal = features.T @ features + RIDGE * np.eye(len(start))
    for _ in range(25):
        wanted = np.concatenate([targets(game, values) for game in games])
        values = np.linalg.solve(normal, features.T @ wanted + RIDGE * start)
    return values


def source(values: Any) -> str:
    animals, players = (
        "".join(f'    "{name}": {row},\n' for name, row in table.items())
        for table in tables(values.round(3).tolist())
    )
    return (
        f'"""{weights.__doc__}"""\n\n'
        "#: By trait: for the mover's animal, the share of its likely prize and of the stake; "
        f"then a rival's.\nANIMALS = {{\n{animals}}}\n"
        f"#: For the mover, then for a rival.\nPLAYERS = {{\n{players}}}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--generations", type=int, default=5)
    parser.add_argument("--games", type=int, default=400, help="in each generation")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    rows = [*weights.ANIMALS.values(), *weights.PLAYERS.values()]
    values = start = np.array([weight for row in rows for weight in row])
    luck, played = Random(options.seed), []
    for generation in range(1, options.generations + 1):
        played.append(list(self_play(values, options.games, luck)))
        values = fit([game for games in played[-GENERATIONS_KEPT:] for game in games], start)
        turns = np.mean([len(game.fixed) + 1 for game in played[-1]])
        print(f"{generation}: {len(played[-1])} games of {turns:.1f} turns", file=sys.stderr)
    print(source(values))


if __name__ == "__main__":
    main()
