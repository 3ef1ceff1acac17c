"""Secret hands as a table lives them: kept back, asked for, told, and hidden again."""

from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING

from gamekit.cues import Cue, Urgency, cue
from gamekit.zones import Item, Run, Zone
from tablee.table.privacy import FAULTS, Privacy
from tablee.table.seats import Way
from tablee.table.sitting import Sitting

if TYPE_CHECKING:
    from audio.announcer import Ticket


class Hands:
    def __init__(self, sitting: Sitting) -> None:
        self._sitting, self._player, self._table = sitting, sitting.player, sitting.table
        self.privacy = Privacy(sitting.player, sitting.table)
        #: Asks the holder for another way to get their cards. The screen provides it.
        self.ask_way: Callable[[], object] = lambda: None
        self._call: Ticket | None = None
        #: The seats whose own headphones have told them this deal.
        self._told: set[int] = set()
        self._revealed = False
        self._held: tuple[object, bool] = (None, False)

    @property
    def obstacle(self) -> str:
        """What keeps the holder's cards back, if they have any."""
        holder = self._sitting.holder
        obstacle = self.privacy.obstacle(holder) if holder else ""
        return obstacle if obstacle and self._holds_secrets() else ""

    def warning(self) -> str:
        """For the opening of a game in which somebody's cards are told to all."""
        table = self._table
        open_hands = [seat for seat in table.people if self.privacy.way(seat) is Way.OPEN]
        if not (self.privacy.matters and open_hands):
            return ""
        if open_hands == table.people:
            return self._sitting.listener.say("shared-keyboard")
        names = self._player.words.series([table.names[seat - 1] for seat in open_hands])
        return self._player.say("open-hands", names=names, count=len(open_hands))

    def instruction(self) -> str:
        return self._say(f"veil-{self.obstacle}") if self.obstacle else ""

    def zone(self) -> Zone:
        """It stands in for the hand."""
        if self.obstacle == "wait":
            item = Item(0, cue(self.instruction()))
        elif self.obstacle in FAULTS:
            item = Item(0, cue(self._say("hands-change")), Run(self.ask_way))
        else:
            item = Item(0, cue(self._say("veil-lift")), Run(self._lift))
        return Zone("veil", self._say("veil-title"), [item], self.instruction())

    def called(self, call: "Ticket") -> None:
        """The prompt is on its way. After a deal, own headphones follow it with the cards."""
        self._call, seat = call, self._table.person_on_turn
        own = seat and self.privacy.way(seat) is Way.HEADPHONES and not self.obstacle
        if seat and own and seat not in self._told and self._holds_secrets():
            self._told.add(seat)
            self._player.tell(replace(self._hand(), urgency=Urgency.PROMPT))

    def renew(self) -> None:
        """The cards are new, or may not have been heard."""
        self._told.clear()

    def hide(self) -> None:
        if self._revealed:
            self._revealed = False
            self.privacy.lower()

    def change_way(self, way: Way) -> None:
        """The holder's."""
        self._table.change_way(self._sitting.holder or 1, way)
        self.privacy.lower()
        self.renew()

    def _lift(self) -> None:
        """Not before the player has been named: the one before may have pressed once too often."""
        sitting, seat = self._sitting, self._sitting.holder or 1
        if self._call and not self._call.begun:
            sitting.skip_news()
            sitting.call()
            return
        self._player.announcer.drop(Urgency.PROMPT)
        self.privacy.lift()
        self._revealed = True
        sitting.finger.leave()
        looking = self.privacy.way(seat) is Way.PASS_SCREEN
        self._player.tell(cue(self._say("veil-looking") if looking else "", "card"))
        if self.privacy.has_only_headphones(seat):  # They have heard nothing since their last turn.
            self._player.tell(*sitting.recent_lines())
        self._player.tell(self._hand())
        if tip := sitting.first_tip():
            self._player.tell(sitting.discreet(cue(tip)))

    def _hand(self) -> Cue:
        read, sitting = self._table.game.hand, self._sitting
        return read(sitting.view, sitting.listener) if read else Cue()

    def _holds_secrets(self) -> bool:
        """Worked out once a move, since the window asks at every frame."""
        if self._held[0] is not self._table.match:
            self._held = self._table.match, self._hand().to is not None
        return self._held[1]

    def _say(self, key: str) -> str:
        return self._player.say(key, name=self._table.names[(self._sitting.holder or 1) - 1])
