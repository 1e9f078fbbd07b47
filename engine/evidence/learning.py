"""What the network learns from a scene: tables from labels, and how much each map should weigh."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from ..arrays import Floats, Ints
from ..models.vacuity import STRANGE
from .network import SoftEvidence

_SHARPNESS = 8  # a map that tells 9 % more weighs twice as much
_LEAST_WEIGHT = 0.02
_FEW = 0.1  # a map that is familiar with a smaller share of the pixels is taken for average
_TINY = 1e-9


def learn_cells(
    states: Ints, classes: Ints, evidence: Floats, count: int, priors: Floats, pseudocount: float
) -> Floats:
    """(state, class) P(class | state), from labelled pixels and what each of them is worth.

    How often each class was labelled says nothing about the map. So this learns P(state | class),
    under a Dirichlet prior centred on all classes together, and turns it round with `priors`.
    A state or a class that has no label then says nothing.
    """
    counts = np.zeros((count, len(priors)))
    np.add.at(counts, (states, classes), evidence)
    is_seen = counts.any(axis=1)
    pooled = counts[is_seen].sum(axis=1, keepdims=True) / counts.sum()
    strength = pseudocount * is_seen.sum()
    likelihoods = np.ones_like(counts)
    likelihoods[is_seen] = (counts[is_seen] + strength * pooled) / (counts.sum(axis=0) + strength)
    joint = likelihoods * priors
    return joint / joint.sum(axis=1, keepdims=True)


def map_weights(maps: Sequence[SoftEvidence], values: Floats, priors: Floats) -> Floats:
    """(map,) weights of at most 1, from (row, pixel) values spread over the scene.

    A calibrated map's information, its divergence from the prior, is the log-loss that it can
    expect to save. Maps are compared on the same pixels, and not where they are vacuous.
    """
    told, is_familiar = np.zeros((2, len(maps), values.shape[1]))
    for index, own in enumerate(maps):
        joint = np.einsum("ks,sp,k->kp", own.links, values[own.rows].clip(0), priors)
        vacuity = 0 if own.vacuity_row is None else values[own.vacuity_row]
        is_familiar[index] = (joint.sum(axis=0) > 0) & (vacuity <= STRANGE)
        shares = np.nan_to_num(joint / (joint.sum(axis=0) + _TINY)) + _TINY
        told[index] = is_familiar[index] * (shares * np.log(shares / priors[:, None])).sum(axis=0)
    usual = told.sum(axis=0) / np.maximum(is_familiar.sum(axis=0), 1)
    cushion = _FEW * abs(usual.sum()) + _TINY
    ratios = (told.sum(axis=1) + cushion) / ((is_familiar * usual).sum(axis=1) + cushion)
    return np.maximum((ratios / ratios.max()) ** _SHARPNESS, _LEAST_WEIGHT)
