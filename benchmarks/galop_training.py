"""Learns the habits of Galop's expert by self-play, and writes galop/bots/habits.txt.

    OMP_NUM_THREADS=1 python benchmarks/galop_training.py

Each style is a small network taught by policy gradient, of which only the choices are kept. The
reward is a round's tokens less the rivals' mean. The rivals are the same networks, with slips.
"""

from itertools import cycle, product

import numpy as np

from galop.bots import habits
from galop.bots.habits import SLIPS, Style
from galop.bots.pack import PLACES, SPREADS, WIDEST, advance
from galop.state import CARDS_PER_PIG, HAND_SIZE

#: The tables at which a style is learnt, in turn: seats, and the gentle rule.
COURSES = (
    (2400, [(2, False)]),
    (450, [(3, False), (4, False), (5, False)]),
    (300, [(2, True), (3, True), (4, True)]),
)
CARDS_A_LESSON = 140_000
UNITS, RATE, CURIOSITY = 32, 0.03, 0.3

HANDS = habits.hands()
NUMBER = {hand: number for number, hand in enumerate(HANDS)}


def overtaken(hand, place, landing):
    counts = list(hand)
    counts.insert(landing, counts.pop(place))
    return NUMBER[tuple(counts)]


def without(hand, place):
    return NUMBER.get(tuple(count - (each == place) for each, count in enumerate(hand)), 0)


def spread_signs(gaps):
    holes = np.diff(gaps)
    return [1, *(gap > n for gap in gaps[1:] for n in range(WIDEST)), *(holes > 0)]


def hand_signs(hand):
    sizes = (sum(hand) == size for size in range(2, HAND_SIZE + 1))
    return [*sizes, *(count > n for count in hand for n in range(4))]


# The rules as tables, so that thousands of rounds take each step together.
NEXT = np.array([[SPREADS.index(advance(s, p)[0]) for p in PLACES] for s in SPREADS])
LANDING = np.array([[advance(s, p)[1] for p in PLACES] for s in SPREADS])
OVERTAKEN = np.array([[[overtaken(h, p, to) for to in PLACES] for p in PLACES] for h in HANDS])
WITHOUT = np.array([[without(h, p) for p in PLACES] for h in HANDS])
#: By place, then by situation: a spread with a hand. Even the empty hand needs odds.
HELD = np.tile([[h[p] > 0 or not any(h) for h in HANDS] for p in PLACES], len(SPREADS))
ANY_HELD = (HELD / HELD.sum(0)).astype("f")
SITUATIONS = HELD.shape[1]
SPREAD_SIGNS = np.array([spread_signs(s) for s in SPREADS], "f")
HAND_SIGNS = np.array([hand_signs(h) for h in HANDS], "f")


class Network:
    """One hidden layer, from a situation to the odds of playing each place."""

    def __init__(self, luck):
        sizes = SPREAD_SIGNS.shape[1], HAND_SIGNS.shape[1], len(PLACES)
        self.weights = [luck.normal(0, 0.2, (size, UNITS)).astype("f") for size in sizes]
        self.means, self.squares = ([np.zeros_like(w) for w in self.weights] for _ in range(2))
        self.steps = 0
        self.think()

    def think(self):
        from_spread, from_hand, out = self.weights
        sums = (SPREAD_SIGNS @ from_spread)[:, None] + (HAND_SIGNS @ from_hand)[None]
        self.hidden = np.maximum(sums, 0, out=sums).reshape(SITUATIONS, UNITS)
        scores = np.where(HELD, out @ self.hidden.T, -np.inf)
        odds = np.exp(np.maximum(scores - scores.max(0), -20)) * HELD
        self.odds = odds / odds.sum(0)

    def learn(self, pull, rate):
        """One step of Adam, along a pull on each score."""
        inner = (pull.T @ self.weights[2]) * (self.hidden > 0)
        inner = inner.reshape(len(SPREADS), len(HANDS), UNITS)
        slopes = SPREAD_SIGNS.T @ inner.sum(1), HAND_SIGNS.T @ inner.sum(0), pull @ self.hidden
        self.steps += 1
        for n, slope in enumerate(slopes):
            self.means[n] += 0.1 * (slope - self.means[n])
            self.squares[n] += 0.01 * (slope**2 - self.squares[n])
            size = np.sqrt(self.squares[n] / (1 - 0.99**self.steps)) + 1e-3
            self.weights[n] += rate * self.means[n] / (1 - 0.9**self.steps) / size
        self.think()


