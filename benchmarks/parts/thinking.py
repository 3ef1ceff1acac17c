"""From a key to its first word while a bot thinks, against the same key on the player's turn.

One person plays Galop against four bots of programs/thinking_bot.py, with the effects at zero. The
key reads the hand, which the bots' moves leave as it is; the first reading of each hand is left
out, so both rows hold the same lines, said before. A press counts as "thinking" only if it fell
within a thought. The bot's news is silenced as it comes, and a press that it overtook is left out.
"""

import time
from contextlib import suppress

from ear import Ear, open_ear
from figures import milliseconds, ratio, table
from programs.thinking_bot import LEVEL, SECONDS, SIGN
from stage import Stage, open_stage
from timing import Timing, hush, time_key

#: Presses for each row.
COUNT = 24
_SEATS = ",".join(["Léa", *[f"bot:{LEVEL}"] * 4])
#: Seconds into a thought after which no press is begun, lest the thought end first.
_LATEST = 0.7 * SECONDS
#: Tells the key's line from news that follows it.
_HAND = "tes cartes"


def measure(count: int) -> str:
    resting: list[float] = []
    thinking: list[float] = []
    arguments = ("galop", "--players", _SEATS, "--first", "1", "--seed", "1", "--rounds", "5")
    with (
        open_ear() as ear,
        open_stage(ear, effects_volume=0, pace="fast") as stage,
        stage.play(*arguments, module="programs.thinking_bot"),
    ):
        while len(thinking) < count and _play_a_card(ear, stage):
            while len(thinking) < count and _bots_are_playing(stage):
                thinking += _press_in_a_thought(ear, stage)
            resting += _press_at_rest(ear, stage, len(thinking) - len(resting))
    rows = [
        [name, len(times), milliseconds(times), ratio(times, resting), ratio(times, resting, 95)]
        for name, times in (("At rest", resting), ("While a bot thinks", thinking))
    ]
    heads = ["Key to first word", "n", "Median / 95th, ms", "Ratio of medians", "Ratio of 95ths"]
    return table(heads, rows)


def _bots_are_playing(stage: Stage) -> bool:
    return stage.match().turn not in (None, 1)


def _play_a_card(ear: Ear, stage: Stage) -> bool:
    """False once the game is over."""
    before = stage.match()
    if before.turn is None:
        return False
    hush(ear, stage, quiet=0.2)
    time_key(ear, stage, "Home")
    stage.press("Return")
    stage.desktop.wait_for(lambda: stage.match().record != before.record, "a card to be played")
    return True


def _press_in_a_thought(ear: Ear, stage: Stage) -> list[float]:
    stage.silence()
    since = _thinking_since(stage)
    if time.monotonic() - since > _LATEST:
        return []
    hush(ear, stage)
    timing = _read_the_hand(ear, stage)
    within = timing and timing.pressed_at < since + SECONDS
    return [timing.to_sound] if timing and within else []


def _press_at_rest(ear: Ear, stage: Stage, count: int) -> list[float]:
    while _bots_are_playing(stage):
        stage.silence()
    hush(ear, stage, quiet=0.2)
    timings = (_read_the_hand(ear, stage) for _ in range(count + 1))  # One may be a first reading.
    return [timing.to_sound for timing in timings if timing][:count]


def _read_the_hand(ear: Ear, stage: Stage) -> Timing | None:
    earlier = stage.said()
    timing = time_key(ear, stage, "c")
    hands = [line for line in stage.said()[len(earlier) :] if _HAND in line.lower()]
    return timing if hands and hands[0] in earlier and timing.to_sound > 0 else None


def _thinking_since(stage: Stage) -> float:
    with suppress(FileNotFoundError):
        return float((stage.desktop.folder / SIGN).read_text())
    return 0.0
