"""The default method: Bayesian QDA whose priors know that a polygon's pixels are alike.

Each covariance is an inverse-Wishart posterior mean that counts evidence, not pixels: a class's is
drawn toward the pooled one, and a component's toward its class's. docs/methods.md has the formulas.
"""

from __future__ import annotations

import numpy as np

from ..arrays import Floats, Ints
from .band_space import Bend
from .clustering import split
from .discriminant import Densities
from .mixture import Mixture
from .moments import Moments
from .training_set import Examples
from .vacuity import Familiarity
from .variation import Variation
from .weighting import members_of, totals

DOF = 4  # heavy tails, because the next polygon is often unlike all the labelled ones
# Of the input error's covariance. Those tails reach far beyond a component's scale, so this share
# brings most of the gain on a wrongly corrected scene. More of it costs on a rightly corrected one.
ERROR_SHARE = 1 / 8
_PRIOR_EVIDENCE = 5
_MOST_COMPONENTS, _EVIDENCE_PER_COMPONENT = 3, 30


def fit_bqda(examples: Examples, bend: Bend | None, errors: Floats | None) -> Densities:
    """With an earlier model's `bend`, its moments keep their meaning.

    `errors` are (class, band, band) covariances of input error, after the bend.
    """
    bend = bend or Bend.fit(examples)
    values, classes, weights = bend(examples.pixels), examples.classes, examples.weights
    evidence, variation = totals(classes, examples.evidence), Variation.of(values, examples)
    moments, pooled = variation.moments, variation.pooled
    ridge, axes = variation.ridge, variation.axes
    whitening = variation.whitening(pooled + ridge)
    members, owners = _components(values, whitening, examples, evidence)
    clusters = moments if len(owners) == len(evidence) else Moments.of(values, members, weights)

    def shrunk(own: Moments, own_evidence: Floats, prior: Floats) -> Floats:
        trust = (own_evidence / (own_evidence + _PRIOR_EVIDENCE))[:, None, None]
        return trust * (axes @ (own.covariances + ridge) @ axes.T) + (1 - trust) * prior

    shares = clusters.counts / moments.counts[owners]
    of_class = shrunk(moments, evidence, axes @ (pooled + ridge) @ axes.T)[owners]
    is_alone = (np.bincount(owners) == 1)[owners, None, None]
    scales = np.where(is_alone, of_class, shrunk(clusters, evidence[owners] * shares, of_class))
    dofs, lifts = np.full(len(owners), float(DOF)), np.zeros(len(owners))
    if errors is not None:
        # The error is the whole scene's, so a class that it moves further is no less likely.
        own, scales = scales, scales + axes @ errors[owners] @ axes.T
        lifts = (np.linalg.slogdet(scales)[1] - np.linalg.slogdet(own)[1]) / 2
        clusters = clusters.widened(errors[owners])
    mixture = Mixture(owners, shares, dofs, clusters.means @ axes.T, scales, lifts)
    return Densities(
        bend, variation.projection, mixture, Familiarity.fit(clusters, owners, len(axes))
    )


def _components(
    values: Floats, whitening: Floats, examples: Examples, evidence: Floats
) -> tuple[Ints, Ints]:
    """Each pixel's component, and each component's class."""
    members, owners = np.empty(len(examples.classes), int), list[int]()
    for k, chosen in enumerate(members_of(examples.classes)):
        count = min(_MOST_COMPONENTS, int(evidence[k] / _EVIDENCE_PER_COMPONENT + 1e-9))
        clusters = split(whitening @ values.take(chosen, axis=1), examples.weights[chosen], count)
        members[chosen] = len(owners) + clusters
        owners += [k] * (clusters.max() + 1)
    return members, np.array(owners)
