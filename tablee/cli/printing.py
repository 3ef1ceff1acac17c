"""`tablee print`: writes a game's kit, and says where each file went."""

import re
import sys
from argparse import Namespace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from gamekit.problems import Problem, excerpt
from tablee.games import GAMES, find_game
from tablee.language import app_words
from tablee.storage.profile import Profile

if TYPE_CHECKING:
    from tablee.cli.arguments import _Parser


def add_flags(parser: "_Parser") -> None:
    parser.flag("game", nargs="?", metavar="|".join(GAMES), default=None)
    parser.flag("--out", type=Path, metavar="DIR", default=None)
    parser.flag("--board", parser.words.say("flag-board-print"), metavar="FILE", default=None)
    parser.flag("--cells", type=partial(_number, "--cells"), metavar="N", default=30)
    parser.flag("--lines", type=partial(_number, "--lines"), metavar="N", default=25)


def run(options: Namespace, profile: Profile, language: str) -> int:
    from tablee.printing.kit import write_kit  # Starting a game should not wait for it.

    if not (options.game and options.out):
        raise Problem("usage-print", game=next(iter(GAMES)))
    words, game = app_words(language), find_game(options.game.lower())
    given = {} if options.board is None else {"board": options.board}
    if given.keys() - game.setup.flags().keys():
        raise Problem("usage-unknown", value="--board")
    chosen = game.setup.options(given, game.seats[0], profile.home)
    kit = write_kit(game, chosen, options.out.absolute(), language, options.cells, options.lines)
    print(words.say("print-written"), *kit.files, words.say("print-untried"), sep="\n")
    if kit.warning:
        print(kit.warning, file=sys.stderr)
    return 0


def _number(flag: str, text: str) -> int:
    if not re.fullmatch(r"-?[0-9]{1,30}", text):
        raise Problem("usage-number", flag=flag, value=excerpt(text))
    return int(text)
