"""Arithmetic on weighted samples."""

from __future__ import annotations

from itertools import pairwise

import numpy as np

from ..arrays import Floats, Ints


def totals(sets: Ints, weights: Floats, set_count: int = 0) -> Floats:
    """The weight in each set."""
    return np.bincount(sets, weights, set_count).astype(float)


def members_of(sets: Ints) -> list[Ints]:
    """Each set's indices, in order."""
    ends = np.cumsum(np.bincount(sets)).tolist()
    # numpy sorts small integers in one pass.
    order = np.argsort(sets.astype(np.min_scalar_type(len(ends))), kind="stable")
    return [order[start:end] for start, end in pairwise([0, *ends])]


def fair_cap(sizes: Ints, budget: int) -> float:
    """The greatest size to which groups can be cut so that they total at most `budget`."""
    ordered = np.sort(sizes)
    below = np.cumsum(ordered) - ordered
    return float(((budget - below) / np.arange(len(ordered), 0, -1)).max(initial=0))


def at_shares(weights: Floats, shares: Floats) -> Ints:
    """The indices at which the running weight passes each share of the total."""
    running = np.cumsum(weights)
    return np.searchsorted(running, shares * running[-1]).clip(max=len(weights) - 1)


def quantiles(values: Floats, weights: Floats, shares: tuple[float, ...]) -> Floats:
    order = np.argsort(values)
    return values[order[at_shares(weights[order], np.array(shares))]]


def posterior_weights(costs: Floats) -> Floats:
    """Probabilities, from minus their logarithms up to a constant."""
    odds = np.exp(costs.min() - costs)
    return odds / odds.sum()
