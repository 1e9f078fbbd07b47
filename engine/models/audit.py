"""Labels that look like another class, or like nothing else, to a model that never saw them."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum

import numpy as np

from ..arrays import Bools, Floats
from .folds import Folds
from .opinion import Opinion

_DISOWNED = 0.25  # held-out probability of a label's own class
_STRANGE = 0.6  # mean vacuity; a fair share of sound labels lie just above 0.5


class Verdict(Enum):
    FINE = "fine"
    OTHER_CLASS = "other class"
    UNUSUAL = "unusual"


@dataclass(frozen=True)
class Finding:
    label: int
    own_probability: float
    likeliest: int  # class
    likeliest_probability: float
    vacuity: float

    @property
    def suspicion(self) -> float:
        return 1 - self.own_probability * (1 - self.vacuity**3)

    @property
    def verdict(self) -> Verdict:
        if self.vacuity > _STRANGE:
            return Verdict.UNUSUAL
        is_disowned = self.own_probability < min(_DISOWNED, self.likeliest_probability / 2)
        return Verdict.OTHER_CLASS if is_disowned else Verdict.FINE


def audit_labels(folds: Folds, held_out: Opinion, priors: Floats, covers: Bools) -> list[Finding]:
    """For each label that could be held out whole, the most suspect first.

    `covers` are the (kind, class) pairs in which a label and a class agree.
    """
    labels, first, members, sizes = np.unique(
        folds.labels[folds.is_fair], return_index=True, return_inverse=True, return_counts=True
    )
    # At equal priors, or every label of a small class would be suspect.
    odds = held_out.probabilities[:, folds.is_fair] / priors[:, None]
    rows = [*(odds / odds.sum(axis=0)), held_out.vacuity[folds.is_fair]]
    means = np.array([np.bincount(members, row) / sizes for row in rows])
    shares, classes = means[:-1], folds.examples.classes[folds.is_fair][first]
    own = (shares * covers[classes].T).sum(axis=0)
    columns = labels, own, shares.argmax(axis=0), shares.max(axis=0), means[-1]
    findings = map(Finding, *(column.tolist() for column in columns))
    return sorted(findings, key=lambda finding: -finding.suspicion)
