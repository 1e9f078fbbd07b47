"""From class densities to an opinion."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ..arrays import Floats
from ..kernels.functions import exp, maximum, minimum, scratch
from ..kernels.jit import kernel
from ..kernels.lanes import WIDTH, get, load, put, repeat, store
from .mixture import Mixture
from .opinion import Opinion


@dataclass(frozen=True)
class Discriminant:
    """P(class | pixel) ∝ prior × density^(1 / temperature)."""

    mixture: Mixture
    priors: Floats  # (class,)
    temperature: float
    vacuity_centre: float
    vacuity_width: float

    def opinion(self, pixels: Floats) -> Opinion:
        scores = self.mixture.log_densities(pixels)
        vacuity = np.empty((1, scores.shape[1]), np.float32)
        _judge(
            scores,
            np.log(self.priors),
            1 / self.temperature,
            self.vacuity_centre,
            1 / self.vacuity_width,
            vacuity,
        )
        return Opinion(scores, vacuity[0])


@kernel
def _judge(
    scores: Floats, biases: Floats, sharpness: float, centre: float, slope: float, vacuity: Floats
) -> None:
    count = len(scores)
    odds = scratch(count)
    for start in range(0, scores.shape[1], WIDTH):
        densest = likeliest = repeat(-np.inf)
        for k in range(count):
            densest = maximum(densest, load(scores, k, start))
        for k in range(count):
            put(odds, k, (load(scores, k, start) - densest) * sharpness + biases[k])
            likeliest = maximum(likeliest, get(odds, k))
        total = repeat(0)
        for k in range(count):
            put(odds, k, exp(get(odds, k) - likeliest))
            total += get(odds, k)
        share = 1 / total
        for k in range(count):
            store(scores, k, start, get(odds, k) * share)
        store(vacuity, 0, start, 1 / (1 + exp(minimum(repeat(80), (densest + centre) * slope))))
