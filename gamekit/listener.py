"""Who is being told: their language, their level, their secrets and their unfinished move."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from gamekit.choices import Value
from gamekit.grammar import capital
from gamekit.rules import Event
from gamekit.words import Argument, Catalogue, Verbosity


@dataclass(frozen=True)
class Listener:
    words: Catalogue
    #: The players, by seat.
    names: tuple[str, ...]
    verbosity: Verbosity = Verbosity.NORMAL
    #: The seat called "you", whose secret events are told. The loudspeakers have none.
    seat: int | None = None
    #: A value for each of the game's preferences.
    preferences: Mapping[str, Value] = field(default_factory=dict)
    #: They are going back over the game, and want what the news left out for speed.
    unabridged: bool = False
    #: They move the pieces of a real set by hand, and must be told where each one goes.
    real: bool = False
    #: The move that they are building, as far as it has got: "sow 4".
    draft: str = ""
    #: By command, the keys in force as they are spoken. Empty where there is no keyboard.
    keys: Mapping[str, str] = field(default_factory=dict)

    def may_hear(self, event: Event) -> bool:
        return event.secret_to in (None, self.seat)

    def at(self, verbosity: Verbosity) -> "Listener":
        return replace(self, verbosity=verbosity)

    def in_words(self) -> "Listener":
        """The same listener, with no result left to sounds alone."""
        return self.at(Verbosity.NORMAL) if self.verbosity is Verbosity.EXPERT else self

    def phrase(self, key: str, /, **details: Argument) -> str:
        """A noun phrase, such as a piece's name, to go into a sentence."""
        return self.words.say(key, self.verbosity, **details)

    def say(self, key: str, /, **details: Argument) -> str:
        """A whole sentence. It starts with a capital, unless it starts with somebody's name."""
        text = self.phrase(key, **details)
        return text if text.startswith(self.names) else capital(text)

    def about(self, seat: int) -> dict[str, Argument]:
        """The `$name` and `$you` of a sentence about a player."""
        return {"name": self.names[seat - 1], "you": seat == self.seat}
