"""Several small counts packed into one integer, a byte each, so that `+` adds them all at once.

The simulator sums rewards and costs millions of times, and this is most of its speed.
"""

from collections.abc import Iterable

Tally = int

_PLACES = 8
_HIGH_BITS = int.from_bytes(b"\x80" * _PLACES)


def tally(counts: Iterable[int]) -> Tally:
    return int.from_bytes(bytes(counts), "little")


def counts_in(packed: Tally) -> bytes:
    return packed.to_bytes(_PLACES, "little")


def within(wanted: Tally, held: Tally) -> bool:
    """Whether no count in `wanted` is over that in `held`. Counts must be under 128."""
    return ((held | _HIGH_BITS) - wanted) & _HIGH_BITS == _HIGH_BITS
