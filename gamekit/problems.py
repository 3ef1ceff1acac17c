"""Mistakes that a user can mend, carried without words until the language is known."""


class Problem(Exception):
    """A catalogue message and its arguments: see `Catalogue.explain`."""

    def __init__(self, key: str, /, **details: str | int) -> None:
        super().__init__(key, details)
        self.key = key
        self.details = details


def excerpt(value: object, limit: int = 40) -> str:
    """Quote a user's text in a message: one line, printable, and short enough to listen to."""
    # An invisible character leaves a mark: without it, the quote would look faultless.
    text = "".join(c if c.isprintable() else "\ufffd" for c in " ".join(str(value).split()))
    return text if len(text) <= limit else text[:limit] + "…"
