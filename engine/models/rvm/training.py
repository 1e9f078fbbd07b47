"""Choosing a machine's setting, temperature and share in the pool, by cross-validation."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import cache

import numpy as np

from ...arrays import Floats, Ints
from ...job import Job
from ...threads import side_by_side
from ..discriminant import Discriminant
from ..folds import FOLDS, evidence_of
from ..opinion import Opinion
from ..priors import priors_from_counts
from ..problem import Problem, Solution
from ..scores import surprises
from ..training_set import Examples
from ..variation import Variation
from ..weighting import at_shares, posterior_weights, totals
from .bases import SETTINGS, Candidates, Setting
from .fitting import SPARSE, STEADY, Thrift, fit_machine
from .machine import Machine
from .pooled import Blend, Pooled

_LEAST_EXAMPLES, _MOST_EXAMPLES, _LEAST_OF_CLASS = 1000, 6000, 30
_LEAST_CLASS_WEIGHT = 8  # or a class of a few pixels would earn no function, and never be mapped
# Examples a class. With fewer, a steady machine is better, and has few enough vectors to be quick.
_PLENTY_ALONE, _PLENTY_POOLED = 25, 150
_MOST_THREADS = 5  # each holds a pool of candidates
_MOST_WEIGHT = 4  # one example must not pass for many
_USUAL_TEMPERATURE, _TEMPERATURE_SPREAD = 0.85, 0.35  # in logs
_LOG_FACTORS = np.linspace(-1.2, 1.6, 15)
_SHARES = np.linspace(0.05, 0.95, 10)
_SHARE_DOUBTS = -3 * np.log(_SHARES) - 7 * np.log1p(-_SHARES)  # with few labels, BQDA is safer


def train_machine(
    problem: Problem, other: Solution, basis: str, is_alone: bool, seed: int, job: Job
) -> Solution:
    """`other` is the discriminant's solution of the same problem.

    An example's probabilities come from a fit that never saw its fold, and from choices that were
    made on the other folds.
    """
    discriminant, folds, settings = other.classifier.discriminant, problem.folds, SETTINGS[basis]
    examples, numbers = _teaching_examples(problem, discriminant), folds.numbers
    values = discriminant.densities.bent(folds.examples.pixels)
    ratios = np.full((len(settings), len(problem.priors), len(folds.folds)), np.nan, np.float32)
    trials = [(index, number) for index in reversed(range(len(settings))) for number in numbers]

    plenty = (_PLENTY_ALONE if is_alone else _PLENTY_POOLED) * len(problem.priors)
    thrift = SPARSE if examples.weights.sum() >= plenty else STEADY

    def hold_out(trial: tuple[int, int], job: Job) -> None:
        index, held = trial[0], np.flatnonzero(folds.folds == trial[1])
        machine, _ = _fit(examples, held, settings[index], thrift, seed, job)
        ratios[index][:, held] = machine.log_ratios(values.take(held, axis=1))

    side_by_side(
        hold_out, trials, replace(job.part(0, 0.85), threads=min(job.threads, _MOST_THREADS))
    )

    others, priors = other.held_out.probabilities, problem.priors
    chooser = _Chooser(problem, settings, ratios, others, is_alone)
    probabilities = np.full(others.shape, np.nan, np.float32)
    for number in numbers:
        (index, blend), is_held = chooser.choose(spared=number), folds.folds == number
        probabilities[:, is_held] = blend(ratios[index], others, priors, priors)[:, is_held]
    index, blend = chooser.choose()
    machine, vectors = _fit(
        examples, np.empty(0, int), settings[index], thrift, seed, job.part(0.85, 1)
    )
    return Solution(
        Pooled(discriminant, machine, blend),
        Opinion(probabilities, other.held_out.vacuity),
        folds.drawn[vectors[vectors < len(folds.drawn)]],
    )


def _teaching_examples(problem: Problem, discriminant: Discriminant) -> Examples:
    """Bent, and weighted halfway, in logs, between what a label's pixels number and are worth."""
    examples = problem.folds.examples
    examples = replace(
        examples,
        pixels=examples.pixels if problem.shaken is None else problem.shaken,
        evidence=evidence_of(examples.weights, problem.folds.labels),
    ).join(problem.inheritance.examples)
    weights = np.sqrt(examples.weights * examples.evidence)
    return replace(examples, pixels=discriminant.densities.bent(examples.pixels), weights=weights)


