"""The processor time of Ewala's bots and coach, and how often the coach has something to say.

One bot plays every seat, and the coach is asked about each of its moves.
"""

import argparse
import time
from collections import Counter, defaultdict
from collections.abc import Callable
from random import Random
from statistics import mean
from typing import Any

from ewala import GAME, chance, rules
from ewala.board_files import shipped
from ewala.coach.motives import Angle, motive
from ewala.state import View
from gamekit.listener import Listener

BOARDS = {
    "savanna": shipped().to_data(),
    "short": shipped("short").to_data(),
    # The most that there can be to look at: a long track where all sixteen animals count.
    "long": {"squares": 60, "lakes": list(range(9, 60, 6)), "podium": list(range(20, 4, -1))},
}
EARS = Listener(GAME.words("fr"), ("Léa", "Tom", "Inès", "Noé"))


class Tally:
    def __init__(self) -> None:
        self.seconds: dict[str, list[float]] = defaultdict(list)
        self.counts: Counter[str] = Counter()

    def timed(self, name: str, work: Callable[..., Any], *arguments: object) -> Any:
        began = time.process_time()
        result = work(*arguments)
        self.seconds[name].append(time.process_time() - began)
        return result

    def coach(self, view: View, move: str, luck: Random) -> None:
        self.timed("advise", GAME.coach.advise, view, move, EARS)
        warning = self.timed("warn", GAME.coach.warn, view, move, EARS)
        self.timed("weigh", GAME.coach.weigh, view, move, luck)
        self.counts["moves"] += 1
        self.counts["warned"] += bool(warning)
        self.counts["plain reason"] += motive(view.state, move).angle is Angle.PLAIN


def play(options: argparse.Namespace, seed: int, tally: Tally) -> None:
    state, _ = rules.start(options.seats, {"board": BOARDS[options.board]})
    luck, turns = Random(seed), defaultdict[int, float](float)
    while rules.turn(state):
        move = chance.draw(state, seed) if rules.awaits_chance(state) else rules.forced(state)
        if not move:
            view = rules.view(state, state.turn)
            move = tally.timed("move", GAME.bots[options.bot], view, luck)
            turns[state.turns] += tally.seconds["move"][-1]
            if options.coach:
                tally.coach(view, move, luck)
        state, _ = rules.apply(state, move)
    tally.seconds["turn"] += turns.values()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bot", choices=GAME.bots, default="expert")
    parser.add_argument("--board", choices=BOARDS, default="savanna")
    parser.add_argument("--seats", type=int, choices=GAME.seats, default=2)
    parser.add_argument("--games", type=int, default=20)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--coach", action="store_true")
    options, tally = parser.parse_args(), Tally()
    for game in range(options.games):
        play(options, options.seed * options.games + game, tally)
    for name, seconds in tally.seconds.items():
        each = sorted(1000 * second for second in seconds)
        most = each[len(each) * 99 // 100]
        print(
            f"{name}: {len(each)}, mean {mean(each):.1f} ms, 99% {most:.1f}, worst {each[-1]:.1f}"
        )
    for name, count in tally.counts.items():
        print(f"{name}: {count} ({count / tally.counts['moves']:.1%})")


if __name__ == "__main__":
    main()
