"""Fluent catalogues: every word that a player hears or reads comes from one."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from enum import StrEnum
from functools import cache
from pathlib import Path

from fluent.runtime import FluentBundle, FluentResource

from gamekit import grammar
from gamekit.problems import Problem

LANGUAGES = ("fr", "en")
_SHARED = Path(__file__).parent / "locale"
#: A message runs until the next line that starts with a name or a comment.
_ENTRY = re.compile(r"^([a-zA-Z][\w-]*) *=.*(?:\n(?![a-zA-Z#]).*)*", re.MULTILINE)
_QUOTED = re.compile(r"\{\s*([a-zA-Z][\w-]*)(?:\.\w+)?\s*\}")
#: How the names of long messages that are never spoken begin.
_ONLY_PRINTED = ("print-rules-", "print-advice-", "print-notice-", "print-key-", "report-column-")

Argument = str | int | bool


class Verbosity(StrEnum):
    BEGINNER = "beginner"
    NORMAL = "normal"
    EXPERT = "expert"


class Catalogue:
    """One package's messages in one language, with those that all packages share.

    A message's value is its normal wording; `.beginner` and `.expert` replace it at those levels.
    """

    def __init__(self, folder: Path, language: str) -> None:
        self.language = language
        self._bundle = FluentBundle([language], grammar.functions(language), use_isolating=False)
        # Parsing every message would be a fifth of the start-up, so each waits for its first use.
        self._sources = {
            entry[1]: entry[0]
            for root in (_SHARED, folder)
            for path in sorted((root / language).glob("*.ftl"))
            for entry in _ENTRY.finditer(path.read_text(encoding="utf-8"))
        }

    def say(self, key: str, level: Verbosity = Verbosity.NORMAL, /, **details: Argument) -> str:
        self._parse(key)
        message = self._bundle.get_message(key)
        pattern = message.attributes.get(level, message.value)
        if pattern is None:
            raise LookupError(f"{key} has no {level} wording in {self.language}")
        arguments = {name: _selectable(value) for name, value in details.items()}
        text, errors = self._bundle.format_pattern(pattern, arguments)
        if errors:
            raise LookupError(f"{key} in {self.language}: {errors}")
        # Catalogue lines are wrapped for their editors, not for the ear.
        return " ".join(str(text).split())

    def has(self, key: str) -> bool:
        return key in self._sources

    def fixed_sentences(self, level: Verbosity) -> Iterator[str]:
        """Those that take no argument, and so always sound the same."""
        for key in (key for key in self._sources if not key.startswith(_ONLY_PRINTED)):
            with suppress(LookupError):
                if (text := self.say(key, level))[:1].isupper():
                    yield text

    def explain(self, problem: Problem) -> str:
        words = catalogue(problem.locale, self.language) if problem.locale else self
        why = words.say(problem.key, **problem.details)
        return self.say("complaint", subject=problem.subject, why=why) if problem.subject else why

    def series(self, parts: Sequence[str], last: str = "and") -> str:
        """As in "a, b and c". `last` is "and" or "or"."""
        if len(parts) < 2:
            return "".join(parts)
        return self.say(f"series-{last}", head=", ".join(parts[:-1]), last=parts[-1])

    def _parse(self, key: str) -> None:
        if not self._bundle.has_message(key):
            self._bundle.add_resource(FluentResource(self._sources[key]))
            for quoted in _QUOTED.findall(self._sources[key]):
                self._parse(quoted)


@cache
def catalogue(folder: Path, language: str) -> Catalogue:
    return Catalogue(folder, language)


def _selectable(value: Argument) -> str | int:
    """Fluent has no booleans: they select the variants [yes] and [no]."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    return value
