"""Where each kind of label stands among the levels of classes."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ..arrays import Bools, Floats, Ints
from .legend import LandClass

MOST_PARENTS = 3  # levels above the classes
FALLBACK_THRESHOLD = 0.7  # the share of its parent's probability that a child needs


@dataclass(frozen=True)
class Lineages:
    """The kinds of label are the classes in order, then any parents with labels of their own."""

    indices: Ints  # (kind, level) its class at each level, coarsest first; -1 below a parent
    parents: tuple[tuple[LandClass, ...], ...] = ()  # the classes of every level but the last

    @classmethod
    def flat(cls, class_count: int) -> Lineages:
        return cls(np.arange(class_count)[:, None])

    @property
    def depth(self) -> int:
        return self.indices.shape[1]

    @property
    def class_count(self) -> int:
        return int(self.indices[:, -1].max()) + 1

    @property
    def covers(self) -> Bools:
        """(kind, class) whether a label of that kind could be of that class."""
        own, classes = self.indices[:, None], self.indices[: self.class_count]
        return np.asarray(((own == classes) | (own < 0)).all(axis=2))

    @property
    def precedence(self) -> Ints:
        """(2, kind) ranks in two orders, in both of which a child comes after its parent.

        Among some kinds, the same one comes last in both only if the others are its ancestors.
        """
        falling = np.where(self.indices < 0, -1, self.indices.max() - self.indices)
        return np.array([np.lexsort(keys.T[::-1]).argsort() for keys in (self.indices, falling)])

    def owners(self, level: int) -> Ints:
        """(class,) each one's index at a level."""
        return self.indices[: self.class_count, level]

    def summed(self, probabilities: Floats, level: int) -> Floats:
        """(class, pixel) probabilities, as those of a level's classes."""
        owners = self.owners(level)
        sums = np.zeros((owners.max() + 1, *probabilities.shape[1:]), probabilities.dtype)
        for owner, row in zip(owners, probabilities, strict=True):
            sums[owner] += row
        return sums
