"""Where things are stored, and writing that a crash cannot leave half done."""

import errno
import os
import secrets
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import platformdirs

from gamekit.problems import Problem

#: The numbers that Tablée itself gives to a write that it refuses.
_OUR_OWN = {errno.EPROTO: "newer", errno.ESRCH: "erased"}


def home() -> Path:
    if chosen := os.environ.get("TABLEE_HOME"):
        return Path(os.path.expanduser(chosen))  # noqa: PTH111 (Path's raises on an unknown user)
    return platformdirs.user_data_path("tablee", False)


def write_atomically(path: Path, text: str | bytes) -> None:
    """Whatever happens, the file holds either all of the old text or all of the new."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{secrets.token_hex(4)}.tmp")
    try:
        with draft.open("wb") as file:
            file.write(text.encode() if isinstance(text, str) else text)
            file.flush()
            os.fsync(file.fileno())
        move(draft, path)
    finally:
        with suppress(OSError):
            draft.unlink()


def move(source: Path, target: Path) -> None:
    # On Windows a virus scanner can hold a new file for a moment.
    for _ in range(4):
        with suppress(PermissionError):
            source.replace(target)
            return
        time.sleep(0.02)
    source.replace(target)


@contextmanager
def saving() -> Iterator[None]:
    """Turns a write that failed into a `Problem` that names the cause."""
    try:
        yield
    except OSError as error:
        raise Problem("save-failed", cause=cause(error)) from error


def cause(error: OSError) -> str:
    """The catalogue's `$cause` for a write that failed."""
    if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
        return "full"
    if error.errno in _OUR_OWN:
        return _OUR_OWN[error.errno]
    return "locked" if error.errno in (errno.EROFS, errno.EACCES, errno.EPERM) else "other"
