"""Fitting one machine: a softmax of sparse scores, which are improved a class at a time.

With the other classes' scores held still, one class against the rest is Tipping's two-class
problem with an offset. Only a bounded pool of candidates is ever evaluated. It is drawn anew from
time to time, mostly at examples that are still misjudged.
"""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np

from ...arrays import Floats, Ints
from ...job import Job
from ...kernels.jit import kernel
from ...kernels.products import dots
from ..training_set import Examples
from .bases import Candidates
from .machine import Machine, Score
from .selection import Selection, select

_POOL, _ROUNDS_PER_POOL = 500, 3
_ROUNDS, _MOST_ADDED, _SETTLED_GAIN = 12, 10, 0.3
_LEAST_CHANCE = 0.05  # of a well-judged example, beside 1 for a wholly misjudged one
_NEGLIGIBLE = 1e-3  # an example that is this sure and right has no say in the choice of functions
_NEWTON_STEPS, _NEWTON_TOLERANCE = 20, 0.01


@dataclass(frozen=True)
class Thrift:
    vector_cost: float  # in log marginal likelihood; a vector that another class uses is free
    least_precision: float  # classes that can be parted without error would drive it to 0


# Many small weights vary less from one set of labels to the next than a few large ones.
SPARSE, STEADY = Thrift(0.4, 0.05), Thrift(0.1, 0.2)


def fit_machine(
    candidates: Candidates,
    examples: Examples,
    shares: Floats,
    thrift: Thrift,
    seed: int,
    job: Job,
) -> tuple[Machine, Ints]:
    """The machine, and the candidate that each of its functions is."""
    fit = _Fit(candidates, examples, shares, thrift, np.random.default_rng(seed))
    for number in range(_ROUNDS):
        if number % _ROUNDS_PER_POOL == 0:
            fit.draw_pool()
        part = job.part(number / (_ROUNDS + 1), (number + 1) / (_ROUNDS + 1))
        # The first approximations are poor, so they may not add much.
        if fit.improve(min(3 + 2 * number, _MOST_ADDED), part) < _SETTLED_GAIN:
            break
    fit.improve(0, job.part(_ROUNDS / (_ROUNDS + 1), 1))
    fit.keep_used()
    scores = (
        Score(selection.used, selection.weights, _inverse(hessian))
        for selection, hessian in zip(fit.selections, fit.hessians, strict=True)
    )
    return Machine(candidates.final_basis(fit.pool), tuple(scores)), fit.pool


def _inverse(hessian: Floats) -> Floats:
    """Exactly symmetric, as the model file will make it."""
    covariance = np.linalg.inv(hessian)
    return (covariance + covariance.T) / 2


