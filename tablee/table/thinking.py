"""Where bots think. One that takes its time does so in another process, far from keys and sound."""

import logging
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from random import Random

from audio.child import Child
from tablee.games import GAMES
from tablee.table.table import Table

_DEADLINE = 60.0

log = logging.getLogger(__name__)


class Thinker:
    """In place, for front ends that have nothing to do meanwhile."""

    def move(self, table: Table) -> str | None:
        """That of the bot on turn, or None while it is still thinking."""
        return table.bot_move()

    def think_ahead(self, table: Table) -> None:
        """Use the time that the news takes, if there is a way to."""

    def close(self) -> None:
        """There is nothing to end here."""


class ChildThinker(Thinker):
    """The child starts with the first bot that needs it."""

    def __init__(self) -> None:
        self._child: Child | None = None
        self._thread = ThreadPoolExecutor(1, "thinker")
        self._work: tuple[object, Future[str]] | None = None

    def move(self, table: Table) -> str | None:
        if not _takes_time(table):
            return table.bot_move()
        answer = self._answer(table)
        if answer.done() and (error := answer.exception()):
            log.warning("a bot could not think in its own process: %s", error)
            return table.bot_move()
        return answer.result() if answer.done() else None

    def think_ahead(self, table: Table) -> None:
        if _takes_time(table):
            self._answer(table)

    def close(self) -> None:
        self._thread.shutdown(wait=False, cancel_futures=True)
        if self._child:
            self._child.close()

    def _answer(self, table: Table) -> Future[str]:
        if self._work is None or self._work[0] is not table.match:
            if self._work:
                self._work[1].cancel()  # The position was undone.
            question = table.game.name, table.bot_on_turn, *table.bot_question()
            self._work = table.match, self._thread.submit(self._ask, question)
        return self._work[1]

    def _ask(self, question: object) -> str:
        if self._child is None or self._child.closed:
            self._child = Child(_service, polite=True)
        return str(self._child.ask(question, _DEADLINE))


def _takes_time(table: Table) -> bool:
    slow_bot = table.bot_on_turn not in (None, *table.game.instant_bots)
    return slow_bot and not table.match.awaits_chance


def _service() -> Callable[[tuple[str, str, object, Random]], str]:
    return lambda question: GAMES[question[0]].bots[question[1]](*question[2:])
