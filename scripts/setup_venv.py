"""Keep a clone's .venv ready to use, with nothing but the standard library."""

import hashlib
import http.client
import json
import os
import shutil
import signal
import subprocess
import sys
import tempfile
import time
import urllib.request
import venv
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

from setup_messages import OLDEST_PYTHON, SetupError, say, text

# Only for a Python without ensurepip, such as Debian's without python3-venv.
PIP_URL = (
    "https://files.pythonhosted.org/packages/81/58/"
    "267b69da183283de67d6f1567dca30b7725f556a5a96451a096e426097e4/pip-26.3.1-py3-none-any.whl"
)
PIP_SHA256 = "5a08f47025d7d2502ca1434017098ba9ad26ab253cbfde8065aa4accc0d22afb"

STAMP, LOCK, LOG = "setup.json", "setup.lock", "setup.log"
UNFINISHED: dict[str, object] = {"unfinished": True}
SECONDS_BETWEEN_SIGNS_OF_LIFE = 30.0

# What pip prints, most specific first: a refused certificate also prints retries.
CAUSES = {
    "disk-full": ("No space left on device", "Disk quota exceeded"),
    "certificate": ("CERTIFICATE_VERIFY_FAILED",),
    "no-network": ("Retrying (Retry(", "ConnectionError", "ProxyError", "timed out"),
}


def prepare(root: Path, *, dev: bool = False) -> Path:
    """Give the Python of an up-to-date .venv. Writes nothing when it is ready already."""
    folder = root / ".venv"
    if not is_ready(root, dev=dev):
        folder.mkdir(exist_ok=True)
        with locked(folder / LOCK):
            # Whoever held the lock may have done the work.
            if not is_ready(root, dev=dev):
                say("installing")
                set_up(root, dev=dev)
                say("ready")
    return python_in(folder)


def hand_over(command: list[str]) -> int:
    """Become the command, so that signals and the exit code are its own."""
    if os.name == "posix":
        os.execv(command[0], command)
    # On Windows exec would give the prompt back at once. Ctrl+C reaches the child directly.
    signal.signal(signal.SIGINT, lambda *_: None)
    return subprocess.call(command)


def python_in(folder: Path) -> Path:
    return folder / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")


def is_ready(root: Path, *, dev: bool) -> bool:
    stamp = read_stamp(root)
    return (
        python_in(root / ".venv").exists()
        and stamp.get("place") == place(root)
        and stamp.get("project") == project_hash(root)
        and (stamp.get("dev") is True or not dev)
    )


def place(root: Path) -> list[str]:
    """What a venv is tied to: it survives neither a move nor a change of Python."""
    folder = root / ".venv"
    settings = folder / "pyvenv.cfg"
    lines = settings.read_text("utf-8", "replace").splitlines() if settings.exists() else []
    homes = [line.partition("=")[2].strip() for line in lines if line.startswith("home")]
    # On Windows the venv's python.exe outlives the Python it stands for, hence the homes.
    return [str(root), str(python_in(folder).resolve()), *filter(os.path.isdir, homes)]


def project_hash(root: Path) -> str:
    return hashlib.sha256((root / "pyproject.toml").read_bytes()).hexdigest()


def read_stamp(root: Path) -> dict[str, object]:
    """What the last set-up did; empty if none has touched this .venv."""
    try:
        stamp = json.loads((root / ".venv" / STAMP).read_bytes())
    except FileNotFoundError:
        return {}
    except ValueError:
        return UNFINISHED
    return stamp if isinstance(stamp, dict) else UNFINISHED


def write_stamp(root: Path, stamp: dict[str, object]) -> None:
    (root / ".venv" / STAMP).write_text(json.dumps(stamp), "utf-8")


def set_up(root: Path, *, dev: bool) -> None:
    folder = root / ".venv"
    before = read_stamp(root)
    dev = dev or before.get("dev") is True
    project = project_hash(root)
    keep = can_keep(root, before)
    write_stamp(root, UNFINISHED)
    if not keep:
        create(folder)
    try:
        install(root, dev=dev)
    except SetupError:
        # pip downloads everything before it changes anything: the venv is still sound.
        if keep:
            write_stamp(root, before)
        raise
    write_stamp(root, {"place": place(root), "project": project, "dev": dev})


def can_keep(root: Path, stamp: dict[str, object]) -> bool:
    """A working venv is added to, not erased: it may be one a developer made by hand."""
    if stamp and stamp.get("place") != place(root):
        return False
    return succeeds(
        root / ".venv", "-c", f"import sys; sys.exit(sys.version_info < {OLDEST_PYTHON})"
    )


