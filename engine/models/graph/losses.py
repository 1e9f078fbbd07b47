"""The slopes of the losses, by the network's outputs z. Training never needs their values.

With evidence e = exp(z), α = e + 1, S = Σ α and p = α / S, a node's losses are

    cross-entropy   −Σ y ln softmax(z)
    subjective      Σ (y − p)² + p (1 − p) / (S + 1)
    teacher         KL(q ‖ p), for the teacher's probabilities q
    prior           KL(Dir(α) ‖ Dir(α̂)), for the prior's α̂
"""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from scipy.special import softmax

from ...arrays import Floats, Ints
from ...kernels.functions import exp, minimum, scratch
from ...kernels.jit import helper, kernel
from ...kernels.lanes import WIDTH, Lanes, get, load, put, repeat, store
from ..training_set import Examples

GREATEST_OUTPUT = 20  # beyond it, slopes drown in the rounding of float32


@dataclass(frozen=True)
class Labels:
    """Labelled nodes. Those that are trained on must be distinct, and in rising order."""

    nodes: Ints
    classes: Ints
    weights: Floats  # summing to 1
    class_count: int

    @classmethod
    def of(cls, nodes: Ints, examples: Examples, class_count: int) -> Labels:
        """Every class that is present weighs the same."""
        weights = examples.balanced_weights()
        return cls(nodes, examples.classes, weights / weights.sum(), class_count)

    def one_hot(self, chosen: slice = slice(None)) -> Floats:
        """(class, label)"""
        return (self.classes[chosen] == np.arange(self.class_count)[:, None]).astype(np.float32)


@dataclass(frozen=True)
class Objective:
    """The labels' weighted loss, plus each other term times its weight, summed over all nodes."""

    labels: Labels
    is_subjective: bool
    teacher: Floats | None = None  # (class, node) probabilities
    teacher_weight: float = 0
    prior: Floats | None = None  # (class, node) evidence, α̂ − 1
    prior_weight: float = 0

    def slopes(self, run: slice, outputs: Floats) -> Floats:
        """(class, node) in and out, for a run of nodes."""
        labels, slopes = self.labels, np.zeros_like(outputs)
        own = slice(*np.searchsorted(labels.nodes, [run.start, run.stop]))
        columns, truth = labels.nodes[own] - run.start, labels.one_hot(own)
        labelled = outputs.take(columns, axis=1)
        if self.is_subjective:
            _subjective(labelled, truth, labelled)
        else:
            labelled = softmax(labelled, axis=0) - truth
        slopes[:, columns] = labelled * labels.weights[own].astype(np.float32)
        if self.teacher is not None:
            _add_teacher(outputs, self.teacher, run.start, self.teacher_weight, slopes)
        if self.prior is not None:
            _add_prior(outputs, self.prior, run.start, self.prior_weight, slopes)
        return slopes


@helper
def _evidence(outputs: Floats, start: int, evidence: Floats) -> Lanes:
    """Fill `evidence`, and return S."""
    strength = repeat(len(outputs))
    for k in range(len(outputs)):
        own = exp(minimum(repeat(GREATEST_OUTPUT), load(outputs, k, start)))
        put(evidence, k, own)
        strength += own
    return strength


@helper
def _trigamma(x: Lanes) -> Lanes:
    """The second derivative of ln Γ, for x from 1 on: its series at x + 2, and two steps back."""
    own, next_one, far = 1 / x, 1 / (x + 1), 1 / (x + 2)
    square = far * far
    series = far + square * (0.5 + far * (1 / 6 - square * (1 / 30 - square / 42)))
    return own * own + next_one * next_one + series


@kernel
def _subjective(outputs: Floats, truth: Floats, slopes: Floats) -> None:
    evidence = scratch(len(outputs))
    for start in range(0, outputs.shape[1], WIDTH):
        strength = _evidence(outputs, start, evidence)
        inverse, spread = 1 / strength, 1 / (strength + 1)
        squares, right = repeat(0), repeat(0)
        for k in range(len(outputs)):
            share = (get(evidence, k) + 1) * inverse
            squares += share * share
            right += share * load(truth, k, start)
        # The loss is 1 − 2 right + squares + (1 − squares) / (S + 1).
        by_strength = (squares - 1) * spread * spread
        for k in range(len(outputs)):
            own = get(evidence, k)
            by_share = ((own + 1) * inverse - squares) * (1 - spread) + right
            by_alpha = 2 * inverse * (by_share - load(truth, k, start)) + by_strength
            store(slopes, k, start, own * by_alpha)


@kernel
def _add_teacher(
    outputs: Floats, teacher: Floats, offset: int, weight: float, slopes: Floats
) -> None:
    evidence = scratch(len(outputs))
    for start in range(0, outputs.shape[1], WIDTH):
        inverse = 1 / _evidence(outputs, start, evidence)
        for k in range(len(outputs)):
            own = get(evidence, k)
            by_alpha = inverse - load(teacher, k, offset + start) / (own + 1)
            store(slopes, k, start, load(slopes, k, start) + weight * own * by_alpha)


@kernel
def _add_prior(outputs: Floats, prior: Floats, offset: int, weight: float, slopes: Floats) -> None:
    evidence = scratch(len(outputs))
    for start in range(0, outputs.shape[1], WIDTH):
        strength, excess = _evidence(outputs, start, evidence), repeat(0)
        for k in range(len(outputs)):
            excess += get(evidence, k) - load(prior, k, offset + start)
        by_strength = excess * _trigamma(strength)
        for k in range(len(outputs)):
            own = get(evidence, k)
            by_alpha = (own - load(prior, k, offset + start)) * _trigamma(own + 1) - by_strength
            store(slopes, k, start, load(slopes, k, start) + weight * own * by_alpha)
