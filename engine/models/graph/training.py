"""Training any variant on a given graph."""

from __future__ import annotations

import math
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np
from scipy.special import entr, softmax

from ...arrays import Floats
from ...job import Job
from .adjacency import Adjacency
from .descent import MOST_EPOCHS, descend
from .losses import GREATEST_OUTPUT, Labels, Objective
from .network import Network, Weights
from .prior import prior_evidence
from .variants import Variant

_DROPOUT_SAMPLES = 100
_LEAST_OUTPUT = -60


class Epochs(NamedTuple):
    teacher: int = MOST_EPOCHS
    network: int = MOST_EPOCHS


@dataclass(frozen=True)
class Trained:
    log_evidence: Floats  # (class, node)
    epochs: Epochs
    prior_means: Floats | None  # (node,) the prior's evidence a class


def train(
    adjacency: Adjacency,
    features: Floats,
    labels: Labels,
    variant: Variant,
    stop: Labels | Epochs,
    seed: int,
    job: Job,
) -> Trained:
    """Judge every node of (feature, node) values. `stop` holds labels to watch, or set epochs."""
    watched, epochs = (stop, Epochs()) if isinstance(stop, Labels) else (None, stop)
    if not variant.uses_edges:
        adjacency = Adjacency.without_edges(features.shape[1])
    network, rng = Network(adjacency, features, job), np.random.default_rng(seed)
    objective = Objective(labels, variant.is_subjective)
    per_node = 1 / (network.size * math.log(labels.class_count))

    if variant.has_prior:
        prior = prior_evidence(adjacency, labels, job.part(0, 0.01))
        objective = replace(objective, prior=prior, prior_weight=per_node)
    if variant.has_teacher:
        plain = Objective(labels, is_subjective=False)
        teacher = descend(network, plain, watched, epochs.teacher, rng, job.part(0.01, 0.4))
        lessons = softmax(network.outputs(teacher.weights, None), axis=0)
        objective = replace(objective, teacher=lessons, teacher_weight=per_node)
        epochs, job = epochs._replace(teacher=teacher.epochs), job.part(0.4, 1)
    descent = descend(network, objective, watched, epochs.network, rng, job.part(0, 0.85))

    draws = rng.integers(2**62, size=_DROPOUT_SAMPLES).tolist() if variant.samples_dropout else None
    if variant.is_subjective:
        logs = _mean_evidence(network, descent.weights, draws or [None], job.part(0.85, 1))
    else:
        logs = _as_evidence(softmax(network.outputs(descent.weights, None), axis=0))
    prior_means = None if objective.prior is None else objective.prior.mean(axis=0)
    return Trained(np.log(logs, out=logs), epochs._replace(network=descent.epochs), prior_means)


def _mean_evidence(network: Network, weights: Weights, draws: list[int | None], job: Job) -> Floats:
    total = np.zeros((len(weights.second), network.size), np.float32)
    for done, draw in enumerate(draws):
        job.advance(done / len(draws))
        outputs = network.outputs(weights, draw)
        total += np.exp(outputs.clip(_LEAST_OUTPUT, GREATEST_OUTPUT, out=outputs), out=outputs)
    return total / len(draws)


def _as_evidence(probabilities: Floats) -> Floats:
    """A softmax has no vacuity. Give it the evidence that makes K / S its relative entropy."""
    count = len(probabilities)
    doubt = (entr(probabilities).sum(axis=0) / math.log(count)).clip(1e-9, 1 - 1e-6)
    return probabilities.clip(min=math.exp(_LEAST_OUTPUT)) * (count * (1 - doubt) / doubt)
