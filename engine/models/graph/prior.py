"""The graph-kernel prior: evidence that labels lend to the nodes a few edges away."""

from __future__ import annotations

from statistics import NormalDist

import numpy as np

from ...arrays import Floats
from ...job import Job
from .adjacency import Adjacency
from .losses import Labels

_KERNEL = NormalDist(sigma=1)  # of the number of hops
_HOPS = 4  # the next would add less than a hundred-thousandth
# The labels share this much for each node and class. With a fixed amount a label, the prior's
# K / S would tend to 1 everywhere as the sample or the legend grew.
_EVIDENCE = 1.5


def prior_evidence(adjacency: Adjacency, labels: Labels, job: Job) -> Floats:
    """(class, node) α̂ − 1, from Σ g(n) Âⁿ Y for the Gaussian g and the labels Y.

    Class weights set the classes' shares of a node's evidence, but not its amount. Otherwise a few
    scattered labels of a rare class would vouch for everything between them.
    """
    size = adjacency.matrix.shape[0]
    evidence = np.zeros((labels.class_count, size), np.float32)
    for k, own in enumerate(evidence):
        job.advance(k / len(evidence))
        walks = np.zeros(size, np.float32)
        walks[labels.nodes[labels.classes == k]] = _EVIDENCE * evidence.size / len(labels.nodes)
        own += _KERNEL.pdf(0) * walks
        for hops in range(1, _HOPS + 1):
            walks = adjacency.matrix @ walks
            own += _KERNEL.pdf(hops) * walks
    amounts = evidence.sum(axis=0)
    evidence /= np.bincount(labels.classes, minlength=len(evidence)).clip(min=1)[:, None]
    evidence *= amounts / (evidence.sum(axis=0) + 1e-30)
    return evidence