class _Fit:
    """Row 0 of the design is the constant, and row 1 + i is the pool's candidate i."""

    def __init__(
        self,
        candidates: Candidates,
        examples: Examples,
        shares: Floats,
        thrift: Thrift,
        rng: np.random.Generator,
    ) -> None:
        self._candidates, self._examples, self._rng = candidates, examples, rng
        self._thrift = thrift
        # Scores start from the classes' shares, so what is learnt is a likelihood ratio.
        self._log_shares = np.log(shares)
        self._scores = np.repeat(self._log_shares[:, None], len(examples.classes), axis=1)
        self._first = int(len(self._scores) == 2)  # two classes need one score
        constant = Selection(np.zeros(1, np.int64), np.full(1, thrift.least_precision), np.zeros(1))
        self.selections = [constant] * len(self._scores)
        if self._first:
            self.selections[0] = Selection(*(values[:0] for values in vars(constant).values()))
        self.hessians: list[Floats] = [np.empty((0, 0))] * len(self._scores)
        self.pool = np.empty(0, int)

    def keep_used(self) -> None:
        functions = np.unique(np.concatenate([[0], *(chosen.used for chosen in self.selections)]))
        self.pool = self.pool[functions[1:] - 1]
        self.selections = [
            replace(s, used=np.searchsorted(functions, s.used)) for s in self.selections
        ]

    def draw_pool(self) -> None:
        self.keep_used()
        candidates, classes = self._candidates, self._examples.classes
        fresh = np.setdiff1d(np.arange(candidates.count), self.pool)
        if candidates.examples is not None and len(fresh) > _POOL:
            own = self._scores[classes, np.arange(len(classes))]
            misfits = -np.expm1(own - np.logaddexp.reduce(self._scores))
            chances = (misfits + _LEAST_CHANCE) / np.sqrt(np.bincount(classes))[classes]
            chances = chances[candidates.examples[fresh]]
            fresh = self._rng.choice(fresh, _POOL, replace=False, p=chances / chances.sum())
        self.pool = np.r_[self.pool, fresh]
        self._design = candidates.basis(self.pool).design(candidates.points)

    def improve(self, room: int, job: Job) -> float:
        """Add up to `room` functions to each class, and return the greatest gain of any."""
        scores, gains = self._scores, [0.0]
        later = np.logaddexp.accumulate(scores[::-1])[::-1]
        earlier = np.logaddexp.reduce(scores[: self._first], initial=-np.inf)
        for k in range(self._first, len(scores)):
            job.advance((k + 1) / len(scores))
            others = np.logaddexp(earlier, later[k + 1]) if k + 1 < len(scores) else earlier
            chances = self._settle(k, others)
            if room:
                gains.append(self._select(k, chances, room))
                self._settle(k, others)
            earlier = np.logaddexp(earlier, scores[k])
        return max(gains)

    def _select(self, k: int, chances: Floats, room: int) -> float:
        errors, thrift = (self._examples.classes == k) - chances, self._thrift
        telling = np.flatnonzero(np.abs(errors) > _NEGLIGIBLE)
        weights, chances = self._examples.weights[telling], chances[telling]
        terms = np.outer([thrift.vector_cost, thrift.least_precision], np.ones(1 + len(self.pool)))
        others = self.selections[:k] + self.selections[k + 1 :]
        terms[0, np.concatenate([[0], *(selection.used for selection in others)])] = 0
        self.selections[k], gain = select(
            _columns(self._design, telling),
            weights * chances * (1 - chances),
            weights * errors[telling],
            self.selections[k],
            terms,
            room,
        )
        return gain

    def _settle(self, k: int, others: Floats) -> Floats:
        """Move class k's weights to their mode, and return its probability at each example."""
        selection, is_own = self.selections[k], self._examples.classes == k
        functions, offsets = self._design[selection.used], self._log_shares[k] - others
        weights, self.hessians[k], chances = _mode(
            functions, offsets, is_own * 1.0, self._examples.weights, selection
        )
        self.selections[k] = replace(selection, weights=weights)
        self._scores[k] = self._log_shares[k] + np.einsum("f,fe->e", weights, functions)
        return chances


@kernel
def _columns(table: Floats, chosen: Ints) -> Floats:
    """table[:, chosen], which numpy would spend a quarter of the training on."""
    columns = np.empty((len(table), len(chosen)), np.float32)
    for row in range(len(table)):
        for place in range(len(chosen)):
            columns[row, place] = table[row, np.uint64(chosen[place])]
    return columns


def _mode(
    functions: Floats, offsets: Floats, targets: Floats, counts: Floats, start: Selection
) -> tuple[Floats, Floats, Floats]:
    """The likeliest weights by Newton's method, the Hessian there, and the probabilities."""
    precisions, weights = start.precisions, start.weights

    def cost_at(weights: Floats) -> tuple[float, Floats]:
        odds = np.einsum("f,fe->e", weights, functions) + offsets
        surprises = np.maximum(odds, 0) + np.log1p(np.exp(-np.abs(odds)))
        cost = counts @ (surprises - targets * odds) + precisions @ weights**2 / 2
        return float(cost), np.exp(odds - surprises)

    cost, chances = cost_at(weights)
    for left in range(_NEWTON_STEPS, -1, -1):
        slope = np.einsum("fe,e->f", functions, counts * (targets - chances)) - precisions * weights
        hessian = dots(functions * (counts * chances * (1 - chances)), functions) + np.diag(
            precisions
        )
        step = np.linalg.solve(hessian, slope)
        if slope @ step < _NEWTON_TOLERANCE or not left:
            break
        while (trial := cost_at(weights + step))[0] > cost:
            step /= 2
        weights, (cost, chances) = weights + step, trial
    return weights, hessian, chances
