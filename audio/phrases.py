"""A line, cut where a speaker breathes, so that its first words need not wait for its last."""

import re
from typing import NamedTuple

#: Pauses, in seconds times words a minute: a quick voice breathes less.
SENTENCE_PAUSE = 45
_PAUSES = {",": 18, ";": 28, ":": 28}
_SENTENCES, _CLAUSES = (re.compile(rf"(?<=[{marks}])\s+(?=\w)") for marks in (".!?:;", ".!?:;,"))


class Phrase(NamedTuple):
    text: str
    #: After it.
    pause: int


def phrases(text: str, at_commas: bool) -> list[Phrase]:
    """espeak-ng starts afresh at each comma anyway. Other voices would lose their melody."""
    parts = (_CLAUSES if at_commas else _SENTENCES).split(text.strip())
    return [Phrase(part, _PAUSES.get(part[-1], SENTENCE_PAUSE)) for part in parts if part]