def shuffled_deals(luck, count):
    """Five hands each, by number."""
    decks = luck.permuted(np.tile(np.repeat(PLACES, CARDS_PER_PIG), (count, 1)), axis=1)
    counts = (decks.reshape(-1, HAND_SIZE, 1) == PLACES).sum(1)
    return np.array([NUMBER[tuple(hand)] for hand in counts.tolist()]).reshape(count, 5).T


def play(players, hands, learner, gentle, luck):
    """The learner's situations and choices, each with the reward of its round."""
    seats, rounds = hands.shape
    odds = [(1 - SLIPS) * player.odds + SLIPS * ANY_HELD for player in players]
    odds[learner] = players[learner].odds
    spread, corners = np.zeros(rounds, int), np.zeros(hands.shape)
    met, chosen = [], []
    for left, seat in product(range(HAND_SIZE, 0, -1), range(seats)):
        situation = spread * len(HANDS) + hands[seat]
        steps = odds[seat].take(situation, axis=1).cumsum(0)
        place = (steps < luck.uniform(1e-6, 1 - 1e-6, rounds)).sum(0)
        landing = LANDING[spread, place]
        hands[seat] = WITHOUT[hands[seat], place]
        hands, spread = OVERTAKEN[hands, place, landing], NEXT[spread, place]
        corners[seat] += landing == 0
        if left == 1 and not gentle:
            corners[seat] *= landing == 0
        if left > 1 and seat == learner:
            met.append(situation)
            chosen.append(place)
    reward = corners[learner] - (corners.sum(0) - corners[learner]) / (seats - 1)
    return np.concatenate(met), np.concatenate(chosen), np.tile(reward, len(met))


def train(networks, lessons, tables, deals, luck):
    usual = {}  # The reward to expect in each situation, so that only the surprise teaches.
    for lesson, (seats, gentle) in zip(range(lessons), cycle(tables)):
        to_come, learner = 1.02 - lesson / lessons, luck.integers(seats)
        players = [networks[Style.of(seats, seat == 0, gentle)] for seat in range(seats)]
        picked = luck.integers(deals.shape[1], size=CARDS_A_LESSON // (HAND_SIZE * seats))
        met, chosen, reward = play(players, deals[:seats, picked], learner, gentle, luck)
        pupil = players[learner]
        expected = usual.setdefault((pupil, seats), np.zeros(SITUATIONS))
        surprise, visits = reward - expected[met], np.bincount(met, minlength=SITUATIONS)
        expected += np.bincount(met, surprise, SITUATIONS) / (visits + 10)
        pull = np.bincount(chosen * SITUATIONS + met, surprise, HELD.size).reshape(HELD.shape)
        # A reward for staying undecided, which fades, keeps it from settling too soon.
        pull -= CURIOSITY * to_come * visits * pupil.odds * np.log(pupil.odds + 1e-9)
        pull -= pupil.odds * pull.sum(0)
        pupil.learn(pull.astype("f"), RATE * min(1, 2 * to_come))


def lines(networks):
    for style, network in networks.items():
        choices = network.odds.argmax(0).reshape(len(SPREADS), len(HANDS))
        for gaps, row in zip(SPREADS, choices, strict=True):
            yield f"{habits.heading(style, gaps)} {''.join(map(str, row))}\n"


def main():
    luck = np.random.default_rng(0)
    deals = shuffled_deals(luck, 200_000)
    networks = {style: Network(luck) for style in Style}
    for lessons, tables in COURSES:
        train(networks, lessons, tables, deals, luck)
    habits.TABLE.write_text("".join(lines(networks)), encoding="ascii")


if __name__ == "__main__":
    main()
