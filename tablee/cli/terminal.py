"""Telling a mistake on standard error."""

import sys

from gamekit.problems import Problem, excerpt
from gamekit.words import Catalogue


def complain(words: Catalogue, problem: Problem) -> None:
    print(words.say("complaint", subject="tablee", why=words.explain(problem)), file=sys.stderr)


def about_file(path: object, problem: Problem, words: Catalogue) -> Problem:
    """The same problem, with the file's name before it."""
    return Problem("complaint", subject=excerpt(path, 500), why=words.explain(problem))
