"""The queue between narration and the ear: what is said now, what waits, and what is dropped.

Answers cut in. Alerts, news and prompts wait their turn, in that order. News that a key cuts is
said again from its start, so that none is lost. One thread owns all of it, and calls `tick`.
"""

from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, field

from audio.mixer import Levels, mix
from audio.outputs import Output
from audio.samples import NOTHING, RATE, Samples
from audio.speech import Speech
from audio.voices import AUTOMATIC, Line
from gamekit.cues import Cue, Urgency

#: Seconds of quiet after a key or its answer before the news goes on: room for the next key.
RESUME_AFTER = 0.6
_BREATH = 45  # Between two lines, in seconds times words a minute: a quick voice breathes less.
_BETWEEN_SOUNDS = 0.03
#: A line cut this close to its end has been understood, and is not said again.
_TAIL = 0.08
_KEPT = (Urgency.ALERT, Urgency.NEWS)
_ORDER = (Urgency.ANSWER, Urgency.ALERT, Urgency.NEWS, Urgency.PROMPT)


@dataclass(frozen=True)
class Style:
    """How one listener likes to be spoken to."""

    language: str
    rate: int = 175
    #: By language.
    voices: Mapping[str, str] = field(default_factory=dict)
    levels: Levels = field(default_factory=Levels)
    #: Names that voices misread, each with a spelling that they read well.
    respellings: Mapping[str, str] = field(default_factory=dict)


@dataclass(eq=False)
class Ticket:
    """A cue in the queue. Its sender can keep this to learn whether it has begun."""

    cue: Cue
    begun: bool = False


class Announcer:
    def __init__(
        self, output: Output, speech: Speech, style: Style, clock: Callable[[], float]
    ) -> None:
        self.output = output
        self.speech = speech
        self.style = style
        #: Called each time that a cue starts to sound.
        self.on_begin: Callable[[Cue], None] = lambda cue: None
        #: While held, news and prompts wait; answers and alerts still pass.
        self.held = False
        self._clock = clock
        self._waiting: dict[Urgency, list[Ticket]] = {urgency: [] for urgency in _ORDER}
        self._playing: Ticket | None = None
        self._heard_at = self._ends_at = 0.0
        self._resume_at = 0.0

    @property
    def busy(self) -> bool:
        """Whether something is being said, or is about to be."""
        return bool(self._playing or self._next())

    @property
    def telling_news(self) -> bool:
        """Whether news has the floor, as opposed to waiting behind the player's exploring."""
        current = self._playing or (self._next() if self._clock() >= self._resume_at else None)
        return current is not None and current.cue.urgency in _KEPT

    def pending(self, *urgencies: Urgency) -> bool:
        """Whether a cue of these kinds is sounding or waiting."""
        playing = self._playing is not None and self._playing.cue.urgency in urgencies
        return playing or any(self._waiting[urgency] for urgency in urgencies)

    def say(self, cue: Cue) -> Ticket:
        """Answers to one key follow each other: `interrupt` is what makes room for the next."""
        if cue.urgency is Urgency.ANSWER and self._playing and not self.pending(Urgency.ANSWER):
            self.interrupt()
        ticket = Ticket(cue)
        self._waiting[cue.urgency].append(ticket)
        return ticket

    def interrupt(self) -> None:
        """A key was pressed: silence at once, and keep what must not be lost."""
        self.output.stop()
        self.speech.cancel()
        cut, self._playing = self._playing, None
        if cut and cut.cue.urgency in _KEPT and self._clock() < self._heard_at:
            self._waiting[cut.cue.urgency].insert(0, cut)
        self._waiting[Urgency.ANSWER].clear()
        self._resume_at = self._clock() + RESUME_AFTER

    def drop(self, *urgencies: Urgency) -> None:
        """Give up all cues of these kinds."""
        for urgency in urgencies:
            self._waiting[urgency].clear()
        if self._playing and self._playing.cue.urgency in urgencies:
            self.output.stop()
            self._playing = None

    def withdraw(self, tickets: Collection[Ticket]) -> None:
        """Give up those of these cues that are still waiting."""
        for queue in self._waiting.values():
            queue[:] = [ticket for ticket in queue if ticket not in tickets]

    def go_on(self) -> None:
        """The last key asked for what comes next: do not leave room for another."""
        self._resume_at = 0.0

    def dismiss_alerts(self) -> bool:
        """Give up the alerts that the player has started to hear. Tells if there were any."""
        begun = [ticket for ticket in self._waiting[Urgency.ALERT] if ticket.begun]
        self.withdraw(begun)
        return bool(begun)

    def look_ahead(self, coming: Callable[[], Iterable[Cue]]) -> None:
        """Give a slow voice a head start on what the next keys may say."""

    def tick(self) -> None:
        now = self._clock()
        if self._playing and now >= self._ends_at:
            if self._playing.cue.urgency is Urgency.ANSWER and self._resume_at:
                self._resume_at = now + RESUME_AFTER
            self._playing = None
        ticket = None if self._playing else self._next()
        if ticket and (ticket.cue.urgency is Urgency.ANSWER or now >= self._resume_at):
            speech = self._speech_for(ticket.cue)
            if speech is not None:
                self._begin(ticket, speech)

    def _next(self) -> Ticket | None:
        order = _ORDER[:2] if self.held else _ORDER
        return next((self._waiting[each][0] for each in order if self._waiting[each]), None)

    def _speech_for(self, cue: Cue) -> Samples | None:
        return self.speech.poll(self._line(cue)) if cue.text else NOTHING

    def _line(self, cue: Cue) -> Line:
        language = cue.language or self.style.language
        text = cue.text
        for written, spoken in self.style.respellings.items():
            text = text.replace(written, spoken)
        return Line(text, language, self.style.rate, self.style.voices.get(language, AUTOMATIC))

    def _begin(self, ticket: Ticket, speech: Samples) -> None:
        self._waiting[ticket.cue.urgency].remove(ticket)
        frames = mix(ticket.cue, speech, self.style.levels)
        self.output.play(frames)
        pause = _BREATH / self.style.rate if ticket.cue.text else _BETWEEN_SOUNDS
        end = self._clock() + len(frames) / RATE
        self._playing, self._heard_at, self._ends_at = ticket, end - _TAIL, end + pause
        ticket.begun = True
        self.on_begin(ticket.cue)
        following = self._next()
        if following and following.cue.text:
            self.speech.prepare(self._line(following.cue))
