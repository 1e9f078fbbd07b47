"""From a training set to a calibrated classifier, with the evidence of how good it is."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace

import numpy as np

from ..arrays import Floats, Ints
from ..job import Job
from .audit import Finding, audit_labels
from .calibration import METHODS, Inheritance, calibrate
from .discriminant import Discriminant
from .folds import make_folds
from .input_error import error_scatters
from .moments import Moments
from .priors import priors_from_counts
from .scores import Scores
from .training_set import Examples, TrainingSet
from .weighting import totals


@dataclass(frozen=True)
class Learnt:
    classifier: Discriminant
    moments: Moments  # of each class, after the classifier's bend
    evidence: Floats  # (class,)
    group_counts: Ints  # (class,) polygons and clusters of points
    scores: Scores | None  # None if no class has two groups
    findings: list[Finding]


def learn(
    data: TrainingSet,
    method_name: str,
    priors: Floats | None,
    inheritance: Inheritance,
    seed: int,
    job: Job,
    draws: Callable[[Ints], Iterable[Floats]] | None = None,
) -> Learnt:
    """Without `priors`, classes are as common as their labelled pixels.

    `draws` gives what some of the training set's pixels would be under each draw of input error.
    """
    method, folds = METHODS[method_name], make_folds(data, seed)
    own, chosen = folds.examples, folds.drawn
    if method.counts_every_pixel:
        own = Examples(data.pixels, data.classes, data.weights, data.weights)
        chosen = np.arange(len(data.classes))
    drawn, fitted = folds.examples.join(inheritance.examples), own.join(inheritance.examples)
    densities, errors = method.fit(fitted, inheritance.bend, None), None
    moments = Moments.of(densities.bent(fitted.pixels), fitted.classes, fitted.weights)
    if draws:
        scatters = error_scatters(own, draws(chosen), densities.bent, len(moments.counts))
        if scatters.any():
            # The errors are of bent values, so every fold must bend alike.
            errors = method.error_share * scatters / moments.counts[:, None, None]
            inheritance = replace(inheritance, bend=densities.bend)
            densities = method.fit(fitted, densities.bend, errors)
    if priors is None:
        priors = priors_from_counts(moments.counts)
    classifier, held_out = calibrate(method, densities, priors, folds, inheritance, errors, job)

    fair = folds.examples.take(folds.is_fair)
    tested = held_out.probabilities[:, folds.is_fair]
    group_classes = folds.examples.classes[np.unique(folds.groups, return_index=True)[1]]
    return Learnt(
        classifier,
        moments.widened(errors),
        evidence=totals(drawn.classes, drawn.evidence),
        group_counts=np.bincount(group_classes, minlength=len(priors)),
        scores=Scores.of(tested, fair.classes, fair.weights) if tested.size else None,
        findings=audit_labels(folds, held_out, priors),
    )
