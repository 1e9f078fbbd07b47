"""Fitting a discriminant with its temperature and vacuity scale, by nested cross-validation."""

from __future__ import annotations

from collections.abc import Callable, Collection
from dataclasses import dataclass, replace
from itertools import combinations

import numpy as np

from ..arrays import Bools, Floats, Ints
from ..job import Job
from .band_space import Bend
from .bqda import DOF, ERROR_SHARE, fit_bqda
from .classic import fit_classic
from .discriminant import Densities, Discriminant
from .folds import Folds
from .opinion import Opinion
from .problem import Inheritance, Problem, Solution
from .scores import surprises
from .training_set import Examples
from .vacuity import VacuityScale
from .weighting import posterior_weights

# Sharpness is how fast odds fall with distance: as its square to the power −sharpness / 2.
_USUAL_SHARPNESS, _SHARPNESS_SPREAD = 9, 0.3
_LOG_FACTORS = np.linspace(-1.8, 1.4, 17)


@dataclass(frozen=True)
class Form:
    """A way to fit a discriminant."""

    fit: Callable[[Examples, Bend | None, Floats | None], Densities]
    is_tempered: bool
    counts_every_pixel: bool  # and not a weighted draw from each label
    error_share: float  # how much of the input error's covariance it adds


BQDA = Form(fit_bqda, is_tempered=True, counts_every_pixel=False, error_share=ERROR_SHARE)
CLASSIC = Form(fit_classic, is_tempered=False, counts_every_pixel=True, error_share=1)


@dataclass(frozen=True)
class _Trial:
    """A fit without some folds, and what it makes of their examples."""

    densities: Densities
    known: Ints  # the classes that were left to fit
    shares: Floats  # theirs, among the pixels fitted
    tested: Ints  # examples
    distances: Floats
    strangeness: Floats


def calibrate(form: Form, problem: Problem, job: Job) -> Solution:
    """An example's probabilities come from a fit and a temperature that never saw its fold."""
    folds, priors, numbers = problem.folds, problem.priors, problem.folds.numbers
    densities = form.fit(problem.fitted, problem.inheritance.bend, problem.errors)
    pairs = list(combinations(numbers, 2)) if form.is_tempered else []
    size, steps = len(folds.folds), len(pairs) + len(numbers)

    inner_losses = np.zeros((max(numbers, default=0) + 1, len(_LOG_FACTORS)))
    for step, pair in enumerate(pairs):
        job.advance(step / steps)
        if trial := _try(form, problem, pair):
            for tested, spared in pair, pair[::-1]:
                inner_losses[spared] += _losses(trial, folds, folds.folds[trial.tested] == tested)

    losses = np.zeros(len(_LOG_FACTORS))
    probabilities = np.full((len(priors), size), np.nan, np.float32)
    strangeness = np.full(size, np.nan, np.float32)
    for step, number in enumerate(numbers, len(pairs)):
        job.advance(step / steps)
        trial = _try(form, problem, [number])
        assert trial is not None, "no fold holds all of a class"
        temperature = _temperature(form, trial.densities, inner_losses[number])
        mixture = trial.densities.mixture
        probabilities[:, trial.tested] = mixture.posterior(trial.distances, priors, temperature)
        strangeness[trial.tested] = trial.strangeness
        if form.is_tempered:
            losses += _losses(trial, folds, np.ones(len(trial.tested), bool))

    scale = _vacuity_scale(densities, strangeness, folds, problem.inheritance)
    classifier = Discriminant(densities, priors, _temperature(form, densities, losses), scale)
    return Solution(classifier, Opinion(probabilities, scale(strangeness)))


def _try(form: Form, problem: Problem, held: Collection[int]) -> _Trial | None:
    """None if fewer than two classes are left to fit."""
    folds, inheritance, errors = problem.folds, problem.inheritance, problem.errors
    is_held = np.isin(folds.folds, list(held))
    rest = folds.examples.take(~is_held).join(inheritance.examples)
    known, classes = np.unique(rest.classes, return_inverse=True)
    if len(known) < 2:
        return None
    known_errors = None if errors is None else errors[known]
    densities = form.fit(replace(rest, classes=classes), inheritance.bend, known_errors)
    tested = np.flatnonzero(is_held & np.isin(folds.examples.classes, known))
    shares = np.bincount(classes, rest.weights) / rest.weights.sum()
    return _Trial(
        densities, known, shares, tested, *densities.measure(folds.examples.pixels[:, tested])
    )


def _losses(trial: _Trial, folds: Folds, chosen: Bools) -> Floats:
    """Log-loss at each candidate temperature, weighted so that a group counts as one observation.

    Groups that were cut into strips flatter the model, and are left to the prior.
    """
    chosen = chosen & folds.is_fair[trial.tested]
    tested, distances = trial.tested[chosen], trial.distances.compress(chosen, axis=1)
    truth = np.searchsorted(trial.known, folds.examples.classes[tested]), np.arange(len(tested))
    weights = folds.votes(folds.groups)[tested]
    posterior = trial.densities.mixture.posterior
    return np.array([
        weights @ surprises(posterior(distances, trial.shares, t)[truth])
        for t in _usual_temperature(trial.densities) / np.exp(_LOG_FACTORS)
    ])  # fmt: skip


def _usual_temperature(densities: Densities) -> float:
    return (DOF + densities.mixture.means.shape[1]) / _USUAL_SHARPNESS


def _temperature(form: Form, densities: Densities, losses: Floats) -> float:
    """The posterior mean, in logs: with few polygons the best-scoring value is mostly noise."""
    if not form.is_tempered:
        return 1.0
    costs = losses + (_LOG_FACTORS / _SHARPNESS_SPREAD) ** 2 / 2
    factor = np.exp(posterior_weights(costs) @ _LOG_FACTORS)
    return float(_usual_temperature(densities) / factor)


def _vacuity_scale(
    densities: Densities, strangeness: Floats, folds: Folds, inheritance: Inheritance
) -> VacuityScale:
    held = np.isfinite(strangeness)
    values, weights = strangeness[held], folds.examples.weights[held]
    if inheritance.examples and inheritance.vacuity_scale:
        # The earlier model's held-out pixels still count, or one new polygon would set the scale.
        earlier = inheritance.vacuity_scale.stand_ins()
        each = inheritance.examples.weights.sum() / len(earlier)
        values, weights = np.r_[values, earlier], np.r_[weights, np.full(len(earlier), each)]
    if len(values):
        return VacuityScale.fit(values, weights)
    # One pixel a class: take twice the squared distance that a component expects.
    own = densities.measure(folds.examples.pixels)[1].max()
    return VacuityScale(float(own + np.log1p(densities.mixture.means.shape[1] / 2)), 1.0)
