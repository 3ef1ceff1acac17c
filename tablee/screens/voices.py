"""The one list of voices."""

from typing import TYPE_CHECKING

from audio.voices import AUTOMATIC, ESPEAK
from gamekit.choices import Choice, Value
from tablee.player import Player
from tablee.screens.menu import Entry, choice_entry

if TYPE_CHECKING:
    from tablee.app import App


def voice_entries(app: "App") -> list[Entry]:
    return [_voice(app.player)]


def _voice(player: Player) -> Entry:
    language = player.language
    system = player.announcer.speech.system_voices(language) or []
    names = {
        AUTOMATIC: player.say("voice-automatic"),
        ESPEAK: player.say("voice-espeak"),
        **{voice.id: voice.name for voice in system},
    }
    wanted = player.settings.voices.get(language, AUTOMATIC)
    current = wanted if wanted in names else ESPEAK

    def change(voice: Value) -> None:
        player.settings.voices[language] = str(voice)
        player.apply_settings()

    label = player.say("choice-voice", value=names[current])
    return choice_entry(
        Choice("voice", tuple(names), AUTOMATIC), current, change, player.words, label
    )
