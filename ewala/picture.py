"""The board as plain shapes: the track in rows, then the podium, the dice and the players."""

from dataclasses import replace
from math import ceil

from ewala import scoring
from ewala.race import Animal
from ewala.state import Phase, View
from ewala.zones.dice import DICE, marked
from ewala.zones.players import PLAYERS
from ewala.zones.track import nth_spot, square_spot, standing
from gamekit.listener import Listener
from gamekit.scene import GOLD, INK, PANEL, PAPER, Label, Scene, Shape, disc
from gamekit.zones import Spot

_LAND, _LAKE, _SPENT = "#6b5a2e", "#1f5f9e", "#8a93a3"
_COATS = {"lion": "#f2a93b", "elephant": "#b9c4d6", "zebra": "#ffffff", "giraffe": "#b6e26b"}
_LEFT, _TOP, _WIDTH, _HEIGHT = 2.0, 1.5, 156.0, 41.0  # The part of the sheet for the track.


def scene(view: View, listener: Listener) -> Scene:
    parts = (_track, _podium, _dice, _players)
    return [shape for part in parts for shape in part(view, listener)]


def _track(view: View, listener: Listener) -> Scene:
    """In rows that read like lines of text, so that Right always goes right."""
    cells = view.state.race.board.squares + 1
    rows = max(range(1, 6), key=lambda n: min(_WIDTH / ceil(cells / n), _HEIGHT / n))
    columns = ceil(cells / rows)
    width, height = _WIDTH / columns, min(_HEIGHT / rows, 1.3 * _WIDTH / columns)
    top = _TOP + (_HEIGHT - rows * height) / 2
    shapes: Scene = []
    for square in range(1, cells + 1):
        row, column = divmod(square - 1, columns)
        x, y = _LEFT + (column + 0.5) * width, top + (row + 0.5) * height
        cell = Shape(x, y, width - 1.6, height - 1.6, _LAND, None, 1.5, square_spot(square))
        shapes += _square(view, square, cell, listener) if square < cells else _finish_line(cell)
    return shapes


def _square(view: View, square: int, cell: Shape, listener: Listener) -> Scene:
    board = view.state.race.board
    lake, worth = square in board.lakes, board.worth(square)
    heading = listener.say("label-square", square=str(square), lake=lake)
    size, y = 0.19 * cell.height, cell.y - 0.36 * cell.height
    shapes: Scene = [replace(cell, fill=_LAKE) if lake else cell]
    shapes.append(Label(cell.x - cell.width / 6, y, heading, size, 0.6 * cell.width, PAPER))
    if worth:
        shapes.append(Label(cell.x + cell.width / 3, y, f"{worth:+}", size, cell.width / 3, GOLD))
    side = min(0.44 * cell.width, 0.35 * cell.height)
    for number, animal in enumerate(standing(view, square)):
        x = cell.x + (number % 2 - 0.5) * 1.1 * side
        y = cell.y + 0.11 * cell.height + (number // 2 - 0.5) * 1.08 * side
        shapes += _animal(animal, x, y, side, listener, nth_spot(square, number))
    return shapes


def _finish_line(cell: Shape) -> Scene:
    side = cell.height / 6
    checks = [
        Shape(cell.x + (column - 0.5) * side, cell.y + (row - 2.5) * side, side, side, INK)
        for row in range(6)
        for column in range(2)
        if (row + column) % 2
    ]
    return [replace(cell, width=2 * side, fill=PAPER, roundness=0), *checks]


def _animal(
    animal: Animal, x: float, y: float, size: float, listener: Listener, spot: Spot | None = None
) -> Scene:
    """As in the box, a sleeper lies black side up. Its letter tells the species without colour."""
    coat = _COATS[animal.species]
    fill, ink = (INK, coat) if animal.asleep else (coat, INK)
    letter = listener.say("label-animal", species=animal.species)
    piece = replace(disc(x, y, size, fill, coat), spot=spot)
    return [piece, Label(x, y, letter, 0.7 * size, 0.8 * size, ink)]


def _podium(view: View, listener: Listener) -> Scene:
    race = view.state.race
    square = race.board.squares + 2
    step = min(11.0, 84 / len(race.board.podium))
    shapes: Scene = [
        Shape(54, 50.5, 104, 12.5, PANEL, None, 1.5, square_spot(square)),
        Label(11, 50.5, listener.say("label-podium"), 3.6, 15, PAPER),
    ]
    for number, worth in enumerate(race.board.podium):
        x, size = 20 + (number + 0.5) * step, min(6.4, step - 0.6)
        shapes.append(Label(x, 54.6, str(worth), 3, step - 0.6, GOLD))
        if number < len(race.podium):
            animal = Animal(race.podium[number])
            shapes += _animal(animal, x, 48.8, size, listener, nth_spot(square, number))
        else:
            shapes.append(disc(x, 48.8, size, PANEL, _SPENT))
    return shapes


def _dice(view: View, listener: Listener) -> Scene:
    dice, again = view.state.dice, marked(view, listener)
    shapes: Scene = []
    for die, face in enumerate(dice.faces, 1):
        x, spent = 26.4 * die - 12, dice.faces[: die - 1].count(face) >= dice.left(face)
        fill, ink = (PANEL, PAPER) if spent else (GOLD if die in again else PAPER, INK)
        note = "label-spent" if spent else "label-marked" if die in again else ""
        shapes += [
            Shape(x, 64.5, 24.8, 11, fill, None, 2, Spot(DICE, die)),
            Label(x, 63 if note else 64.5, listener.say("face", face=face), 4, 22.5, ink),
        ]
        shapes += [Label(x, 67.4, listener.say(note), 2.8, 22, ink)] if note else []
    return shapes


def _players(view: View, listener: Listener) -> Scene:
    state = view.state
    shapes: Scene = []
    for seat, score in enumerate(scoring.scores(state), 1):
        y, on_turn = 40.6 + 6.7 * seat, seat == state.turn and state.phase is not Phase.OVER
        tokens = state.tokens[seat - 1]
        wealth = listener.say("label-wealth", points=str(score.total), tokens=str(tokens))
        shapes += [
            Shape(133.5, y, 49, 5.9, PANEL, GOLD if on_turn else None, 1.5, Spot(PLAYERS, seat)),
            *_animal(Animal(state.species[seat - 1]), 112.6, y, 4.6, listener),
            Label(125, y, listener.names[seat - 1], 3.4, 18, PAPER),
            Label(146, y, wealth, 3, 22, GOLD),
        ]
    return shapes
