"""Drawing pixels at random in one pass, whatever order the windows come in.

Each pixel's ticket is a hash of its place over its weight, and a stratum's lowest tickets win. With
equal weights that is a simple random sample of any size up to the number kept.
"""

from __future__ import annotations

import threading
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

import numpy as np

from ..arrays import Array, Floats, Ints
from ..kernels.hashing import scramble
from ..kernels.jit import kernel

Stratum = TypeVar("Stratum", bound=Hashable)
CODES = 1024  # all are below this


@dataclass(frozen=True)
class Pool:
    """A stratum's lowest tickets, in order."""

    tickets: Floats
    places: Ints  # row × width + column
    pixels: int
    weight: float


EMPTY = Pool(np.empty(0), np.empty(0, int), 0, 0.0)


def united(pools: Sequence[Pool], kept: int) -> Pool:
    tickets = np.concatenate([pool.tickets for pool in pools])
    best = np.argpartition(tickets, kept)[:kept] if len(tickets) > kept else np.arange(len(tickets))
    best = best[np.argsort(tickets[best])]
    places = np.concatenate([pool.places for pool in pools])[best]
    return Pool(tickets[best], places, sum(p.pixels for p in pools), sum(p.weight for p in pools))


class Lottery(Generic[Stratum]):
    """Safe to enter from many threads."""

    def __init__(self, kept: int, seed: int, grid_width: int) -> None:
        self._kept, self._grid_width = kept, grid_width
        self._key = np.random.SeedSequence(seed).generate_state(1, np.uint64)[0]
        self._lock = threading.Lock()
        self.pools: dict[Stratum, Pool] = {}

    def enter(
        self, corner: tuple[int, int], codes: Array, weights: Floats, strata: Mapping[int, Stratum]
    ) -> None:
        """(row, column) codes and weights of a window. Codes that `strata` lacks take no part."""
        bars = np.zeros(CODES)
        with self._lock:
            pools = {code: self.pools.get(stratum, EMPTY) for code, stratum in strata.items()}
        for code, pool in pools.items():
            bars[code] = pool.tickets[-1] if len(pool.tickets) == self._kept else np.inf
        first = corner[1] * self._grid_width + corner[0]
        totals, tickets, places, owners = _enter(
            codes, weights, bars, first, self._grid_width, self._key
        )
        for code in np.flatnonzero(totals[0]).tolist():
            if code in strata:
                own = owners == code
                entered = Pool(tickets[own], places[own], int(totals[0, code]), totals[1, code])
                with self._lock:
                    earlier = self.pools.get(strata[code], EMPTY)
                    self.pools[strata[code]] = united([earlier, entered], self._kept)


@kernel
def _enter(
    codes: Array, weights: Floats, bars: Floats, first: int, stride: int, key: int
) -> tuple[Floats, Floats, Ints, Array]:
    """Each code's pixels and weight, and the tickets that get under their code's bar."""
    totals, count = np.zeros((2, len(bars))), 0
    tickets, places = np.empty(codes.size), np.empty(codes.size, np.int64)
    owners, chances = np.empty(codes.size, codes.dtype), np.empty(codes.shape[1])
    for row in range(len(codes)):
        start = first + row * stride
        for column in range(len(chances)):
            chances[column] = np.int64(scramble(np.uint64(start + column) + key) >> np.uint64(11))
        for column in range(len(chances)):
            code, weight = codes[row, column], weights[row, column]
            totals[0, code] += weight > 0
            totals[1, code] += weight
            if chances[column] < bars[code] * weight:
                tickets[count], places[count] = chances[column] / weight, start + column
                owners[count] = code
                count += 1
    return totals, tickets[:count], places[:count], owners[:count]