def _fit(
    examples: Examples, held: Ints, setting: Setting, thrift: Thrift, seed: int, job: Job
) -> tuple[Machine, Ints]:
    """A machine fitted without the held examples, and the examples that it rests on."""
    rest = np.delete(np.arange(len(examples.classes)), held)
    examples = examples.take(rest)
    variation = Variation.of(examples.pixels, examples)
    chosen, weights = _thinned(examples)
    shares = _assumed_shares(examples, totals(examples.classes[chosen], weights))
    examples = replace(examples.take(chosen), weights=weights)
    candidates = Candidates(np.ascontiguousarray(examples.pixels), variation, setting)
    machine, used = fit_machine(candidates, examples, shares, thrift, seed, job)
    vectors = used[:0] if candidates.examples is None else candidates.examples[used]
    return machine, rest[chosen[vectors]]


def _assumed_shares(examples: Examples, weights: Floats) -> Floats:
    """The classes' shares of the fitted `weights`, which their priors later replace.

    A tiny class is taken to have its prior already. Its few weights cannot give the odds that
    would outweigh that prior, and it would never be mapped.
    """
    pixels = totals(examples.classes, examples.weights**2 / examples.evidence)
    is_tiny = totals(examples.classes, examples.weights) < _LEAST_CLASS_WEIGHT
    return np.where(is_tiny, priors_from_counts(pixels), weights / weights.sum())


def _thinned(examples: Examples) -> tuple[Ints, Floats]:
    """A bounded number of the examples, with weights that stand for those left out."""
    total = examples.weights.sum()
    budget = np.clip(1.5 * total, _LEAST_EXAMPLES, _MOST_EXAMPLES)
    counts = np.zeros(len(examples.classes))
    for k in range(examples.classes.max() + 1):
        members = np.flatnonzero(examples.classes == k)
        own = examples.weights[members]
        if len(examples.classes) > budget:
            size = max(round(budget * own.sum() / total), _LEAST_OF_CLASS)
            drawn = at_shares(own, (np.arange(size) + 0.5) / size)
            own = np.bincount(drawn, minlength=len(members)) * own.sum() / size
        counts[members] = own * max(min(1, budget / total), _LEAST_CLASS_WEIGHT / own.sum())
    chosen = np.flatnonzero(counts)
    return chosen, np.minimum(counts[chosen], _MOST_WEIGHT)


class _Chooser:
    """Chooses a setting and a blend by the losses of held-out examples."""

    def __init__(
        self,
        problem: Problem,
        settings: Sequence[Setting],
        ratios: Floats,
        others: Floats,
        is_alone: bool,
    ) -> None:
        folds, fitted = problem.folds, problem.fitted
        self._label_shares = priors_from_counts(totals(fitted.classes, fitted.weights))
        self._shares = np.ones(1) if is_alone else _SHARES
        self._doubts = (_LOG_FACTORS[:, None] / _TEMPERATURE_SPREAD) ** 2 / 2
        self._share_doubts = 0 if is_alone else _SHARE_DOUBTS
        self._setting_costs = np.array([setting.cost for setting in settings])
        held = np.flatnonzero(folds.folds >= 0)

        @cache
        def losses(setting: int, is_blended: bool) -> Floats:
            """(temperature, share, fold)"""
            # Strips flatter a model, so they may choose its setting but not how sure it is.
            votes = (
                folds.votes(folds.groups) * folds.is_fair
                if is_blended
                else folds.votes(folds.labels)
            )

            def at(temperature: float, share: float) -> Floats:
                blend = Blend(temperature, share, self._label_shares)
                pooled = blend(ratios[setting], others, problem.priors, self._label_shares)
                own = surprises(pooled[folds.examples.classes[held], held])
                return totals(folds.folds[held], own * votes[held], FOLDS)

            shares = self._shares if is_blended else [1.0]
            temperatures = _USUAL_TEMPERATURE * np.exp(_LOG_FACTORS)
            return np.array([[at(t, share) for share in shares] for t in temperatures])

        self._losses = losses

    def choose(self, spared: int = -1) -> tuple[int, Blend]:
        """The best setting, and the posterior means of the temperature and the share."""
        counted = np.arange(FOLDS) != spared
        alone = [
            self._losses(s, False) @ counted + self._doubts for s in range(len(self._setting_costs))
        ]
        setting = int((np.min(alone, axis=(1, 2)) + self._setting_costs).argmin())
        costs = self._losses(setting, True) @ counted + self._doubts + self._share_doubts
        weights = posterior_weights(costs)
        temperature = _USUAL_TEMPERATURE * np.exp(weights.sum(axis=1) @ _LOG_FACTORS)
        share = np.average(self._shares, weights=weights.sum(axis=0))
        return setting, Blend(float(temperature), float(share), self._label_shares)
