"""The functions that catalogues call, for the grammar that voices get wrong.

A voice reads "1 carte" as "un carte", so numbers reach it in words, with their gender.
"""

import re
import unicodedata
from collections.abc import Callable
from functools import partial
from typing import Any

from num2words import num2words

# "Yves" and "Hélène" elide. "Yanis" and "Hamza" do not.
_ELIDES = re.compile(r"[aeiouœæ]|y[^aeiou]|h[eiou]")


def functions(language: str) -> dict[str, Callable[..., Any]]:
    return {"SAY": partial(cardinal, language), "NTH": partial(ordinal, language), "DE": de}


def cardinal(language: str, number: int, gender: str = "m") -> str:
    words = str(num2words(int(number), lang=language))
    feminine = language == "fr" and gender == "f" and words.endswith("un")
    return words + "e" if feminine else words


def ordinal(language: str, number: int, gender: str = "m") -> str:
    words = str(num2words(int(number), lang=language, to="ordinal"))
    return "première" if words == "premier" and gender == "f" else words


def de(name: str) -> str:
    """French "of": "de Tom", "d'Inès"."""
    return f"d'{name}" if _ELIDES.match(fold(name)) else f"de {name}"


def fold(text: str) -> str:
    """Without case or accents, for comparing and searching."""
    letters = unicodedata.normalize("NFD", text.casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))
