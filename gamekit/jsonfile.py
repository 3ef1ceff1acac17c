"""Reading a small versioned JSON file that anyone may have edited or damaged."""

import json
from pathlib import Path
from typing import Any

from gamekit.problems import Problem, excerpt
from gamekit.textfile import check_format, read_text


def read_document(path: Path, max_bytes: int, newest_format: int) -> dict[str, Any]:
    """The file's top-level object. Raises `Problem`, and never writes."""
    document = _parse(read_text(path, max_bytes))
    if not isinstance(document, dict) or "format" not in document:
        raise Problem("file-foreign")
    check_format(document["format"], newest_format)
    return document


def _parse(text: str) -> object:
    try:
        return json.loads(text, object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        if not text.lstrip().startswith("{"):
            raise Problem("file-foreign") from None
        if text.count("{") > text.count("}"):
            raise Problem("file-truncated") from None
        raise Problem("file-damaged", line=str(error.lineno), column=str(error.colno)) from None
    except (RecursionError, ValueError):  # Endless nesting, or a number of thousands of digits.
        raise Problem("file-foreign") from None


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        if key in found:
            raise Problem("file-repeated-key", name=excerpt(key))
        found[key] = value
    return found
