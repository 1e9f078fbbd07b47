"""From a training set to a calibrated classifier, with the evidence of how good it is."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace

import numpy as np

from ..arrays import Bools, Floats, Ints
from ..job import Job
from .audit import Finding, audit_labels
from .calibration import BQDA, CLASSIC, Form, calibrate
from .folds import Folds, make_folds
from .graph.method import Networked, Unlabelled
from .hierarchy import Branching, Tree, along_routes, branching_routes
from .input_error import error_scatters
from .lineage import Lineages
from .methods import Recipe
from .moments import Moments
from .opinion import Opinion
from .priors import priors_from_counts
from .problem import Classifier, Inheritance, Problem, Solution
from .rvm.training import train_machine
from .scores import Scores
from .training_set import Examples, TrainingSet
from .weighting import totals


@dataclass(frozen=True)
class Learnt:
    """A kind of label is a class, or a parent that has labels of its own."""

    classifier: Classifier
    moments: Moments  # of each kind, after the classifier's bend
    evidence: Floats  # (kind,)
    folds: Folds
    held_out: Opinion  # of the folds' examples
    lineages: Lineages
    vectors: Ints  # the training set's pixels that are relevance vectors
    is_site: Bools  # (example,) field sites are hard cases and weighted up, so are scored apart

    @property
    def group_counts(self) -> Ints:
        """(kind,) polygons and clusters of points."""
        firsts = np.unique(self.folds.groups, return_index=True)[1]
        return np.bincount(self.folds.examples.classes[firsts], minlength=len(self.evidence))

    @property
    def findings(self) -> list[Finding]:
        return audit_labels(self.folds, self.held_out, self.classifier.priors, self.lineages.covers)

    def tested(self, level: int = -1) -> tuple[Floats, Ints, Ints]:
        """Held-out (class, example) probabilities at a level, true classes, and examples."""
        truth = self.lineages.indices[self.folds.examples.classes, level]
        chosen = np.flatnonzero(self.folds.is_fair & (truth >= 0) & ~self.is_site)
        probabilities = self.lineages.summed(self.held_out.probabilities[:, chosen], level)
        return probabilities, truth[chosen], chosen

    def scores(self, level: int = -1) -> Scores | None:
        """None if no class has two groups."""
        probabilities, truth, chosen = self.tested(level)
        weights = self.folds.examples.weights[chosen]
        return Scores.of(probabilities, truth, weights) if len(chosen) else None

    def site_tally(self) -> tuple[int, int]:
        """How many held-out sites were right, and how many were held out."""
        chosen = self.is_site & self.folds.is_fair
        mapped = self.held_out.probabilities[:, chosen].argmax(axis=0)
        right = self.lineages.covers[self.folds.examples.classes[chosen], mapped]
        return int(right.sum()), len(right)


def learn(
    data: TrainingSet,
    recipe: Recipe,
    job: Job,
    priors: Floats | None = None,
    inheritance: Inheritance | None = None,
    lineages: Lineages | None = None,
    draws: Callable[[Ints], Iterable[Floats]] | None = None,
    unlabelled: Unlabelled | None = None,
    is_site: Bools | None = None,
) -> Learnt:
    """Without `priors`, classes are as common as their labelled pixels.

    `draws` gives what some of the training set's pixels would be under each draw of input error.
    The graph network needs `unlabelled`, and takes no inheritance, lineages or draws.
    `is_site` marks labels that the scores leave out.
    """
    form = CLASSIC if recipe.method == "bqda-classic" else BQDA
    problem, moments = _pose(data, form, recipe.seed, inheritance or Inheritance(), draws)
    lineages, folds = lineages or Lineages.flat(len(moments.counts)), problem.folds
    if lineages.depth > 1:
        solution = _solve_tree(problem, lineages, priors, form, recipe, job)
    else:
        problem = problem if priors is None else replace(problem, priors=priors)
        if unlabelled:
            solution = _solve_graph(problem, unlabelled, recipe, job)
        else:
            solution = _solve(problem, form, recipe, job)
    # A large graph holds out only some of the folds.
    folds = replace(folds, is_fair=folds.is_fair & np.isfinite(solution.held_out.vacuity))
    drawn = folds.examples.join(problem.inheritance.examples)
    return Learnt(
        solution.classifier,
        moments.widened(problem.errors),
        totals(drawn.classes, drawn.evidence),
        folds,
        solution.held_out,
        lineages,
        solution.vectors,
        np.zeros(len(folds.labels), bool) if is_site is None else is_site[folds.labels],
    )


def _pose(
    data: TrainingSet,
    form: Form,
    seed: int,
    inheritance: Inheritance,
    draws: Callable[[Ints], Iterable[Floats]] | None,
) -> tuple[Problem, Moments]:
    folds = make_folds(data, seed)
    own, chosen = folds.examples, folds.drawn
    if form.counts_every_pixel:
        own = Examples(data.pixels, data.classes, data.weights, data.weights)
        chosen = np.arange(len(data.classes))
    fitted = own.join(inheritance.examples)
    densities = form.fit(fitted, inheritance.bend, None)
    moments = Moments.of(densities.bent(fitted.pixels), fitted.classes, fitted.weights)
    problem = Problem(folds, fitted, inheritance, priors_from_counts(moments.counts))
    if draws:
        shaken = own.pixels.copy()
        versions = _shaking(shaken, draws(chosen), np.random.default_rng(seed))
        scatters = error_scatters(own, versions, densities.bent, len(moments.counts))
        if scatters.any():
            problem = replace(
                problem,
                # The errors are of bent values, so every fold must bend alike.
                inheritance=replace(inheritance, bend=densities.bend),
                errors=form.error_share * scatters / moments.counts[:, None, None],
                shaken=None if form.counts_every_pixel else shaken,
            )
    return problem, moments


def _shaking(pixels: Floats, draws: Iterable[Floats], rng: np.random.Generator) -> Iterator[Floats]:
    """Pass the draws on, and meanwhile give each of the pixels its values in a random one."""
    for count, draw in enumerate(draws, 1):
        np.copyto(pixels, draw, where=rng.random(pixels.shape[1]) < 1 / count)
        yield draw


def _solve(problem: Problem, form: Form, recipe: Recipe, job: Job) -> Solution:
    if not recipe.has_machine:
        return calibrate(form, problem, job)
    other, is_alone = calibrate(form, problem, job.part(0, 0.1)), recipe.method == "rvm"
    return train_machine(problem, other, recipe.basis, is_alone, recipe.seed, job.part(0.1, 1))


def _solve_graph(problem: Problem, unlabelled: Unlabelled, recipe: Recipe, job: Job) -> Solution:
    from .graph.fitting import fit_graph  # scipy's trees and sparse matrices are slow to import

    discriminant = calibrate(BQDA, problem, job.part(0, 0.01)).classifier.discriminant
    given = problem.folds, unlabelled.pixels, unlabelled.sources, problem.priors
    network, held_out = fit_graph(*given, recipe.variant, recipe.seed, job.part(0.01, 1))
    return Solution(Networked(discriminant, network), held_out)


def _solve_tree(
    problem: Problem,
    lineages: Lineages,
    priors: Floats | None,
    form: Form,
    recipe: Recipe,
    job: Job,
) -> Solution:
    every_route, examples = list(branching_routes(lineages.indices)), problem.folds.examples
    flat, step = calibrate(form, problem, job.part(0, 0.1)), 0.9 / len(every_route)
    shares = problem.priors if priors is None else priors
    branchings, held_out, vectors = [], [], []
    for done, routes in enumerate(every_route):
        own = totals(routes[: len(shares)] + 1, shares)[1:]
        part = job.part(0.1 + done * step, 0.1 + (done + 1) * step)
        solution = _solve(problem.merged(routes, own / own.sum()), form, recipe, part)
        # What it makes of labels from other branches is unbiased, since it never saw them.
        probabilities = solution.classifier.opinion(examples.pixels).probabilities
        probabilities[:, routes[examples.classes] >= 0] = solution.held_out.probabilities
        branchings.append(Branching(routes[: lineages.class_count], solution.classifier))
        held_out.append(probabilities)
        vectors.append(solution.vectors)
    return Solution(
        Tree(flat.classifier.discriminant, tuple(branchings)),
        Opinion(along_routes(branchings, held_out), flat.held_out.vacuity),
        np.concatenate(vectors),
    )
