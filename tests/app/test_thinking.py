"""A bot that takes its time thinks in another process, and plays what it would have played here."""

from concurrent.futures import Future
from contextlib import closing
from dataclasses import replace

import pytest
from desktop import until
from rig import OPENING, table

from tablee.table.thinking import ChildThinker


@pytest.fixture
def thinker():
    with closing(ChildThinker()) as thinker:
        yield thinker


def slow(table):
    table.game = replace(table.game, instant_bots=())
    return table


def test_the_child_plays_the_same_move_even_after_it_was_killed(thinker):
    for move in ("play 4", "play 1", "play 2"):
        position = slow(table(*OPENING, move))
        assert until(lambda at=position: thinker.move(at), "a move") == position.bot_move()
        thinker._child._process.kill()


def test_an_instant_bot_starts_no_process(thinker):
    assert thinker.move(table(*OPENING, "play 4")).startswith("play")
    assert thinker._child is None


def test_keys_answer_while_a_bot_thinks_and_an_undo_discards_its_thought(playing, thinker):
    thought = Future()
    thinker._ask = lambda question: thought.result(60)
    playing.player.thinker = thinker
    slow(playing.table)
    playing.keys("4", "enter")
    assert playing.keys("t").startswith("C'est le tour de Tom")
    playing.keys("backspace")
    thought.set_result("play 5")
    playing.listen()
    assert playing.moves == OPENING
