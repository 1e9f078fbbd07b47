"""Cross-validated figures for combinations of sources, with intervals that count groups."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import TypeAlias

import numpy as np
from scipy.special import betaincinv, stdtrit

from ..arrays import Floats
from .learning import Learnt
from .opinion import PROBABILITY_STEPS
from .weighting import totals

MOST_SOURCES = 12
_MOST_TRIED_WHOLLY = 4  # sources, for which every combination is tried
_TAIL = 0.025

Combination: TypeAlias = tuple[int, ...]  # of sources, in rising order


@dataclass(frozen=True)
class Interval:
    """A figure with its 95 % limits."""

    value: float
    low: float
    high: float


@dataclass(frozen=True)
class Trial:
    """How one combination did at one level. Arrays are (group,)."""

    shares: Floats  # of the pixels
    losses: Floats
    accuracies: Floats

    @classmethod
    def of(cls, learnt: Learnt, level: int) -> Trial | None:
        """None unless two groups could be held out."""
        probabilities, truth, chosen = learnt.tested(level)
        groups = np.unique(learnt.folds.groups[chosen], return_inverse=True)[1]
        weights = learnt.folds.examples.weights[chosen]
        if len(sizes := totals(groups, weights)) < 2:
            return None
        own = np.maximum(probabilities[truth, np.arange(len(truth))], 1 / PROBABILITY_STEPS)
        losses, rights = -np.log(own), probabilities.argmax(axis=0) == truth
        means = (totals(groups, weights * values) / sizes for values in (losses, rights))
        return cls(sizes / sizes.sum(), *means)

    @property
    def log_loss(self) -> Interval:
        """The interval is even in logs, because a few bad groups make most of the loss."""
        mean, half_width = self._estimate(self.losses)
        factor = np.exp(min(half_width / mean, 10)) if mean > 0 else 1
        return Interval(mean, mean / factor, min(mean * factor, np.log(PROBABILITY_STEPS)))

    @property
    def accuracy(self) -> Interval:
        """Korn and Graubard's interval: binomial, for as many pixels as the groups are worth."""
        mean, half_width = self._estimate(self.accuracies)
        mean, count = min(mean, 1), 1 / (self.shares**2).sum()
        if half_width > 1e-9:
            count = max(count, mean * (1 - mean) * (1.96 / half_width) ** 2)
        right, wrong = count * mean, count * (1 - mean)
        low = betaincinv(right, wrong + 1, _TAIL) if right > 1e-9 else 0
        return Interval(mean, low, betaincinv(right + 1, wrong, 1 - _TAIL) if wrong > 1e-9 else 1)

    def excess_over(self, other: Trial) -> Interval:
        """In log-loss. The same groups test both, so this is far surer than either figure."""
        mean, half_width = self._estimate(self.losses - other.losses)
        return Interval(mean, mean - half_width, mean + half_width)

    def _estimate(self, values: Floats) -> tuple[float, float]:
        """The mean over pixels, and the half-width of its interval, by leaving out each group."""
        mean, squares = self.shares @ values, (self.shares**2).sum()
        error = np.sqrt(((self.shares * (values - mean)) ** 2 / (1 - self.shares)).sum())
        return float(mean), float(stdtrit(max(1 / squares - 1, 1), 1 - _TAIL) * error)


def most_combinations(sources: int) -> int:
    if sources <= _MOST_TRIED_WHOLLY:
        return int(2**sources - 1)
    return sources * (sources + 1) // 2 + sources


def explore(sources: int, loss: Callable[[Combination], float]) -> None:
    """Ask for the loss of the combinations that are worth trying, some more than once.

    Of many sources: each alone, all but each, and those met when the best is added in turn.
    """
    every = range(sources)
    sizes = range(1, sources + 1) if sources <= _MOST_TRIED_WHOLLY else (sources - 1,)
    for size in sizes:
        for combination in combinations(every, size):
            loss(combination)
    chosen: Combination = ()
    for _ in every:
        chosen = min(_with_one_more(chosen, every), key=loss)


def _with_one_more(chosen: Sequence[int], sources: Iterable[int]) -> list[Combination]:
    return [tuple(sorted((*chosen, source))) for source in sources if source not in chosen]
