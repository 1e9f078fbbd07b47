"""Sampling designs: from a map's pools of tickets to strata with their points."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from ..arrays import Floats, Ints
from .allocation import allocate, half_width
from .fields import Design
from .lottery import Pool, united

# Priority is about the root of the chance of an error, so these part chances of 5 % and 25 %.
PRIORITY_CUTS = 0.22, 0.5
_LIKELY_ERRORS = 0.03, 0.15, 0.45  # in those three grades
_LEAST_POINTS = 10  # a grade that would get fewer joins its neighbour


@dataclass(frozen=True)
class Strata:
    pools: list[Pool]
    classes: Ints  # (stratum,) the index of each one's class
    errors: Floats  # (stratum,) the share of its pixels that is expected to be wrong

    @property
    def areas(self) -> Floats:
        return np.array([pool.weight for pool in self.pools])

    @property
    def pixels(self) -> Ints:
        return np.array([pool.pixels for pool in self.pools])

    def points(self, count: int) -> Ints:
        """Neyman's allocation: more points where errors are expected."""
        importance = self.areas * np.sqrt(self.errors * (1 - self.errors))
        return allocate(count, importance, self.pixels, self.classes)

    def drawn(self, count: int) -> tuple[Ints, Ints]:
        """Each point's stratum and place."""
        points = self.points(count)
        places = [pool.places[:own] for pool, own in zip(self.pools, points, strict=True)]
        return np.repeat(np.arange(len(points)), points), np.concatenate(places)

    def half_width(self, count: int) -> float:
        return half_width(self.points(count), self.areas, self.pixels, self.errors)


def plain_strata(pools: list[Pool], expected_error: float) -> Strata:
    return Strata(pools, np.arange(len(pools)), np.full(len(pools), expected_error))


def strata_of(
    design: Design,
    pools: Mapping[tuple[int, int], Pool],
    count: int,
    kept: int,
    expected_error: float,
) -> Strata:
    """From pools by class and grade of priority, each of which has `kept` tickets at most."""
    if design is Design.GRADED:
        return _graded_strata(pools, count, kept)
    own = [pools[key] for key in sorted(pools)]
    return plain_strata([united(own, kept)] if design is Design.SIMPLE else own, expected_error)


def _graded_strata(pools: Mapping[tuple[int, int], Pool], count: int, kept: int) -> Strata:
    """Too small a stratum joins the next grade's."""
    keys = sorted(pools)
    strata = Strata(
        [pools[key] for key in keys],
        np.unique([value for value, _ in keys], return_inverse=True)[1],
        np.array([_LIKELY_ERRORS[grade] for _, grade in keys]),
    )
    while True:
        points, groups = strata.points(count), np.arange(len(strata.pools))
        for k in np.flatnonzero(np.bincount(strata.classes) > 1):
            members = np.flatnonzero(strata.classes == k)
            if points[members].min() < _LEAST_POINTS:
                groups[members[min(int(points[members].argmin()) + 1, len(members) - 1)]] -= 1
        _, firsts, groups = np.unique(groups, return_index=True, return_inverse=True)
        if len(firsts) == len(groups):
            return strata
        strata = Strata(
            [united(strata.pools[i:j], kept) for i, j in pairwise([*firsts, len(groups)])],
            strata.classes[firsts],
            np.bincount(groups, strata.areas * strata.errors) / np.bincount(groups, strata.areas),
        )
