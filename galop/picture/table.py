"""A position, laid out: the loop and its pigs, the infield, and a stall for each player."""

from galop.naming import colour
from galop.picture import meadow, pieces, places
from galop.picture.places import HAND_Y, LOOP_X, SIDE_WIDTH, SIDE_X
from galop.state import BONUS_SQUARES, Board, Phase, View
from galop.track import PIGS, SQUARES
from galop.zones.hand import HAND
from galop.zones.players import PLAYED, PLAYERS, SUPPLY, corner_key, cup_key
from galop.zones.squares import BONUS, TRACK
from gamekit import props
from gamekit.listener import Listener
from gamekit.scene import HEIGHT, WIDTH, Figure, Label, Scene
from gamekit.verdict import verdict
from gamekit.zones import Spot

_CARD, _CARD_STEP = 0.106, 10.7
_ROOM_FOR_FARM = 17


def scene(view: View, listener: Listener) -> Scene:
    board = view.board
    return [
        Figure(meadow.meadow(), WIDTH / 2, HEIGHT / 2),
        *(part for at in range(SQUARES) for part in _square(board, at)),
        *_stock(board, listener),
        *(_verdict(board, listener) if board.winners else _hand(view, listener)),
        *_side(board, listener),
        *_entered(board, listener),
        *(part for pig, _ in board.track for part in runner(board, pig, listener)),
    ]


def runner(board: Board, pig: int, listener: Listener) -> list[Figure]:
    """A pig, then its crown if it leads."""
    position = board.track.position(pig)
    figure, ahead = _pig(pig, position, listener), -3.5 if places.runs_leftward(position) else 3.5
    crown = Figure(props.crown(), figure.x + ahead, figure.y - 5.4, 0.046)
    return [figure, crown] if board.track.rank(pig) == 1 else [figure]


def cards(view: View, listener: Listener) -> list[Figure]:
    """With real cards, one of each that might be held."""
    held = view.hand or view.pigs_held
    return [
        Figure(pieces.card(pig, colour(pig, listener)), x, HAND_Y, _CARD, Spot(HAND, pig))
        for pig, x in zip(held, _card_places(len(held)), strict=True)
    ]


def _pig(pig: int, position: int, listener: Listener) -> Figure:
    drawing = pieces.pig(pig, colour(pig, listener), places.runs_leftward(position))
    return Figure(drawing, *places.square_place(position), 0.104)


def _card_places(count: int) -> list[float]:
    return [LOOP_X + _CARD_STEP * (place - (count - 1) / 2) for place in range(count)]


def _square(board: Board, at: int) -> Scene:
    x, y = places.square_place(at)
    placing = board.phase is Phase.BONUS and at in BONUS_SQUARES
    spot = Spot(BONUS if placing else TRACK, at)
    tile = Figure(meadow.square(placing) if at else meadow.waffle(), x, y, spot=spot)
    if at == 0 or board.track.pig_on(at):
        return [tile]
    if count := board.bonus_on(at):
        tokens = [
            Figure(props.token(), x + 1.3 * (each - (count - 1) / 2), y - 2, 0.058)
            for each in range(count)
        ]
        return [tile, *tokens, Label(str(at), x, y + 3, 5, 3.6, 3)]
    return [tile, Label(str(at), x, y, 7.6, 7, 4.6)]


def _stock(board: Board, listener: Listener) -> Scene:
    x, y = places.SUPPLY
    heap = min(board.supply, pieces.MOST_HEAPED)
    parts: list[Figure | Label] = [
        Figure(pieces.trough(heap), x, y, 0.09, Spot(PLAYERS, SUPPLY)),
        Label(str(board.supply), x + 9, y + 0.6, 6.4, 6, 4.2),
        Label(listener.say("label-supply"), x + 3, y + 8.6, 20, 4, 2.7),
        Label(listener.say("label-played"), places.played_place(3).x, y + 8.6, 46, 4, 2.7),
    ]
    for pig in PIGS:
        x, y = places.played_place(pig)
        card = pieces.small_card(pig, colour(pig, listener))
        spot = Spot(PLAYERS, PLAYED + pig)
        count = Figure(props.tag(5, 4), x, y + 5.2, spot=spot)
        parts.append(Figure(card, x, y, 0.066, spot))
        parts += props.tagged(str(board.played.count(pig)), count)
    return parts


def _entered(board: Board, listener: Listener) -> Scene:
    """The pigs of a real line-up show one by one, as they are entered."""
    order = map(int, listener.draft.split()[1:] if board.phase is Phase.LINE else ())
    return [_pig(pig, -behind, listener) for behind, pig in enumerate(order)]


def _hand(view: View, listener: Listener) -> Scene:
    """An onlooker sees the backs of the cards that the player on turn holds."""
    seat = view.seat or view.board.turn
    backs = _card_places(view.board.cards_left(seat))
    shown = cards(view, listener) or [Figure(pieces.card_back(), x, HAND_Y, _CARD) for x in backs]
    name = Label(listener.names[seat - 1], LOOP_X, HAND_Y + 11.2, 46, 5.6, 3.4)
    return [*shown, name] if shown else []


def _verdict(board: Board, listener: Listener) -> Scene:
    return [
        Figure(props.panel(72, 20, on_turn=True), LOOP_X, HAND_Y + 2),
        Figure(props.crown(), LOOP_X - 27, HAND_Y + 2, 0.11),
        Label(verdict(board.winners, listener), LOOP_X + 7, HAND_Y + 2, 52, 17, 5.5),
    ]


def _side(board: Board, listener: Listener) -> Scene:
    heading = listener.say("label-round", round=str(board.round), rounds=str(board.rounds))
    parts: list[Figure | Label] = [Label(heading, SIDE_X, 4.9, SIDE_WIDTH - 2, 6.4, 4.2)]
    for seat in board.seats:
        parts += _stall(board, seat, listener)
    last = places.stall(board.seats[-1], len(board.seats))
    room = HEIGHT - last.y - last.height / 2
    if room > _ROOM_FOR_FARM:
        parts.append(Figure(meadow.farm(), SIDE_X, HEIGHT - room / 2 - 0.5))
    return parts


def _stall(board: Board, seat: int, listener: Listener) -> Scene:
    stall = places.stall(seat, len(board.seats))
    on_turn = seat == board.turn and board.phase is not Phase.OVER
    name_y, name_height = stall.y - 0.25 * stall.height, 0.34 * stall.height
    parts: list[Figure | Label] = [
        Figure(props.panel(SIDE_WIDTH, stall.height - 0.3, on_turn), SIDE_X, stall.y),
        Label(listener.names[seat - 1], SIDE_X + 2, name_y, SIDE_WIDTH - 9, name_height, 3.7),
    ]
    if on_turn or seat in board.winners:
        mark = props.turn_arrow() if on_turn else props.crown()
        parts.append(Figure(mark, SIDE_X - 18, name_y + 0.2, 0.038))
    size = 0.0049 * stall.height
    if held := board.cards_left(seat):
        parts.append(Figure(pieces.fan(held), *stall.cards, 0.066))
    for draw, count, (x, y), key in (
        (pieces.corner, board.corners[seat - 1], stall.corner, corner_key(seat)),
        (pieces.cup, board.cups[seat - 1], stall.cup, cup_key(seat)),
    ):
        parts.append(Figure(draw(min(count, pieces.MOST_HEAPED)), x, y, size, Spot(PLAYERS, key)))
        parts.append(Label(str(count), x + 7.3, y + 0.3, 5.4, 6, 4.4))
    return parts
