"""A trained model: a classifier, and what its bands and classes are."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ..arrays import Floats, Ints
from .bands import Band
from .legend import LandClass
from .lineage import Lineages
from .moments import Moments
from .problem import Classifier, Inheritance
from .scheme import Scheme
from .training_set import Examples


@dataclass(frozen=True)
class Model:
    method: str
    bands: tuple[Band, ...]  # all of the training imagery's, so that positions keep their meaning
    used: tuple[int, ...]  # the bands that the classifier and the moments see, in their order
    classes: tuple[LandClass, ...]
    lineages: Lineages
    moments: Moments  # of each class's training pixels, after the classifier's bend
    evidence: Floats  # (class,) how many independent pixels those are worth
    classifier: Classifier

    @property
    def used_bands(self) -> tuple[Band, ...]:
        return tuple(self.bands[index] for index in self.used)

    @property
    def scheme(self) -> Scheme:
        return Scheme(self.classes, self.classifier.priors, self.lineages)

    def spectra(self, deviations: float = 0) -> Floats:
        """(band, class) values at so many standard deviations from each class's mean."""
        bent = self.moments.means + deviations * np.sqrt(self.moments.variances)
        return self.classifier.discriminant.densities.unbent(bent.T)

    def bequeath(self, weight: float, class_indices: Ints) -> Inheritance:
        """This model as the prior of another, in which its classes have these indices."""
        densities, points = self.classifier.discriminant.densities, self.moments.stand_ins()
        each = points.shape[2]
        examples = Examples(
            densities.unbent(np.concatenate(list(points), axis=1)),
            class_indices.repeat(each),
            (weight * self.moments.counts / each).repeat(each),
            (weight * self.evidence / each).repeat(each),
        )
        return Inheritance(examples, densities.bend, self.classifier.discriminant.vacuity_scale)
