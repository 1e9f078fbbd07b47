"""Bayesian QDA as published (Bilson, McCrory and Pustogvar, arXiv 2503.21510)."""

from __future__ import annotations

import numpy as np

from ..arrays import Floats
from .band_space import Bend
from .discriminant import Densities
from .mixture import Mixture
from .moments import Moments
from .training_set import Examples
from .vacuity import Familiarity


def fit_classic(examples: Examples, _: Bend | None, errors: Floats | None) -> Densities:
    """Each class's posterior predictive under a normal-inverse-Wishart prior: one Student t.

    The prior (κ0 → 0, ν0 = bands + 2, scale diag(S) / K^(2/bands)) is our reconstruction.
    """
    moments = Moments.of(examples.pixels, examples.classes, examples.weights).widened(errors)
    counts, (class_count, bands) = moments.counts, moments.means.shape
    variances = np.diag(moments.total_scatter()) / max(counts.sum() - 1, 1)
    # A band that varies overall can still be constant in one fold of the labels.
    prior = np.diag(np.where(variances > 0, variances, 1)) / class_count ** (2 / bands)
    dofs, owners = counts + 3, np.arange(class_count)
    scales = ((counts + 1) / (counts * dofs))[:, None, None] * (prior + moments.scatters)
    mixture = Mixture(
        owners, np.ones(class_count), dofs, moments.means, scales, np.zeros(class_count)
    )
    return Densities(None, None, mixture, Familiarity.fit(moments, owners, bands))
