"""What one card does at once, and how it leaves the rest of the hand."""

from dataclasses import dataclass

from galop.state import Hand, View
from galop.track import PIGS, Jump, Track


@dataclass(frozen=True)
class Outlook:
    jump: Jump
    token: int
    bonus: int
    #: The track after the jump.
    track: Track
    #: The cards left in hand. With real cards, none is known.
    kept: Hand

    @classmethod
    def of(cls, view: View, pig: int) -> "Outlook":
        board = view.board
        jump = board.track.jump(pig)
        kept = list(view.hand)
        if kept:
            kept.remove(pig)
        token, bonus = board.lead_token(jump), board.bonus_on(jump.end)
        return cls(jump, token, bonus, board.track.after(jump), tuple(kept))

    @property
    def gain(self) -> int:
        return self.token + self.bonus

    @property
    def leaders(self) -> list[int]:
        """The pigs that one more card would put in the lead."""
        return [pig for pig in PIGS if self.track.jump(pig).leads]

    @property
    def ready(self) -> list[int]:
        """The cards kept that would then lead."""
        leaders = self.leaders
        return [pig for pig in self.kept if pig in leaders]

    @property
    def best_kept(self) -> int:
        """The foremost pig among the cards kept."""
        return max(self.kept, key=self.track.position)
