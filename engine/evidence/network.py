"""A belief network for one pixel: its class, and the layers that bear on it.

    P(k | all) ∝ π_k · Π L_k,    a probability map's L_k = r · Σ_s link_ks p_s + 1 − r

π is the first map's prior, and r = 1 − vacuity. Maps of the same classes are far from independent,
so tempering pools them: their weighted mean L counts once if they are copies of each other, and
n = Σ w / max w times if they are not. The result is a mixture of those two cases.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from ..arrays import Floats, Ints
from ..kernels.functions import exp, log, maximum, minimum, scratch
from ..kernels.jit import helper, kernel
from ..kernels.lanes import WIDTH, Lanes, get, if_greater, load, put, repeat, store
from ..kernels.odds import normalise
from ..kernels.opinions import read_opinion
from ..models.opinion import Opinion
from .states import States

_ABSENT = 2.0  # as a vacuity: the map has no data
_RULED_OUT = -2000.0  # a table's ln 0. It outweighs a map's 0, which is only rounded
_INDEPENDENT = 0.3  # the chance that a pool's maps are not copies
_ROUNDED_ZERO = 1e-12
_TINY = 1e-6


@dataclass(frozen=True)
class SoftEvidence:
    """A probability map, among the rows of a block's values."""

    rows: slice
    vacuity_row: int | None
    links: Floats  # (class, its own class)
    is_direct: bool  # it maps the same classes, and needs no table
    weight: float = 1.0


@dataclass(frozen=True)
class HardEvidence:
    """A layer that is in one state at each pixel."""

    row: int
    states: States
    factors: Floats  # (state, class)

    @cached_property
    def logs(self) -> Floats:
        """(class, row) for the rows that `States.find` gives."""
        with np.errstate(divide="ignore"):
            logs = np.maximum(np.log(self.factors.T), _RULED_OUT)
        return np.ascontiguousarray(np.pad(logs, [(0, 0), (0, 2)]), np.float32)


@dataclass(frozen=True)
class Inference:
    opinion: Opinion
    contradictions: int  # pixels at which every class is ruled out
    unlisted: Ints  # (layer,) pixels whose value has no row in the table


@dataclass(frozen=True)
class Network:
    priors: Floats
    maps: Sequence[SoftEvidence]
    layers: Sequence[HardEvidence]
    is_tempered: bool

    def stages(self) -> list[Network]:
        """With the first map alone, then with one more source each, and at last with all."""
        by_map = [replace(self, maps=self.maps[: n + 1], layers=()) for n in range(len(self.maps))]
        return by_map + [
            replace(self, layers=self.layers[: n + 1]) for n in range(len(self.layers))
        ]

    def infer(self, values: Floats) -> Inference:
        """From (row, pixel) values. A pixel at which no map has data gets no opinion."""
        size, unlisted = values.shape[1], np.zeros(len(self.layers), int)
        odds = np.zeros((len(self.priors), size), np.float32)
        for index, layer in enumerate(self.layers):
            unlisted[index] = _add_logs(layer.logs, layer.states.find(values[layer.row]), odds)
        marks = np.empty((2, size), np.float32)
        _infer(values, *self._tables, self.is_tempered, odds, marks)
        return Inference(Opinion(odds, marks[0]), int(marks[1].sum()), unlisted)

    @cached_property
    def _tables(self) -> tuple[Floats, Ints, Floats, Floats]:
        links = np.zeros((len(self.priors), self.maps[-1].rows.stop), np.float32)
        places = []
        for own in self.maps:
            links[:, own.rows] = own.links
            vacuity_row = -1 if own.vacuity_row is None else own.vacuity_row
            places.append((own.rows.start, own.rows.stop, vacuity_row, own.is_direct))
        weights = np.array([own.weight for own in self.maps], np.float32)
        return self.priors.astype(np.float32), np.array(places), links, weights


@kernel
def _add_logs(logs: Floats, rows: Ints, odds: Floats) -> int:
    """Returns how many pixels are in the last row."""
    for k in range(len(odds)):
        own, target = logs[k], odds[k]
        for i in range(len(rows)):
            target[i] += own[rows[i]]
    return (rows == logs.shape[1] - 1).sum()


@helper
def _pooled_trust(vacuity: Lanes, least: Lanes) -> Lanes:
    """Moderate vacuity says little about errors, and the least of all stays in the result."""
    own, most = 1 - vacuity * vacuity * vacuity, 1 - least * least * least
    return if_greater(vacuity, least, own / (most + _TINY), 1)


