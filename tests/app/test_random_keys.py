"""A child leaning on the keyboard breaks nothing, and Escape always leads home."""

from random import Random

import pytest
from rig import Rig

from tablee.commands import KEYS
from tablee.screens.main_menu import MainMenu

EVERY_KEY = sorted({key for keys in KEYS.values() for key in keys} | set("cdflrx12345"))
LIKELY_KEYS = ["enter"] * 14 + ["down", "right", "up", "left"] * 3


@pytest.mark.parametrize("seed", range(4))
def test_random_keys_raise_no_error(tmp_path, caplog, seed):
    luck, rig = Random(seed), Rig(tmp_path, ("fr", "en")[seed % 2]).start()
    rig.app.quit = lambda: None
    for _ in range(800):
        key = luck.choice(EVERY_KEY + LIKELY_KEYS)
        rig.press(key)
        if len(key) == 1:
            rig.app.type(key)
        rig.wait(luck.choice((0, 0, 1, 4)), 0.5)
        rig.app.screen.scene()
    assert not caplog.records
    for _ in range(10):
        if not (rig.app.screen.live or isinstance(rig.app.screen, MainMenu)):
            rig.keys("escape")
    assert rig.app.screen.live or isinstance(rig.app.screen, MainMenu)
