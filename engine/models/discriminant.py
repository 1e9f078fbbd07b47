"""Bayesian discriminant analysis: from class densities to an opinion."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ..arrays import Floats
from .band_space import Bend, project
from .mixture import Mixture
from .opinion import Opinion
from .vacuity import Familiarity, VacuityScale


@dataclass(frozen=True)
class Densities:
    """What a method fits: pixels are bent, then projected, then met by the mixture."""

    bend: Bend | None
    projection: Floats | None  # (axis, band)
    mixture: Mixture
    familiarity: Familiarity

    def bent(self, pixels: Floats) -> Floats:
        return pixels if self.bend is None else self.bend(pixels)

    def unbent(self, values: Floats) -> Floats:
        return values if self.bend is None else self.bend.undo(values)

    def projected(self, values: Floats) -> Floats:
        return values if self.projection is None else project(self.projection, values)

    def measure(self, pixels: Floats) -> tuple[Floats, Floats]:
        """Distances (component, pixel) and strangeness (pixel,) of (band, pixel) values."""
        return self.measure_bent(self.bent(pixels))

    def measure_bent(self, values: Floats) -> tuple[Floats, Floats]:
        values = np.ascontiguousarray(values, np.float32)
        distances = self.mixture.distances(self.projected(values))
        return distances, self.familiarity.strangeness(values, distances)


@dataclass(frozen=True)
class Discriminant:
    densities: Densities
    priors: Floats  # (class,)
    temperature: float
    vacuity_scale: VacuityScale

    @property
    def discriminant(self) -> Discriminant:
        return self

    def opinion(self, pixels: Floats) -> Opinion:
        return self.opinion_of_bent(self.densities.bent(pixels))

    def vacuity(self, pixels: Floats) -> Floats:
        return self.vacuity_scale(self.densities.measure(pixels)[1])

    def opinion_of_bent(self, values: Floats) -> Opinion:
        distances, strangeness = self.densities.measure_bent(values)
        probabilities = self.densities.mixture.posterior(distances, self.priors, self.temperature)
        return Opinion(probabilities, self.vacuity_scale(strangeness))