@helper
def _likelihood(links: Floats, first: int, stop: int, shares: Floats, trust: Lanes) -> Lanes:
    total = repeat(0)
    for row in range(first, stop):
        if links[row]:
            total += get(shares, row) * links[row]
    return if_greater(trust, 0, trust * total + (1 - trust), 1)


@helper
def _temper(pools: Floats, votes: Lanes, top_vote: Lanes, priors: Floats, powers: Floats) -> None:
    """Turn each class's sum of vote × likelihood into the pool's likelihood. 1 if none voted."""
    greatest, once, often = repeat(0), repeat(0), repeat(0)
    for k in range(len(priors)):
        put(pools, k, if_greater(votes, 0, get(pools, k) / votes, 1) + _ROUNDED_ZERO)
        greatest = maximum(greatest, get(pools, k))
    count = if_greater(votes, 0, votes / top_vote, 1)
    for k in range(len(priors)):
        put(powers, k, exp(count * log(get(pools, k) / greatest)))
        once, often = once + get(pools, k) * priors[k], often + get(powers, k) * priors[k]
    once, often = (1 - _INDEPENDENT) / once, _INDEPENDENT / often
    for k in range(len(priors)):
        put(pools, k, get(pools, k) * once + get(powers, k) * often)


@kernel
def _infer(
    values: Floats,
    priors: Floats,
    places: Ints,
    links: Floats,
    weights: Floats,
    is_tempered: bool,
    odds: Floats,
    marks: Floats,
) -> None:
    """`odds` come as the layers' log factors, and go as probabilities.

    `marks` get the vacuity, and 1 for a contradiction. `places` has a row for each map.
    """
    count = len(priors)
    shares, vacuities = scratch(links.shape[1]), scratch(len(places))
    logs, pools, is_open, spare = scratch(count), scratch(count), scratch(count), scratch(count)
    for start in range(0, values.shape[1], WIDTH):
        least, least_of_all = repeat(_ABSENT), repeat(_ABSENT)
        for m in range(len(places)):
            first, stop, vacuity_row, is_direct = places[m]
            vacuity = read_opinion(values, first, stop, vacuity_row, start, shares)
            put(vacuities, m, if_greater(vacuity, -1, vacuity, _ABSENT))
            least_of_all = minimum(least_of_all, get(vacuities, m))
            least = minimum(least, get(vacuities, m)) if is_direct else least

        for k in range(count):
            put(logs, k, load(odds, k, start))
            put(is_open, k, if_greater(get(logs, k), _RULED_OUT / 2, 1, 0))
            put(pools, k, repeat(0))
        votes, top_vote = repeat(0), repeat(0)
        for m in range(len(places)):
            first, stop, _, is_direct = places[m]
            vacuity, is_pooled = get(vacuities, m), is_tempered and is_direct > 0
            trust = _pooled_trust(vacuity, least) if is_pooled else 1 - vacuity
            trust = if_greater(vacuity, 1, 0, trust)
            vote = trust * trust * trust * weights[m] if is_pooled else repeat(0)
            votes, top_vote = votes + vote, maximum(top_vote, vote)
            for k in range(count):
                likelihood = _likelihood(links[k], first, stop, shares, trust)
                put(is_open, k, if_greater(likelihood, 0, get(is_open, k), 0))
                if is_pooled:
                    put(pools, k, get(pools, k) + vote * likelihood)
                else:
                    put(logs, k, get(logs, k) + log(likelihood + _ROUNDED_ZERO))
        _temper(pools, votes, top_vote, priors, spare)

        is_possible = repeat(0)
        for k in range(count):
            put(logs, k, get(logs, k) + log(get(pools, k) * priors[k]))
            is_possible = maximum(is_possible, get(is_open, k))

        normalise(logs, count)
        vacuity = if_greater(least, 1, least_of_all, least)
        scale = if_greater(vacuity, 1, np.nan, 1)
        for k in range(count):
            store(odds, k, start, get(logs, k) * scale)
        explained = if_greater(is_possible, 0, vacuity, 1)
        store(marks, 0, start, if_greater(vacuity, 1, np.nan, explained))
        store(marks, 1, start, if_greater(vacuity, 1, 0, 1 - is_possible))
