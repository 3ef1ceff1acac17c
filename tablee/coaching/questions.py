"""The slow questions. Each takes and gives plain values, so that another process can answer."""

from collections.abc import Mapping
from random import Random

from gamekit.rules import seeded
from tablee.games import GAMES


def bot_move(game: str, level: str, view: object, luck: Random) -> str:
    return GAMES[game].bots[level](view, luck)


def hinted_move(game: str, level: str, view: object, seed: int) -> str:
    """The same for the same seed and view, however the game got there."""
    return bot_move(game, level, view, seeded(seed, "hint"))


def worths(game: str, view: object, move: str) -> Mapping[str, float]:
    return dict(GAMES[game].coach.weigh(view, move, seeded(0, "review")))
