"""Reading a small text file that anyone may have edited or damaged."""

import codecs
import os
from pathlib import Path

from gamekit.problems import Problem, quoted


def read_text(path: Path, max_bytes: int, otherwise: str | None = None) -> str:
    """`otherwise` is the encoding of a file that is not Unicode. Raises `Problem`."""
    data = read_bytes(path, max_bytes)
    # Notepad's "Unicode" is UTF-16, and its mark leaves no doubt.
    wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        text = data.decode("utf-16" if wide else "utf-8-sig")
    except UnicodeDecodeError as error:
        if wide or not otherwise:
            cut_mid_letter = error.reason in ("unexpected end of data", "truncated data")
            raise Problem("file-truncated" if cut_mid_letter else "file-encoding") from None
        text = data.decode(otherwise)
    if not text.strip():
        raise Problem("file-empty")
    return text


def check_format(version: object, newest: int) -> None:
    """Raises `Problem` unless this release can read a file of that format."""
    if type(version) is not int or version < 1:
        raise Problem("file-bad-format", found=quoted(version))
    if version > newest:
        raise Problem("file-newer", found=quoted(version), known=str(newest))


def read_bytes(path: Path, max_bytes: int) -> bytes:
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
