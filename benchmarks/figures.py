"""Samples into the cells of a Markdown table."""

from collections.abc import Iterable, Sequence

import numpy as np


def table(heads: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    lines = [heads, ["---"] * len(heads), *rows]
    return "\n".join(f"| {' | '.join(map(str, line))} |" for line in lines)


def milliseconds(seconds: Sequence[float]) -> str:
    """The median, then the 95th percentile."""
    if not seconds:
        return "-"
    median, high = np.percentile(seconds, [50, 95]) * 1000
    return f"{median:.1f} / {high:.1f}"


def ratio(ours: Sequence[float], theirs: Sequence[float], percentile: int = 50) -> str:
    if not ours or not theirs:
        return "-"
    return f"{np.percentile(ours, percentile) / np.percentile(theirs, percentile):.2f}x"
