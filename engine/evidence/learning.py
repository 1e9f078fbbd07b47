"""What the network learns from a scene: tables from labels, and how much each map should weigh."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ..arrays import Floats, Ints
from ..models.vacuity import STRANGE
from ..models.weighting import posterior_weights, totals
from .network import SoftEvidence

_SHARPNESS = 12  # a map that tells 6 % more weighs twice as much
_LEAST_WEIGHT = 0.02
_FEW = 0.1  # a map that is compared on a smaller share of the pixels is taken for average
_CLEAR = 0.25  # with a smaller share of familiar pixels, those too are likely to be haze
_POWERS = np.linspace(0, 1, 11)
_LEAST_BELIEF, _TINY = 1e-4, 1e-9


@dataclass(frozen=True)
class Tally:
    """Labelled pixels, and the state of one layer at each. Arrays are (pixel,).

    How often each class was labelled says nothing about the map. So what is learned is
    P(state | class), under a Dirichlet prior centred on all classes together. A state or a class
    that has no label then says nothing.
    """

    states: Ints
    classes: Ints
    labels: Ints
    evidence: Floats  # how many independent pixels each is worth
    shape: tuple[int, int]  # states and classes
    pseudocount: float

    def likelihoods(self) -> Floats:
        """(state, class), each row up to a factor."""
        counts = self._counts()
        return self._smoothed(counts, counts.sum(axis=0, keepdims=True))

    def held_out(self) -> Floats:
        """(pixel, class) the same for each pixel's state, learned without its own label."""
        counts, is_own = self._counts(), self.classes[:, None] == np.arange(self.shape[1])
        parts = np.unique(self.labels * self.shape[0] + self.states, return_inverse=True)[1]
        in_state, in_all = (
            totals(sets, self.evidence)[sets, None] for sets in (parts, self.labels)
        )
        return self._smoothed(
            counts[self.states] - is_own * in_state, counts.sum(axis=0) - is_own * in_all
        )

    def _counts(self) -> Floats:
        cells = self.states * self.shape[1] + self.classes
        return totals(cells, self.evidence, self.shape[0] * self.shape[1]).reshape(self.shape)

    def _smoothed(self, counts: Floats, class_totals: Floats) -> Floats:
        pooled = counts.sum(axis=1, keepdims=True) / (
            class_totals.sum(axis=1, keepdims=True) + _TINY
        )
        strength = self.pseudocount * len(np.unique(self.states))
        return np.where(pooled > _TINY, (counts + strength * pooled) / (class_totals + strength), 1)


def fitted_power(beliefs: Floats, likelihoods: Floats, classes: Ints, weights: Floats) -> float:
    """The power of a layer's likelihoods that best adds to the beliefs. Both are (pixel, class).

    A layer often repeats what the imagery or an earlier layer has said. This is the posterior
    mean, as with few labels the best-scoring power is mostly noise.
    """
    truth = np.arange(len(classes)), classes
    losses = [
        -(weights * np.log(updated(beliefs, likelihoods**power)[truth] + _LEAST_BELIEF)).sum()
        for power in _POWERS
    ]
    return float((posterior_weights(np.array(losses)) * _POWERS).sum())


def updated(beliefs: Floats, likelihoods: Floats) -> Floats:
    """Bayes's rule, with the classes on the last axis."""
    joint = beliefs * likelihoods
    return joint / joint.sum(axis=-1, keepdims=True)


def map_weights(maps: Sequence[SoftEvidence], values: Floats, priors: Floats) -> Floats:
    """(map,) weights of at most 1, from (row, pixel) values spread over the scene.

    A calibrated map's information, its divergence from the prior, is the log-loss that it can
    expect to save. Maps are compared on the same pixels, and not where they are vacuous.
    """
    told, has_data, is_familiar = np.zeros((3, len(maps), values.shape[1]))
    for index, own in enumerate(maps):
        joint = np.einsum("ks,sp,k->kp", own.links, values[own.rows].clip(0), priors)
        vacuity = 0 if own.vacuity_row is None else values[own.vacuity_row]
        has_data[index] = joint.sum(axis=0) > 0
        is_familiar[index] = has_data[index] * (vacuity <= STRANGE)
        shares = np.nan_to_num(joint / (joint.sum(axis=0) + _TINY)) + _TINY
        told[index] = is_familiar[index] * (shares * np.log(shares / priors[:, None])).sum(axis=0)
    usual = told.sum(axis=0) / np.maximum(is_familiar.sum(axis=0), 1)
    cushion = _FEW * abs(usual.sum()) + _TINY
    ratios = (told.sum(axis=1) + cushion) / ((is_familiar * usual).sum(axis=1) + cushion)
    clear = (is_familiar.sum(axis=1) + _TINY) / (has_data.sum(axis=1) + _TINY)
    weights = ratios**_SHARPNESS * np.minimum(clear / _CLEAR, 1) ** 2
    return np.maximum(weights / weights.max(), _LEAST_WEIGHT)
