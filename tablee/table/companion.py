"""What is said only to people who move the pieces of a real set."""

from typing import Any

from gamekit.cues import Cue, Urgency, cue
from gamekit.match import Match
from tablee.key_names import any_of
from tablee.table.sitting import Sitting


def welcome(sitting: Sitting) -> str:
    player = sitting.player
    if not sitting.table.real:
        return ""
    keys = {name: player.settings.keymap.keys(name)[:1] for name in ("undo", "layout")}
    if not all(keys.values()):  # They are in the game menu all the same.
        return player.say("real-welcome-scanning")
    return player.say("real-welcome", **{name: any_of(keys[name], player.words) for name in keys})


def layout(sitting: Sitting, match: Match[Any, Any]) -> list[str]:
    listener = sitting.listener.in_words()
    return list(match.game.real_set.layout(match.view(None), listener))


def put_back(sitting: Sitting, before: Match[Any, Any]) -> list[Cue]:
    """After an undo: where the pieces that had moved belong."""
    if not sitting.table.on_real_set:
        return []
    as_it_was = layout(sitting, before)
    changed = [line for line in layout(sitting, sitting.table.match) if line not in as_it_was]
    text = sitting.player.say("real-put-back", lines=" ".join(changed))
    return [cue(text, urgency=Urgency.NEWS)] if changed else []
