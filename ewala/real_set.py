"""Ewala on a real board, with ordinary dice: one to six stand for the six faces."""

from collections import Counter

from ewala.dice import DICE, FACES
from ewala.naming import company, place
from ewala.race import Animal
from ewala.state import State, View
from gamekit.cues import Cue, Sound, cue
from gamekit.listener import Listener
from gamekit.zones import Build, Item, Play, Zone


def in_use(view: View) -> bool:
    return False


def is_entered(view: View, person_on_turn: bool) -> bool:
    return person_on_turn


def hidden_chance(view: View) -> str | None:
    return None


def entry(view: View, listener: Listener) -> Zone:
    """Each die is said back as its face."""
    state, draft = view.state, listener.draft or "roll"
    entered = draft.split()[1:]
    title = listener.say("face", face=entered[-1]) + "." if entered else _question(state, listener)
    if len(entered) == (len(state.rerolling) or DICE):
        confirm = Item(0, cue(listener.say("entry-confirm")), Play(draft))
        return Zone("entry", title, [confirm], listener.say("tip-entry-confirm"))
    items = [
        Item(
            pips,
            Cue(listener.say("pips-face", pips=pips, face=face), (Sound(face),)),
            Build(f"{draft} {face}"),
        )
        for pips, face in enumerate(FACES, 1)
    ]
    return Zone("entry", title, items, listener.say("tip-pips"), fresh=True, typed=True)


def layout(view: View, listener: Listener) -> list[str]:
    state, race = view.state, view.state.race
    squares = [
        listener.say(
            "layout-square",
            place=place(at, race.board, listener),
            who=company(race.on(at), None, listener),
        )
        for at in race.board.track
        if race.on(at)
    ]
    podium = [
        listener.say("layout-podium", rank=rank, who=company([Animal(species)], None, listener))
        for rank, species in enumerate(race.podium, 1)
    ]
    tokens = [
        listener.say("layout-tokens", count=count, **listener.about(seat))
        for seat, count in enumerate(state.tokens, 1)
    ]
    return [*squares, *podium, *tokens]


def _question(state: State, listener: Listener) -> str:
    """Real dice lie in no order, so those to throw again are named by their pips."""
    if not state.rerolling:
        return listener.say("real-roll", **listener.about(state.turn))
    shown = Counter(FACES.index(state.dice.faces[die - 1]) + 1 for die in state.rerolling)
    dice = [
        listener.phrase("dice-showing", count=n, pips=pips) for pips, n in sorted(shown.items())
    ]
    return listener.say("real-reroll", dice=listener.words.series(dice), count=shown.total())
