"""How a sensible player chooses at a glance. Every seat plays so in the expert's playouts."""

from galop.bots.pack import PLACES, Gaps, advance


def choose(gaps: Gaps, counts: tuple[int, ...], gentle: bool) -> int:
    """The place of the pig to play, from the cards held for each place."""
    return max((p for p in PLACES if counts[p]), key=lambda p: _appeal(gaps, counts, p))


def _appeal(gaps: Gaps, counts: tuple[int, ...], place: int) -> float:
    after, landing = advance(gaps, place)
    kept = list(counts)
    kept.insert(landing, kept.pop(place) - 1)
    hope = sum(count * 0.4**gap for count, gap in zip(kept, after, strict=True))
    return (not gaps[place]) + 4 * hope / max(sum(kept), 1) + place / 8
