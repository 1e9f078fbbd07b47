"""Classes within parent classes, and a classifier that has a model for each branching."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from ..arrays import Floats, Ints
from .discriminant import Discriminant
from .opinion import Opinion
from .problem import Classifier


@dataclass(frozen=True)
class Branching:
    routes: Ints  # (class,) the branch that leads to it, or -1
    classifier: Classifier  # of the branches


@dataclass(frozen=True)
class Tree:
    """A class's probability is the product of those of the branches that lead to it."""

    discriminant: Discriminant  # of the classes, then of parents that have labels of their own
    branchings: tuple[Branching, ...]

    @property
    def priors(self) -> Floats:
        return along_routes(
            self.branchings, [b.classifier.priors[:, None] for b in self.branchings]
        )[:, 0]

    def opinion(self, pixels: Floats) -> Opinion:
        each = [branching.classifier.opinion(pixels).probabilities for branching in self.branchings]
        return Opinion(along_routes(self.branchings, each), self.discriminant.vacuity(pixels))


def along_routes(branchings: Sequence[Branching], probabilities: Sequence[Floats]) -> Floats:
    """(class, pixel) products of each branching's (branch, pixel) probabilities."""
    products = probabilities[0][branchings[0].routes]
    for branching, own in zip(branchings[1:], probabilities[1:], strict=True):
        for k in np.flatnonzero(branching.routes >= 0):
            products[k] *= own[branching.routes[k]]
    return products


def branching_routes(lineages: Ints) -> Iterator[Ints]:
    """For each branching from the root down, the branch that each kind of label takes, or -1.

    `lineages` are (kind, level) indices of classes, coarsest first, and -1 where none is given.
    """
    parents = np.zeros(len(lineages), int)
    for own in lineages.T:
        for parent in np.unique(parents[own >= 0]):
            is_under = (parents == parent) & (own >= 0)
            if len(branches := np.unique(own[is_under])) > 1:
                yield np.where(is_under, np.searchsorted(branches, own), -1)
        parents = own
