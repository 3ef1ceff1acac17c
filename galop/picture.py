"""The board as plain shapes: the loop on the left, the players on the right."""

from dataclasses import replace
from math import cos, sin, tau

from galop.naming import colour
from galop.state import BONUS_SQUARES, Board, Phase, View
from galop.track import PIGS, SQUARES
from galop.zones.hand import HAND
from galop.zones.players import PLAYED, PLAYERS, SUPPLY, corner_key, cup_key
from galop.zones.squares import BONUS, TRACK
from gamekit.listener import Listener
from gamekit.scene import GOLD, INK, PANEL, PAPER, Label, Scene, Shape, disc
from gamekit.verdict import verdict
from gamekit.zones import Spot

_SQUARE, _WAFFLE = "#55704f", "#b98a4a"
#: A pig's coat and its dots.
_COATS = {
    "red": ("#c62f2f", PAPER),
    "yellow": ("#f5d327", INK),
    "blue": ("#2160c4", PAPER),
    "black": ("#0b0b0b", PAPER),
    "white": ("#ffffff", INK),
}
_CORNERS = [(-1, -1), (1, 1), (1, -1), (-1, 1)]


def scene(view: View, listener: Listener) -> Scene:
    board = view.board
    heading = listener.say("label-round", round=str(board.round), rounds=str(board.rounds))
    if board.winners:
        heading = verdict(board.winners, listener)
    shapes: Scene = [Label(52, 23, heading, 4.5, 50, PAPER)]
    for at in range(SQUARES):
        shapes += _square(board, at, listener)
    return shapes + _hand(view, listener) + _players(board, listener) + _stock(board, listener)


def _square(board: Board, at: int, listener: Listener) -> Scene:
    angle = tau * at / SQUARES
    # The small second wave spreads the squares evenly along the oval.
    angle -= 0.1 * sin(2 * angle)
    x, y = 52 + 44 * sin(angle), 36 - 29.5 * cos(angle)
    placing = board.phase is Phase.BONUS and at in BONUS_SQUARES
    spot = Spot(BONUS if placing else TRACK, at)
    shapes: Scene = [replace(disc(x, y, 9.6, _SQUARE if at else _WAFFLE), spot=spot)]
    if at == 0:
        for offset in (-2.2, 0, 2.2):
            shapes += [Shape(x + offset, y, 0.4, 8, INK), Shape(x, y + offset, 8, 0.4, INK)]
    if pig := board.track.pig_on(at):
        shapes += _marked(disc(x, y, 7.6, "", PAPER), pig, listener)
        if board.track.rank(pig) == 1:  # Toward the middle of the loop, where there is room.
            x, y = x - 11 * sin(angle), y + 7.5 * cos(angle)
            shapes.append(Label(x, y, listener.say("label-leader"), 2.8, 11, GOLD))
    elif count := board.bonus_on(at):
        shapes += [disc(x, y, 6, GOLD), Label(x, y, f"+{count}", 3.4, 5, INK)]
    elif at:
        shapes.append(Label(x, y, str(at), 3.6, 7, PAPER))
    return shapes


def _marked(shape: Shape, pig: int, listener: Listener) -> Scene:
    """A pig or a card in its colour, with its dots laid out as on a die."""
    coat, ink = _COATS[colour(pig, listener)]
    places = _CORNERS[: pig - pig % 2] + [(0, 0)] * (pig % 2)
    dots = [disc(shape.x + 1.6 * dx, shape.y + 1.6 * dy, 1.4, ink) for dx, dy in places]
    return [replace(shape, fill=coat), *dots]


def _hand(view: View, listener: Listener) -> Scene:
    cards = view.hand or view.pigs_held
    shapes: Scene = []
    for place, pig in enumerate(cards):
        x = 52 + 9 * (place - (len(cards) - 1) / 2)
        shapes += _marked(Shape(x, 37, 7.6, 12, "", PAPER, 1, Spot(HAND, pig)), pig, listener)
    if cards and view.seat:
        shapes.append(Label(52, 48, listener.names[view.seat - 1], 3.6, 50, PAPER))
    return shapes


def _players(board: Board, listener: Listener) -> Scene:
    shapes: Scene = [
        Label(141, 3.5, listener.say("label-corner"), 2.6, 10, PAPER),
        Label(152, 3.5, listener.say("label-cup"), 2.6, 12, PAPER),
    ]
    for seat in board.seats:
        y = 1.5 + 8.6 * seat
        if seat == board.turn and board.phase is not Phase.OVER:
            shapes.append(Shape(121, y, 28, 7, PANEL, GOLD, 1.5))
        shapes += [
            Label(121, y, listener.names[seat - 1], 4, 26, PAPER),
            Shape(141, y, 7, 7, PANEL, PAPER, 0, Spot(PLAYERS, corner_key(seat))),
            Label(141, y, str(board.corners[seat - 1]), 4, 6, PAPER),
            replace(disc(152, y, 7.4, GOLD), spot=Spot(PLAYERS, cup_key(seat))),
            Label(152, y, str(board.cups[seat - 1]), 4, 6, INK),
        ]
    return shapes


def _stock(board: Board, listener: Listener) -> Scene:
    shapes: Scene = [
        Label(111, 53.5, listener.say("label-supply"), 2.6, 13, PAPER),
        replace(disc(111, 61, 9, GOLD), spot=Spot(PLAYERS, SUPPLY)),
        Label(111, 61, str(board.supply), 4, 8, INK),
        Label(138, 53.5, listener.say("label-played"), 2.6, 36, PAPER),
    ]
    for pig in PIGS:
        x = 115.5 + 7.5 * pig
        card = Shape(x, 60.5, 6.2, 8, "", PAPER, 1, Spot(PLAYERS, PLAYED + pig))
        shapes += _marked(card, pig, listener)
        shapes.append(Label(x, 68, str(board.played.count(pig)), 3.4, 6, PAPER))
    return shapes
