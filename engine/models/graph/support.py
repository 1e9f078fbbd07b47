"""Tying the amount of a network's evidence to the labels that support it.

Sixteen units follow the prior only roughly: they can carry a class's evidence across a gap, or
beyond its end, where an unseen class lies. The shares of the classes are left as they are.
"""

from __future__ import annotations

import numpy as np

from ...arrays import Floats
from ...job import Job
from ...threads import runs, share_out
from .leaves import Leaves, leaf_order
from .nodes import PixelGraph

_NEAREST_LABELS = 5
_LEAST_PRIOR, _LEAST_SQUARE = 0.01, 1e-4
_RUN = 2**14


def supported(graph: PixelGraph, log_evidence: Floats, prior_means: Floats, job: Job) -> Floats:
    """(class, node) in and out. `prior_means` (node,) is the prior's evidence a class.

    A node's total becomes the geometric mean of the network's and the prior's, and then falls in
    inverse proportion to the node's distance from the labels.
    """
    labelled = graph.points[graph.labels.nodes]
    leaves = Leaves(labelled[leaf_order(labelled, job.part(0, 0.1))])

    def mean_squares(run: slice) -> Floats:
        return leaves.near(graph.points[run], _NEAREST_LABELS)[1].mean(axis=1)

    squares = np.concatenate(
        share_out(mean_squares, runs(len(graph.points), _RUN), job.part(0.1, 1))
    )
    usual = max(float(np.median(squares[graph.labels.nodes])), _LEAST_SQUARE)
    ratios = (prior_means + _LEAST_PRIOR) / np.exp(log_evidence).mean(axis=0)
    return log_evidence + (np.log(ratios) - np.log1p(squares / usual)) / 2
