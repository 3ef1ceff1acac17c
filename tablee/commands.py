"""The table of commands and their keys. Help and the game menu are both made from it.

A key is a name such as "left", "a", "1", "shift+tab" or "ctrl+s".
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from gamekit.words import Catalogue

KEYS = {
    # Menus and fields
    "previous": ("up",),
    "next": ("down",),
    "less": ("left",),
    "more": ("right",),
    "first": ("home", "pageup"),
    "last": ("end", "pagedown"),
    "choose": ("enter",),
    "back": ("escape",),
    "read": ("left", "right", "up", "down"),
    "erase": ("backspace",),
    # Play
    "left": ("left",),
    "right": ("right",),
    "up": ("up",),
    "down": ("down",),
    "home": ("home",),
    "end": ("end",),
    "act": ("enter",),
    "next-zone": ("tab",),
    "previous-zone": ("shift+tab",),
    "positions": ("p",),
    "scores": ("s",),
    "turn": ("t",),
    "older": ("pageup",),
    "newer": ("pagedown",),
    "undo": ("backspace", "ctrl+z"),
    "save": ("ctrl+s",),
    "menu": ("escape",),
    # Anywhere, unless the screen has another use for the key
    "repeat": ("space",),
    "silence": ("ctrl",),
    "help": ("f1", "h"),
    "rules": ("ctrl+f1",),
    "slower": ("f5",),
    "faster": ("f6",),
    "softer": ("f7",),
    "louder": ("f8",),
}

#: Holding any other key down counts as one press.
REPEATING = frozenset({"left", "right", "up", "down", "pageup", "pagedown"})
MODIFIERS = frozenset({"shift", "alt", "capslock", "numlock", "system"})


@dataclass(frozen=True)
class Command:
    name: str
    keys: tuple[str, ...]
    run: Callable[[], object]
    #: Where `command-NAME` is, when it is not in the application's catalogue.
    words: Catalogue | None = None

    def label(self, words: Catalogue) -> str:
        return (self.words or words).say(f"command-{self.name}")


def bind(**actions: Callable[[], object]) -> list[Command]:
    """Commands with their keys. Write `next_zone` for "next-zone"."""
    names = {name.replace("_", "-"): run for name, run in actions.items()}
    return [Command(name, KEYS[name], run) for name, run in names.items()]


def find(commands: Sequence[Command], key: str) -> Command | None:
    return next((command for command in commands if key in command.keys), None)


def key_name(key: str, words: Catalogue) -> str:
    """As it is spoken: "Control S"."""
    return " ".join(_part_name(part, words) for part in (key.split("+") if key != "+" else [key]))


def _part_name(part: str, words: Catalogue) -> str:
    if len(part) == 1:
        return character_name(part, words)
    if part[0] == "f" and part[1:].isdigit():
        return part.upper()
    return words.say(f"key-{part}" if words.has(f"key-{part}") else "key-other")


def character_name(character: str, words: Catalogue) -> str:
    """Voices skip punctuation and misread a few lone letters, so those have names."""
    named = f"character-{ord(character.lower()[0])}"
    if words.has(named):
        return words.say(named)
    return character.upper() if character.isalnum() else words.say("character-other")
