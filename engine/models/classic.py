"""Bayesian QDA as published (Bilson, McCrory and Pustogvar, arXiv 2503.21510)."""

from __future__ import annotations

import numpy as np

from .mixture import Mixture
from .moments import Moments


def classic_mixture(moments: Moments) -> Mixture:
    """Each class's posterior predictive under a normal-inverse-Wishart prior: one Student t.

    The prior (κ0 → 0, ν0 = bands + 2, scale diag(S) / K^(2/bands)) is our reconstruction.
    """
    counts, (class_count, bands) = moments.counts, moments.means.shape
    prior = np.diag(np.diag(moments.total_covariance())) / class_count ** (2 / bands)
    dofs = counts + 3
    scales = ((counts + 1) / (counts * dofs))[:, None, None] * (prior + moments.scatters)
    return Mixture(np.arange(class_count), np.ones(class_count), dofs, moments.means, scales)