def create(folder: Path) -> None:
    for entry in folder.iterdir():
        if entry.is_dir() and not entry.is_symlink():
            shutil.rmtree(entry)
        elif entry.name not in (STAMP, LOCK):
            entry.unlink()
    try:
        venv.create(folder, symlinks=sys.platform != "win32")
    except ValueError as error:  # A folder name that holds the PATH separator.
        raise SetupError(text("failed", cause=error)) from error


def install(root: Path, *, dev: bool) -> None:
    folder = root / ".venv"
    if not succeeds(folder, "-m", "pip", "--version") and not succeeds(folder, "-m", "ensurepip"):
        fetch_pip(folder)
    run(folder, "-m", "pip", "install", "--prefer-binary", "-e", ".[dev]" if dev else ".")
    make_link_relative(root)


def fetch_pip(folder: Path) -> None:
    with tempfile.TemporaryDirectory(dir=folder) as scratch:
        wheel = Path(scratch) / PIP_URL.rpartition("/")[2]
        wheel.write_bytes(download(PIP_URL, PIP_SHA256))
        # A wheel is a zip file, from which Python can run pip to install that same wheel.
        run(folder, str(wheel / "pip"), "install", "--no-index", str(wheel))


def download(url: str, sha256: str) -> bytes:
    try:
        with urllib.request.urlopen(url, timeout=30) as response:
            content: bytes = response.read()
    except (OSError, http.client.HTTPException) as error:
        raise SetupError(text(known_cause(str(error)) or "no-network")) from error
    if hashlib.sha256(content).hexdigest() != sha256:
        raise SetupError(text("damaged"))
    return content


def make_link_relative(root: Path) -> None:
    """Take the clone's own name out of the editable install.

    Its .pth file is written in UTF-8, but Python 3.11 reads it in the locale's encoding: under
    a folder named Éloïse it would find nothing on Windows, and not even start with LC_ALL=C.
    """
    for link in (root / ".venv").glob("[Ll]ib/**/site-packages/*tablee.pth"):
        link.write_text(os.path.relpath(root, link.parent) + "\n", "ascii")


def succeeds(folder: Path, *arguments: str) -> bool:
    try:
        run(folder, *arguments)
    except (SetupError, OSError):
        return False
    return True


def run(folder: Path, *arguments: str) -> None:
    """Run the venv's Python with its chatter in a log, which a screen reader will not recite."""
    log = folder / LOG
    # Fewer retries tell of a missing network sooner. A "user" setting would break any venv.
    environment = {"PIP_RETRIES": "2", **os.environ, "PIP_USER": "0", "PYTHONUTF8": "1"}
    with (
        log.open("wb") as output,
        subprocess.Popen(
            # -I: packages on the caller's PYTHONPATH must not pass for installed ones.
            [str(python_in(folder)), "-I", "-X", "utf8", *arguments],
            cwd=folder.parent,
            env=environment,
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=subprocess.STDOUT,
        ) as process,
    ):
        status = wait_aloud(process)
    if status != 0:
        raise SetupError(
            explain(log.read_text("utf-8", "replace")) + "\n" + text("details", log=log)
        )


def wait_aloud(process: "subprocess.Popen[bytes]") -> int:
    while True:
        try:
            return process.wait(SECONDS_BETWEEN_SIGNS_OF_LIFE)
        except subprocess.TimeoutExpired:
            say("working")


def known_cause(output: str) -> str | None:
    return next((key for key, signs in CAUSES.items() if any(s in output for s in signs)), None)


def explain(output: str) -> str:
    if cause := known_cause(output):
        return text(cause)
    lines = [line.strip() for line in output.splitlines() if line.strip()]
    errors = [
        line for line in lines if "error:" in line.lower() and "subprocess-exited" not in line
    ]
    return text("failed", cause=(errors or lines[-1:] or ["pip"])[0][:200])


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """One set-up at a time. The system frees the lock however its holder ends."""
    with path.open("wb") as file:
        if not try_lock(file):
            say("waiting")
            while not try_lock(file):
                time.sleep(0.2)
        yield


def try_lock(file: IO[bytes]) -> bool:
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except (BlockingIOError, PermissionError):
        return False
    except OSError:
        pass  # Some network drives have no locks, which is no reason to give up.
    return True
