"""Reading a small versioned JSON file that anyone may have edited or damaged."""

import codecs
import json
import os
from pathlib import Path
from typing import Any

from gamekit.problems import Problem, excerpt


def read_document(path: Path, max_bytes: int, newest_format: int) -> dict[str, Any]:
    """The file's top-level object. Raises `Problem`, and never writes."""
    document = _parse(_decode(_read(path, max_bytes)))
    if not isinstance(document, dict) or "format" not in document:
        raise Problem("file-foreign")
    version = document["format"]
    if type(version) is not int or version < 1:
        raise Problem("file-bad-format", found=excerpt(json.dumps(version, ensure_ascii=False)))
    if version > newest_format:
        raise Problem("file-newer", found=excerpt(version), known=str(newest_format))
    return document


def _read(path: Path, max_bytes: int) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(max_bytes + 1)
    except FileNotFoundError:
        raise Problem("file-missing") from None
    except OSError:
        folder = os.path.isdir(path)  # noqa: PTH112 (Path.is_dir would raise the error again)
        raise Problem("file-is-folder" if folder else "file-unreadable") from None
    if len(data) > max_bytes:
        raise Problem("file-too-big", kilobytes=str(max_bytes // 1000))
    return data


def _decode(data: bytes) -> str:
    # Notepad's "Unicode" is UTF-16, and its mark leaves no doubt.
    wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        return data.decode("utf-16" if wide else "utf-8-sig")
    except UnicodeDecodeError as error:
        cut_mid_letter = error.reason in ("unexpected end of data", "truncated data")
        raise Problem("file-truncated" if cut_mid_letter else "file-encoding") from None


def _parse(text: str) -> object:
    if not text.strip():
        raise Problem("file-empty")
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
