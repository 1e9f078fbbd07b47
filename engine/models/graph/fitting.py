"""From labelled and unlabelled pixels to a calibrated classifier, by cross-validation."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ...arrays import Bools, Floats, Ints
from ...job import Job
from ...threads import side_by_side
from ..folds import Folds
from ..opinion import Opinion
from ..scores import surprises
from ..training_set import Examples
from ..vacuity import VacuityScale
from ..weighting import posterior_weights, totals
from .classifier import GraphClassifier, posterior, subjective
from .leaves import Leaves
from .losses import Labels
from .network import LEAST_SHARED_NODES
from .nodes import PixelGraph
from .stored_graph import StoredGraph
from .support import supported
from .training import Epochs, train
from .variants import VARIANTS

_NODES_IN_ALL_FOLDS = 1_000_000  # a larger graph holds out fewer folds, down to one
_USUAL_TEMPERATURE, _TEMPERATURE_SPREAD = 0.8, 0.4
_LOG_FACTORS = np.linspace(-1.6, 1.6, 17)


def fit_graph(
    folds: Folds,
    unlabelled: Floats,
    sources: Ints,
    priors: Floats,
    variant: str,
    seed: int,
    job: Job,
) -> tuple[GraphClassifier, Opinion]:
    """The finished classifier, and a held-out opinion of each example (NaN if never held out).

    `unlabelled` (band, pixel) is an even sample of the image, labelled pixels and all, and
    `sources` (band,) numbers the raster that each band comes from. An example's opinion comes
    from features and a network that were fitted without its fold, which only stopped the training.
    """
    examples, fitter = folds.examples, _Fitter(unlabelled, sources, variant, seed)
    size = len(examples.classes) + unlabelled.shape[1]
    numbers = folds.numbers[: max(1, _NODES_IN_ALL_FOLDS // size)]
    logs = np.full((len(priors), len(folds.folds)), np.nan, np.float32)

    def hold_out(number: int, job: Job) -> Epochs:
        is_held = folds.folds == number
        held = examples.take(is_held)
        trial, epochs = fitter.fit(examples.take(~is_held), held, job)
        logs[:, is_held] = trial.attach(held.pixels)
        return epochs

    steps = np.linspace(0, 1, len(numbers) + 2).tolist()
    if size < LEAST_SHARED_NODES:
        epochs = side_by_side(hold_out, numbers, job.part(0, steps[-2]))
    else:
        epochs = [hold_out(n, job.part(*steps[at : at + 2])) for at, n in enumerate(numbers)]
    usual = Epochs(*map(int, np.mean(epochs, axis=0))) if epochs else Epochs()
    graph = fitter.fit(examples, usual, job.part(*steps[-2:]))[0]

    is_tested, probabilities = np.isin(folds.folds, numbers), logs.copy()
    for number in numbers:
        is_held = folds.folds == number
        temperature = _temperature(logs, folds, is_tested & ~is_held)
        probabilities[:, is_held] = posterior(logs.compress(is_held, axis=1), priors, temperature)
    beliefs, strangeness = subjective(logs)
    if is_tested.any():
        scale = VacuityScale.fit(strangeness[is_tested], examples.weights[is_tested])
    else:  # one pixel a class: take a third of the evidence that the weakest of them has
        scale = VacuityScale(float(subjective(graph.attach(examples.pixels))[1].max()) + 1, 1.0)
    classifier = GraphClassifier(
        variant, graph, priors, _temperature(logs, folds, is_tested), scale
    )
    job.advance(1)
    return classifier, Opinion(probabilities, scale(strangeness), beliefs)


@dataclass(frozen=True)
class _Fitter:
    """What every fit shares."""

    unlabelled: Floats
    sources: Ints
    variant: str
    seed: int

    def fit(
        self, examples: Examples, stop: Examples | Epochs, job: Job
    ) -> tuple[StoredGraph, Epochs]:
        graph = PixelGraph.build(examples, self.unlabelled, self.sources, job.part(0, 0.1))
        trained = train(
            graph.adjacency,
            graph.points.T,
            graph.labels,
            VARIANTS[self.variant],
            _stand_ins(graph, stop) if isinstance(stop, Examples) else stop,
            self.seed,
            job.part(0.1, 0.98),
        )
        logs = trained.log_evidence
        if trained.prior_means is not None:
            logs = supported(graph, logs, trained.prior_means, job.part(0.98, 0.99))
        return StoredGraph.of(graph, logs, self.seed, job.part(0.99, 1)), trained.epochs


def _stand_ins(graph: PixelGraph, held: Examples) -> Labels:
    """Held-out pixels stay out of the graph, like most of the image. Watch their nearest nodes."""
    nodes = Leaves(graph.points).near(graph.space(held.pixels), 1)[0][:, 0]
    return Labels.of(nodes, held, graph.labels.class_count)


def _temperature(logs: Floats, folds: Folds, chosen: Bools) -> float:
    """The posterior mean, in logs, with a group as one observation.

    Groups that were cut into strips flatter the model, and are left to the prior.
    """
    examples, chosen = folds.examples, chosen & folds.is_fair
    weights = folds.votes(folds.groups)[chosen]
    shares, tested = totals(examples.classes, examples.weights), logs.compress(chosen, axis=1)
    truth = examples.classes[chosen], np.arange(len(weights))
    costs = (_LOG_FACTORS / _TEMPERATURE_SPREAD) ** 2 / 2 + [
        weights @ surprises(posterior(tested, shares, t)[truth])
        for t in _USUAL_TEMPERATURE * np.exp(_LOG_FACTORS)
    ]
    factor = np.exp(posterior_weights(costs) @ _LOG_FACTORS)
    return float(_USUAL_TEMPERATURE * factor)
