"""When the game ends, and the count."""

from functools import lru_cache
from typing import NamedTuple

from ewala.race import Race
from ewala.state import State

TOKEN_POINTS = 2


class Score(NamedTuple):
    """Points, by where they come from."""

    podium: int
    squares: int
    tokens: int

    @property
    def total(self) -> int:
        return sum(self)


def ending(state: State) -> str | None:
    """Why the game is over, if it is: "herd-home", "podium-full" or "all-home"."""
    finished = sum(map(state.has_finished, state.seats))
    if len(state.seats) == 2 and finished == 1:
        return "herd-home"
    if finished == len(state.seats):
        return "all-home"
    return None if state.race.places_left else "podium-full"


def scores(state: State) -> tuple[Score, ...]:
    """By seat, as if the game ended now."""
    return count(state.race, state.species, state.tokens)


@lru_cache(maxsize=16)  # Each seat's zones and picture ask in turn.
def count(race: Race, herds: tuple[str, ...], purses: tuple[int, ...]) -> tuple[Score, ...]:
    """From the species and the tokens of each seat."""
    board = race.board
    places = list(zip(race.podium, board.podium, strict=False))
    return tuple(
        Score(
            podium=sum(worth for holder, worth in places if holder == species),
            squares=sum(board.worth(at) for at, _ in race.herd(species)),
            tokens=TOKEN_POINTS * tokens,
        )
        for species, tokens in zip(herds, purses, strict=True)
    )


def leaders(state: State) -> tuple[int, ...]:
    """The best total; among equals, the first on the podium, or all of them if none is there."""
    totals = [score.total for score in scores(state)]
    tied = tuple(seat for seat in state.seats if totals[seat - 1] == max(totals))
    first = next((seat for seat in map(state.owner, state.race.podium) if seat in tied), None)
    return (first,) if first else tied
