"""A program with all the processes that it started, as /proc shows them."""

import os
from contextlib import suppress
from pathlib import Path


def family(pid: int) -> list[int]:
    parents = {}
    for folder in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):  # It has just ended.
            parents[int(folder.name)] = int(_status(int(folder.name))[1])
    members = [pid]
    for member in members:
        members += [child for child, parent in parents.items() if parent == member]
    return members


def processor_seconds(pid: int) -> float:
    """Their own, and those of their children that have ended."""
    ticks = sum(int(field) for member in family(pid) for field in _status(member)[11:15])
    return ticks / os.sysconf("SC_CLK_TCK")


def megabytes(pid: int, kind: str) -> float:
    """`kind` is "Rss" or "Pss"."""
    paths = (Path(f"/proc/{member}/smaps_rollup") for member in family(pid))
    lines = (line.split() for path in paths for line in path.read_text().splitlines())
    return sum(int(line[1]) for line in lines if line[0] == f"{kind}:") * 1024 / 1e6


def _status(pid: int) -> list[str]:
    """The fields after the name, which may hold spaces."""
    return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
