"""A position, laid out: the track and its animals, the podium, the dice and the players."""

from dataclasses import replace

from ewala import scoring
from ewala.dice import DICE as DICE_COUNT
from ewala.dice import Dice
from ewala.picture import dice, places, savanna
from ewala.picture.animals import animal
from ewala.picture.places import HORIZON, Place
from ewala.race import Animal
from ewala.state import Phase, View
from ewala.zones.dice import DICE, marked
from ewala.zones.players import PLAYERS
from ewala.zones.track import nth_spot, square_spot, standing
from gamekit import props
from gamekit.listener import Listener
from gamekit.paints import Paint
from gamekit.scene import HEIGHT, WIDTH, Drawing, Figure, Label, Scene
from gamekit.verdict import verdict
from gamekit.zones import Spot


def scene(view: View, listener: Listener) -> Scene:
    state, board = view.state, view.state.race.board
    grid = places.grid(board.squares)
    x, y, _ = grid.centre(board.squares + 1)
    return [
        Figure(savanna.savanna(board.squares), WIDTH / 2, HEIGHT / 2),
        *(part for square in board.track for part in _square(view, square)),
        Figure(savanna.finish_line(grid.tile[1]), x, y, spot=square_spot(board.squares + 1)),
        *_podium(view),
        *(_verdict(view, listener) if state.phase is Phase.OVER else _dice(view, listener)),
        *(part for seat in state.seats for part in _player(view, seat, listener)),
    ]


def herd(view: View, square: int) -> list[tuple[Animal, Figure]]:
    grid, here = places.grid(view.state.race.board.squares), standing(view, square)
    return [
        (each, _piece(view, each, grid.standing(square, n, len(here)), nth_spot(square, n)))
        for n, each in enumerate(here)
    ]


def medallist(view: View, number: int) -> Figure:
    race = view.state.race
    place = places.podium_place(number, len(race.board.podium))
    spot = nth_spot(race.board.squares + 2, number)
    return _piece(view, Animal(race.podium[number]), place, spot)


def thrown(view: View, listener: Listener) -> list[Figure]:
    held, again = view.state.dice, marked(view, listener) | set(view.state.rerolling)
    figures = []
    for die, face in enumerate(held.faces, 1):
        spent = held.faces[: die - 1].count(face) >= held.left(face)
        drawing = dice.die(face, spent, die in again)
        figures.append(_put(drawing, places.die_place(die), Spot(DICE, die)))
    return figures


def _put(drawing: Drawing, place: Place, spot: Spot | None = None) -> Figure:
    return Figure(drawing, place.x, place.y, place.size / drawing.width, spot)


def _piece(view: View, who: Animal, place: Place, spot: Spot) -> Figure:
    return _put(animal(*who, mine=who.species == view.species), place, spot)


def _square(view: View, square: int) -> Scene:
    board = view.state.race.board
    grid = places.grid(board.squares)
    (x, y, _), (width, height) = grid.centre(square), grid.tile
    ground = savanna.lake if square in board.lakes else savanna.land
    parts: list[Figure | Label] = [Figure(ground(width, height), x, y, spot=square_spot(square))]
    parts += [figure for _, figure in herd(view, square)]
    return [*parts, *_heading(square, board.worth(square), x, y - height / 2, width, height)]


def _heading(square: int, worth: int, x: float, y: float, width: float, height: float) -> Scene:
    """Its number and its points, side by side on the middle of its top edge."""
    tall = min(4.6, max(2.9, 0.24 * height))
    left = min(1.4 * tall, 0.44 * width)
    right = min(0.48 * tall * (len(f"{worth:+}") + 1), width - left) if worth else 0
    spot = square_spot(square)
    number = props.tagged(str(square), Figure(props.tag(left, tall), x - right / 2, y, spot=spot))
    if not worth:
        return number
    gold = Figure(props.tag(right, tall, Paint.GOLD), x + left / 2, y, spot=spot)
    return [*number, *props.tagged(f"{worth:+}", gold)]


def _podium(view: View) -> Scene:
    race, count = view.state.race, len(view.state.race.board.podium)
    seats = [places.podium_place(number, count) for number in range(count)]
    middle, spot = (seats[0].x + seats[-1].x) / 2, square_spot(race.board.squares + 2)
    width = places.podium_step(count) - 1.2
    return [
        Figure(savanna.podium(count, len(race.podium)), middle, HORIZON / 2 + 0.3, spot=spot),
        *(medallist(view, number) for number in range(len(race.podium))),
        *(
            Label(str(worth), place.x, HORIZON - 2.1, width, 3.9, 3.2, Paint.LINE)
            for worth, place in zip(race.board.podium, seats, strict=True)
        ),
    ]


def _dice(view: View, listener: Listener) -> Scene:
    view = _with_entered_dice(view, listener.draft)
    slots = [places.die_place(die) for die in range(1, DICE_COUNT + 1)]
    names = [
        Label(listener.say("face", face=face), place.x, place.y + 8.3, 14.4, 5.4, 2.8)
        for face, place in zip(view.state.dice.faces, slots, strict=False)
    ]
    empty = [_put(dice.no_die(), place) for place in slots[len(names) :]]
    return [*thrown(view, listener), *empty, *names]


def _with_entered_dice(view: View, draft: str) -> View:
    """Real dice show one by one, as they are entered."""
    state, (verb, *entered) = view.state, draft.split() or [""]
    if verb != "roll":
        return view
    faces = dict(enumerate(state.dice.faces, 1))
    faces.update(zip(state.rerolling or range(1, DICE_COUNT + 1), entered, strict=False))
    left = state.rerolling[len(entered) :]
    return View(replace(state, dice=Dice(tuple(faces.values())), rerolling=left), view.seat)


def _verdict(view: View, listener: Listener) -> Scene:
    x, y = places.VERDICT
    return [
        Figure(props.panel(59, 17, on_turn=True), x - 1, y),
        Figure(props.crown(), x - 23, y, 0.09),
        Label(verdict(scoring.leaders(view.state), listener), x + 4.5, y, 43, 14, 5),
    ]


def _player(view: View, seat: int, listener: Listener) -> Scene:
    state = view.state
    x, y, width = places.player_place(seat, len(state.seats))
    over = state.phase is Phase.OVER
    on_turn, left, right = seat == state.turn and not over, x - width / 2, x + width / 2
    points = listener.say("label-points", points=str(scoring.scores(state)[seat - 1].total))
    parts: list[Figure | Label] = [
        Figure(props.panel(width, 8.4, on_turn), x, y, spot=Spot(PLAYERS, seat)),
        _put(animal(state.species[seat - 1]), Place(left + 6, y, 7.2)),
        Label(listener.names[seat - 1], x - 5.1, y, width - 29.6, 6.4, 3.7),
        Figure(props.token(), right - 17.8, y, 0.04),
        Label(str(state.tokens[seat - 1]), right - 13.9, y, 3.8, 6, 3.4),
        *props.tagged(points, Figure(props.tag(10.4, 4.6, Paint.GOLD), right - 6.5, y)),
    ]
    if on_turn or (over and seat in scoring.leaders(state)):
        mark = props.turn_arrow() if on_turn else props.crown()
        parts.append(Figure(mark, left + 1, y, 0.04))
    return parts
