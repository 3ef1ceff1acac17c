"""The expert: it deals the unseen cards many times, and plays each deal out after each move."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cache
from math import exp, sqrt
from random import Random

from galop import moves, rules
from galop.bots.playout import HAND_BITS, Playout, card
from galop.state import CARDS_PER_PIG, HAND_SIZE, Board, Phase, State, View
from galop.track import PIGS

#: What the cups at the end of the round are worth to one seat, which counts from 0.
Aim = Callable[[Board, int, Sequence[int]], float]

#: Cards played in thought for one decision.
BUDGET = 20_000


def expert(view: View, luck: Random) -> str:
    legal = rules.legal_moves(view)
    if len(legal) == 1:
        return legal[0]
    worths = appraise(view, legal, winning, luck, BUDGET)
    return max(legal, key=worths.__getitem__)


def winning(board: Board, seat: int, cups: Sequence[int]) -> float:
    """About the chance of winning the game: a lead counts for less the more rounds remain."""
    blur = 0.25 + 2 * sqrt(board.rounds - board.round)
    best = max(cups)
    odds = [exp((cup - best) / blur) for cup in cups]
    return odds[seat] / sum(odds) + margin(board, seat, cups) / 500


def margin(board: Board, seat: int, cups: Sequence[int]) -> float:
    """The seat's tokens, less the mean of its rivals'."""
    return cups[seat] - (sum(cups) - cups[seat]) / (len(cups) - 1)


def appraise(
    view: View, choices: Sequence[str], aim: Aim, luck: Random, budget: int
) -> dict[str, float]:
    """The mean worth of each move. All meet the same deals, so that luck favours none."""
    board = view.board
    cards = HAND_SIZE * len(board.seats) - len(board.played)
    count = max(1, budget // (len(choices) * (cards + 4)))
    deals = [_deal(view, luck) for _ in range(count)]
    return {move: sum(_worths(view, move, aim, deals)) / count for move in choices}


def _deal(view: View, luck: Random) -> list[Sequence[int]]:
    board = view.board
    seen = board.played + view.hand
    unseen = [pig for pig in PIGS for _ in range(CARDS_PER_PIG - seen.count(pig))]
    luck.shuffle(unseen)
    hands: list[Sequence[int]] = []
    for seat in board.seats:
        size = HAND_SIZE if board.phase is Phase.BONUS else board.cards_left(seat)
        if seat == view.seat and board.phase is Phase.PLAY:
            size -= 1
            if view.hand:
                hands.append(())
                continue
        hands.append(unseen[:size])
        del unseen[:size]
    return hands


def _worths(
    view: View, move: str, aim: Aim, deals: Sequence[Sequence[Sequence[int]]]
) -> Iterator[float]:
    seat = view.board.turn - 1
    board = rules.apply(State(replace(view.board, real_cards=True)), move)[0].board
    if board.round != view.board.round or board.phase is Phase.OVER:
        yield from [aim(view.board, seat, board.cups)] * len(deals)
        return
    order = board.track.order() or list(PIGS)
    cards = {pig: card(place) for place, pig in enumerate(order)}
    own = sum(cards[pig] for pig in view.hand)
    if view.hand:
        own -= cards[moves.number(move)]
    playout = Playout.of(board)

    @cache
    def worth(*won: int) -> float:
        return aim(board, seat, [cup + more for cup, more in zip(board.cups, won, strict=True)])

    for deal in deals:
        hands = own << HAND_BITS * seat
        for each, hand in enumerate(deal):
            hands += sum(map(cards.__getitem__, hand)) << HAND_BITS * each
        yield worth(*playout.run(hands))
