"""A table as the people at this keyboard live it: saved, then told, at a pace they can follow."""

from collections.abc import Sequence
from dataclasses import replace
from sys import maxsize
from typing import TYPE_CHECKING, Any

from gamekit.cues import Cue, Urgency, cue
from gamekit.listener import Listener
from gamekit.words import Verbosity
from gamekit.zones import Item, Later, Zone
from tablee.player import Player
from tablee.storage.settings import PACE
from tablee.table.draft import Draft
from tablee.table.finger import Finger
from tablee.table.history import History
from tablee.table.table import Table

if TYPE_CHECKING:
    from audio.announcer import Ticket

HISTORY = "history"
#: Seconds between the end of the news and a bot's move.
_BOT_PAUSES = {"slow": 2.0, "normal": 0.6, "fast": 0.05}


class Sitting:
    def __init__(self, player: Player, table: Table, slot: str) -> None:
        self.player = player
        self.table = table
        #: The person whose hand the keys explore: the one on turn, else the last who was.
        self.holder: int | None = table.person_on_turn or next(iter(table.people), None)
        self.draft = Draft()
        self._slot = slot
        self._on_disk: object = None
        self._fingers: dict[int | None, Finger] = {}
        self._history = History()
        self._tipped: set[str] = set()
        self._zones: tuple[object, list[Zone]] = (None, [])
        #: What was said of the opening and of chance since a person last moved.
        self._preamble: list[Ticket] = []
        #: News from before the point where `repeat` starts, which may still be waiting.
        self._earlier: list[Ticket] = []
        self._bot_due: float | None = None

    @property
    def saved(self) -> bool:
        """Whether the disk holds the game as it stands."""
        return self._on_disk is self.table.match

    @property
    def finger(self) -> Finger:
        return self._fingers.setdefault(self.holder, Finger())

    @property
    def listener(self) -> Listener:
        """Someone alone is "you", and hears their secrets. People who share are all named."""
        people = self.table.people
        names = tuple(seat.name for seat in self.table.seats)
        return self.player.listener(self.table.game, names, people[0] if len(people) == 1 else None)

    @property
    def drafting_listener(self) -> Listener:
        """The listener, with the move that they are building."""
        return replace(self.listener, draft=self.draft.text)

    @property
    def view(self) -> Any:
        return self.table.match.view(self.holder)

    def zones(self) -> Sequence[Zone]:
        """The game's zones, then the history. Worded once a move, not once a key."""
        listener = self.drafting_listener
        moment = (self.table.match.record.moves, self.holder, listener)
        if self._zones[0] != moment:
            zones = self.table.game.zones(self.view, listener)
            self._zones = moment, [*zones, self._history_zone()]
        return self._zones[1]

    def open(self) -> None:
        """Start a new game, or take up one that has moves already."""
        table, game, listener = self.table, self.table.game, self.listener
        resumed = bool(table.match.record.moves)
        known = len(table.match.steps) if resumed else 0
        table.go_on()
        lines = [self._title()]
        if resumed:
            lines += [game.reporter.scores(self.view, listener)]
            if not table.over and known == len(table.match.steps):
                lines += [game.reporter.positions(self.view, listener)]
        elif self._beginner and not self.player.profile.saves.has_finished(game.name):
            lines += game.reporter.introduction(self.view, listener)
        if len(table.people) > 1 and not resumed:
            lines += [listener.say("shared-keyboard")]
        self._went_on(known, [cue(line, urgency=Urgency.NEWS) for line in lines if line])
        self.call(in_full=resumed)

    def play(self, move: str) -> None:
        """A person's move. What led up to it is stale now; other players' moves never are."""
        announcer = self.player.announcer
        announcer.withdraw(self._preamble)
        self._preamble.clear()
        if announcer.pending(Urgency.NEWS):
            self.player.tell(cue("", "select"))  # The move itself has to wait its turn.
            self._earlier = announcer.waiting(Urgency.NEWS)
        self.finger.leave()
        self._move(move)
        announcer.go_on()

    def undo(self) -> None:
        """Raises `Problem` when there is nothing to take back."""
        was_practice = self.table.practice
        seat = self.table.undo()
        self.player.announcer.drop(Urgency.NEWS)
        self._went_on(len(self.table.match.steps))
        text = self.player.say("undone", **self.listener.about(seat))
        self.player.tell(cue(text, "undo"))
        if self.table.practice and not was_practice:
            self.player.tell(cue(self.player.say("practice"), urgency=Urgency.NEWS))
        self.call(in_full=True)

    def call(self, in_full: bool = False) -> None:
        """Go on with the news, then say what is awaited of a person; `in_full`, of anyone."""
        self._prompt(in_full)
        self.player.announcer.go_on()

    def tick(self, now: float) -> None:
        """A bot plays only once all before it has been told, so the words never lag the board."""
        waiting = self.player.announcer.pending(Urgency.NEWS, Urgency.PROMPT)
        self.player.thinker.think_ahead(self.table)
        if waiting or not self.table.bot_on_turn:
            self._bot_due = None
        elif self._bot_due is None:
            self._bot_due = now + self._bot_pause()
        elif now >= self._bot_due and (move := self.player.thinker.move(self.table)):
            self._move(move)
            if not self.player.announcer.pending(Urgency.NEWS):
                self._bot_due = now  # A pause after a move that made no sound is only a silence.

    def skip_news(self) -> None:
        """It stays in the history. A bot that was waiting for it plays at once."""
        self.player.announcer.drop(Urgency.NEWS)
        self.player.tell(cue("", "skip"))
        self.player.announcer.go_on()
        self._bot_due = 0.0

    def repeat(self) -> None:
        """Say the recent lines again, unless older news is still to come, and they after it."""
        announcer = self.player.announcer
        if not set(announcer.waiting(Urgency.NEWS)).intersection(self._earlier):
            announcer.drop(Urgency.NEWS)  # It is among what follows.
            self.player.tell(*self.recent_lines())
        self.call()

    def recent_lines(self) -> list[Cue]:
        """The holder's last move and all since; for onlookers, the last move."""
        match = self.table.match
        movers = [self.holder] if self.holder else range(1, len(self.table.seats) + 1)
        since = max((number for number, _ in self.table.decisions(movers)), default=0)
        return self._history.lines(match, self.listener, since)

    def first_tip(self) -> str:
        """The keys of the zone where a beginner is to act, if they have not been told yet."""
        tip = self.zones()[0].tip
        if not self._beginner or self.player.scanning or tip in self._tipped:
            return ""
        self._tipped.add(tip)
        return tip

    def save(self) -> None:
        record, over = self.table.record(), self.table.over
        saves = self.player.profile.saves
        if self.player.store("game", lambda: saves.keep(self._slot, record, over)):
            self._on_disk = self.table.match

    @property
    def _beginner(self) -> bool:
        return self.listener.verbosity is Verbosity.BEGINNER

    def _bot_pause(self) -> float:
        """Shorter between the moves of one turn, which are heard as one story."""
        match, pause = self.table.match, _BOT_PAUSES[str(self.player.settings[PACE])]
        same_turn = match.steps[-1].seat in (None, match.turn) and not match.awaits_chance
        return pause / 4 if same_turn else pause

    def _move(self, move: str) -> None:
        known = len(self.table.match.steps)
        self.table.play(move)
        self._went_on(known)
        self._prompt()

    def _prompt(self, in_full: bool = False) -> None:
        table, reporter = self.table, self.table.game.reporter
        self.player.announcer.drop(Urgency.PROMPT)
        call = reporter.prompt(self.view, self.listener) if table.person_on_turn else Cue()
        sentences = [reporter.turn(self.view, self.listener) if in_full else call.text]
        if table.over:
            sentences.append(self.player.say("tip-over"))
        elif self.draft.has_steps:
            call, sentences = Cue(), [self.zones()[0].title]
        elif table.person_on_turn:
            sentences.append(self.first_tip())
        if text := " ".join(filter(None, sentences)):
            self.player.tell(replace(call, text=text, urgency=Urgency.PROMPT))

    def _went_on(self, known: int, first: Sequence[Cue] = ()) -> None:
        """Save, and only then tell the steps from `known` on."""
        self.save()
        self._bot_due = None
        self.draft = Draft()
        self.holder = self.table.person_on_turn or self.holder
        steps = self.table.match.steps[known:]
        if first:
            self._earlier = self.player.tell(*first)
            self._preamble += self._earlier
        for step in steps:
            tickets = self.player.tell(*self.table.game.narrate(step.events, self.listener))
            if step.seat is None:
                self._preamble += tickets
        zones = self.zones()
        for finger in self._fingers.values():
            if finger.zone(zones).key != HISTORY:
                finger.lift(HISTORY)
            # Chance has dealt something new, or the zone is one that asks for it.
            if zones[0].fresh or any(step.seat is None for step in steps):
                finger.lift(zones[0].key)

    def _title(self) -> str:
        listener = self.listener
        others = [name for seat, name in enumerate(listener.names, 1) if seat != listener.seat]
        names = listener.words.series(others)
        return self.player.say("table-opened", game=listener.say("title"), names=names)

    def _history_zone(self) -> Zone:
        match, listener, say = self.table.match, self.listener, self.player.say

        def items() -> list[Item]:
            lines = self._history.lines(match, listener) or [cue(say("history-empty"))]
            return [Item(key, line) for key, line in enumerate(lines)]

        # Past the last key, a finger rests on the last item.
        return Zone(HISTORY, say("zone-history"), Later(items), say("tip-history"), rest=maxsize)
