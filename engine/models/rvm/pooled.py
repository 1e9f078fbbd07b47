"""A machine's probabilities pooled with a discriminant's, whose densities give the vacuity."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ...arrays import Floats
from ...kernels.functions import log, scratch
from ...kernels.jit import kernel
from ...kernels.lanes import WIDTH, get, load, put, store
from ...kernels.odds import normalise
from ..discriminant import Discriminant
from ..opinion import Opinion
from .machine import Machine


@dataclass(frozen=True)
class Blend:
    """p ∝ prior × (tempered machine's likelihood)^share × (discriminant's)^(1 − share)."""

    temperature: float
    share: float  # 1 for the machine alone
    label_shares: Floats  # (class,) the temperature softens a posterior that has these as priors

    def __call__(
        self, ratios: Floats, other: Floats, other_priors: Floats, priors: Floats
    ) -> Floats:
        """(class, pixel) probabilities, from the machine's log ratios and the `other` posterior."""
        tilts = (1 / self.temperature - 1) * np.log(self.label_shares)
        offsets = np.log(priors) + self.share * tilts - (1 - self.share) * np.log(other_priors)
        pooled = np.empty(ratios.shape, np.float32)
        _pool(offsets, ratios, self.share / self.temperature, other, 1 - self.share, pooled)
        return pooled


@dataclass(frozen=True)
class Pooled:
    discriminant: Discriminant
    machine: Machine
    blend: Blend

    @property
    def priors(self) -> Floats:
        return self.discriminant.priors

    def opinion(self, pixels: Floats) -> Opinion:
        values = self.discriminant.densities.bent(pixels)
        other, ratios = self.discriminant.opinion_of_bent(values), self.machine.log_ratios(values)
        pooled = self.blend(ratios, other.probabilities, self.priors, self.priors)
        return Opinion(pooled, other.vacuity)


@kernel
def _pool(
    offsets: Floats, ratios: Floats, slope: float, other: Floats, power: float, pooled: Floats
) -> None:
    odds = scratch(len(ratios))
    for start in range(0, ratios.shape[1], WIDTH):
        for k in range(len(ratios)):
            term = load(ratios, k, start) * slope + offsets[k]
            put(odds, k, term + log(load(other, k, start) + 1e-30) * power)
        normalise(odds, len(ratios))
        for k in range(len(ratios)):
            store(pooled, k, start, get(odds, k))
