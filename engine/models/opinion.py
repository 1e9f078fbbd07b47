"""What every method says about pixels, and the measures that follow from it.

Beliefs are b = (1 − u) p, for probabilities p and vacuity u (Jøsang's subjective logic),
unless a method has beliefs of its own.
"""

from __future__ import annotations

import math
from dataclasses import dataclass

import numpy as np

from ..arrays import Array, Floats
from ..kernels.functions import log, maximum, minimum, scratch
from ..kernels.jit import helper, kernel
from ..kernels.lanes import WIDTH, Lanes, get, if_greater, load, put, repeat, sqrt, store

PROBABILITY_STEPS, PROBABILITY_NODATA = 10_000, 65_535
MEASURE_STEPS, MEASURE_NODATA = 250, 255  # the class index shares this nodata
MEASURES = ("classes", "vacuity", "dissonance", "priority", "confidence", "entropy")
_CLASS, _VACUITY, _DISSONANCE, _PRIORITY, _CONFIDENCE, _ENTROPY = range(len(MEASURES))
_TINY = 1e-18


@dataclass(frozen=True)
class Opinion:
    """The arrays are float32, and NaN for a pixel with no data."""

    probabilities: Floats  # (class, pixel)
    vacuity: Floats  # (pixel,)
    beliefs: Floats | None = None  # (class, pixel), which dissonance then comes from

    @classmethod
    def missing(cls, class_count: int, size: int) -> Opinion:
        nothing = np.full((class_count, size), np.nan, np.float32)
        return cls(nothing, nothing[0])


class Maps:
    """Every map of a block of pixels, as the whole numbers that files store."""

    def __init__(self, class_count: int, size: int, *, dissonance: bool, entropy: bool) -> None:
        self.probabilities = np.empty((class_count, size), np.uint16)
        self._measures = np.empty((len(MEASURES), size), np.uint8)
        self._costly = dissonance, entropy

    def fill(self, start: int, opinion: Opinion) -> None:
        """Set the pixels from `start` on. Fill in order: a few more may be overwritten."""
        beliefs = opinion.probabilities[:0] if opinion.beliefs is None else opinion.beliefs
        given = opinion.probabilities, opinion.vacuity[None], beliefs
        _fill(*given, *self._costly, start, self.probabilities, self._measures)

    def measure(self, name: str) -> Array:
        """(1, pixel) values of one of `MEASURES`. Classes are indices."""
        return self._measures[MEASURES.index(name)][None]


@helper
def _dissonance(shares: Floats, others: Floats, count: int) -> Lanes:
    """Dissonance of probabilities. It is linear in them, so beliefs have (1 − u) times this."""
    total = repeat(0)
    for k in range(count):
        put(others, k, repeat(0))
    for k in range(count):
        own, balanced = get(shares, k), get(others, k)
        for j in range(k + 1, count):
            other = get(shares, j)
            balance = 2 * minimum(own, other) / (own + other + _TINY)
            balanced += other * balance
            put(others, j, get(others, j) + own * balance)
        total += own * balanced / maximum(repeat(1e-6), 1 - own)
    return total


@helper
def _share_beliefs(beliefs: Floats, start: int, shares: Floats) -> Lanes:
    """Fill `shares` with beliefs as shares of their sum, and return that sum."""
    total = repeat(_TINY)
    for k in range(len(beliefs)):
        total += load(beliefs, k, start)
    for k in range(len(beliefs)):
        put(shares, k, load(beliefs, k, start) / total)
    return total


@helper
def _entropy(shares: Floats, count: int) -> Lanes:
    """Entropy as a share of the greatest possible."""
    total = repeat(0)
    for k in range(count):
        total -= get(shares, k) * log(get(shares, k) + _TINY)
    return total / math.log(count)


@helper
def _priority(confidence: Lanes, vacuity: Lanes) -> Lanes:
    """Moderate vacuity says little about errors. The root spreads low scores over a byte."""
    return sqrt(maximum(repeat(0), 1 - confidence * (1 - vacuity * vacuity * vacuity)))


@helper
def _store_measure(measures: Array, row: int, at: int, values: Lanes, vacuity: Lanes) -> None:
    steps = minimum(repeat(1), values) * MEASURE_STEPS + 0.5
    store(measures, row, at, if_greater(vacuity, -1, steps, MEASURE_NODATA))


@kernel
def _fill(
    probabilities: Floats,
    vacuities: Floats,
    beliefs: Floats,  # no rows, unless they are the method's own
    with_dissonance: bool,
    with_entropy: bool,
    offset: int,
    steps: Array,
    measures: Array,
) -> None:
    count = len(probabilities)
    shares, others = scratch(count), scratch(count)
    for start in range(0, probabilities.shape[1], WIDTH):
        at, vacuity = offset + start, load(vacuities, 0, start)
        best, confidence = repeat(0), repeat(0)
        for k in range(count):
            share = load(probabilities, k, start)
            put(shares, k, share)
            best = if_greater(share, confidence, k, best)
            confidence = maximum(confidence, share)
            rounded = share * PROBABILITY_STEPS + 0.5
            store(steps, k, at, if_greater(vacuity, -1, rounded, PROBABILITY_NODATA))
        store(measures, _CLASS, at, if_greater(vacuity, -1, best, MEASURE_NODATA))
        dissonance = entropy = vacuity
        if with_entropy:
            entropy = _entropy(shares, count)
        if with_dissonance:
            believed = _share_beliefs(beliefs, start, shares) if len(beliefs) else 1 - vacuity
            dissonance = believed * _dissonance(shares, others, count)
        _store_measure(measures, _VACUITY, at, vacuity, vacuity)
        _store_measure(measures, _DISSONANCE, at, dissonance, vacuity)
        _store_measure(measures, _PRIORITY, at, _priority(confidence, vacuity), vacuity)
        _store_measure(measures, _CONFIDENCE, at, confidence, vacuity)
        _store_measure(measures, _ENTROPY, at, entropy, vacuity)
