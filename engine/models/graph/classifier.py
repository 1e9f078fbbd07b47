"""The trained value: from the stored graph's evidence to an opinion."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ...arrays import Floats
from ...kernels.functions import exp, minimum, scratch
from ...kernels.jit import kernel
from ...kernels.lanes import WIDTH, get, load, put, repeat, store
from ...kernels.odds import normalise
from ..opinion import Opinion
from ..vacuity import VacuityScale
from .stored_graph import StoredGraph


@dataclass(frozen=True)
class GraphClassifier:
    variant: str
    graph: StoredGraph
    priors: Floats  # (class,)
    temperature: float
    vacuity_scale: VacuityScale

    def opinion(self, pixels: Floats) -> Opinion:
        """Judge (band, pixel) values. Safe to call from many threads."""
        logs = self.graph.attach(pixels)
        beliefs, strangeness = subjective(logs)
        probabilities = posterior(logs, self.priors, self.temperature)
        return Opinion(probabilities, self.vacuity_scale(strangeness), beliefs)


def posterior(log_evidence: Floats, priors: Floats, temperature: float) -> Floats:
    """(class, pixel) probabilities, ∝ prior × evidence^(1 / temperature)."""
    probabilities = np.empty_like(log_evidence)
    _posterior(log_evidence, np.log(priors), 1 / temperature, probabilities)
    return probabilities


def subjective(log_evidence: Floats) -> tuple[Floats, Floats]:
    """Beliefs e / S (class, pixel), and strangeness (pixel,): the log-odds of vacuity K / S.

    Log-odds still rank the pixels whose K / S would round to 1.
    """
    beliefs, strangeness = np.empty_like(log_evidence), np.empty_like(log_evidence[:1])
    _subjective(log_evidence, beliefs, strangeness)
    return beliefs, strangeness[0]


@kernel
def _posterior(logs: Floats, log_priors: Floats, sharpness: float, probabilities: Floats) -> None:
    terms = scratch(len(logs))
    for start in range(0, logs.shape[1], WIDTH):
        for k in range(len(logs)):
            put(terms, k, load(logs, k, start) * sharpness + log_priors[k])
        normalise(terms, len(logs))
        for k in range(len(logs)):
            store(probabilities, k, start, get(terms, k))


@kernel
def _subjective(logs: Floats, beliefs: Floats, strangeness: Floats) -> None:
    terms, log_count = scratch(len(logs)), np.log(len(logs))
    for start in range(0, logs.shape[1], WIDTH):
        for k in range(len(logs)):
            put(terms, k, load(logs, k, start))
        log_odds = log_count - normalise(terms, len(logs))
        believed = 1 / (1 + exp(minimum(repeat(40), log_odds)))
        for k in range(len(logs)):
            store(beliefs, k, start, get(terms, k) * believed)
        store(strangeness, 0, start, log_odds)
