"""How pixels' probabilities and classes vary over draws of input error."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from ..arrays import Array, Floats, Ints
from ..kernels.functions import maximum, scratch
from ..kernels.jit import helper, kernel
from ..kernels.lanes import WIDTH, Lanes, get, if_greater, load, put, repeat, sqrt, store
from ..kernels.odds import class_odds
from .discriminant import Discriminant
from .opinion import PROBABILITY_NODATA, PROBABILITY_STEPS
from .problem import Classifier

ALONE = np.ones((1, 1), np.float32)  # the blend of a version that is its own anchor


class Tally:
    """Running statistics of some pixels over the versions of them that it is shown."""

    def __init__(self, classifier: Classifier, sizes: Floats, weights: Floats) -> None:
        """`sizes` are the pixels' areas. The versions' `weights` sum to 1; the first is not 0."""
        self._classifier, self._sizes = classifier, sizes[None]
        rates = weights / np.cumsum(weights)
        self._steps = np.column_stack([rates, weights * (1 - rates)]).astype(np.float32)
        # Each class's mean probability, then its variance.
        self._moments = np.zeros((2 * len(classifier.priors), len(sizes)), np.float32)
        self.areas = np.empty((0, len(classifier.priors)))  # (version, class)

    def add(self, anchors: Sequence[Floats], blend: Floats) -> None:
        """Count versions whose distances are (version, anchor) blends of the anchors' distances.

        Anchors are (band, pixel) values. Only a discriminant can blend several.
        """
        classifier, size = self._classifier, self._sizes.shape[1]
        if isinstance(classifier, Discriminant):
            densities, mixture = classifier.densities, classifier.densities.mixture
            terms = np.empty((len(anchors), len(mixture.owners), size), np.float32)
            for pixels, own in zip(anchors, terms, strict=True):
                mixture.distances(densities.projected(densities.bent(pixels)), own)
            rule = mixture.owners, mixture.odds_constants(classifier.priors, classifier.temperature)
        else:
            terms = classifier.opinion(*anchors).probabilities
            rule = np.arange(len(terms)), np.empty((0, 3), np.float32)
        state = blend, self._steps[len(self.areas) :], self._sizes, self._moments
        self.areas = np.concatenate([self.areas, _add(*rule, terms.reshape(-1, size), *state)])

    def spread(self) -> Array:
        """(class, pixel) standard deviations, as the whole numbers that a file stores."""
        variances = self._moments[len(self._moments) // 2 :]
        steps = np.empty(variances.shape, np.uint16)
        _deviations(variances, steps)
        return steps


@helper
def _claim(odds: Floats, classes: int, size: Lanes, areas: Floats, first: int) -> None:
    """Add the size to the likeliest class's area. The first of equals takes it, as in the map."""
    most = repeat(0)
    for k in range(classes):
        most = maximum(most, get(odds, k))
    for k in range(classes):
        claimed = if_greater(most, get(odds, k), 0, size)
        put(areas, first + k, get(areas, first + k) + claimed)
        size -= claimed


@helper
def _update(
    odds: Floats, classes: int, share: Lanes, rate: float, gain: float, running: Floats
) -> None:
    """A step of Welford's method, with weights."""
    for k in range(classes):
        gap = get(odds, k) * share - get(running, k)
        put(running, k, get(running, k) + gap * rate)
        put(running, classes + k, get(running, classes + k) + gap * (gap * gain))


@kernel
def _add(
    owners: Ints,
    constants: Floats,
    distances: Floats,
    blend: Floats,
    steps: Floats,
    sizes: Floats,
    moments: Floats,
) -> Floats:
    """Without `constants`, the `distances` are already probabilities."""
    components, classes, (versions, anchors) = len(owners), len(moments) // 2, blend.shape
    near, terms, odds = scratch(len(distances)), scratch(components), scratch(classes)
    odds = odds if len(constants) else terms
    running, areas = scratch(len(moments)), scratch(versions * classes)
    for start in range(0, distances.shape[1], WIDTH):
        for row in range(len(distances)):
            put(near, row, load(distances, row, start))
        for row in range(len(moments)):
            put(running, row, load(moments, row, start))
        size = if_greater(get(near, 0), -1, load(sizes, 0, start), 0)
        for version in range(versions):
            for c in range(components):
                distance = repeat(0)
                for anchor in range(anchors):
                    distance += get(near, anchor * components + c) * blend[version, anchor]
                put(terms, c, maximum(repeat(0), distance))
            share = 1 / class_odds(terms, owners, constants, odds) if len(constants) else repeat(1)
            _claim(odds, classes, size, areas, version * classes)
            _update(odds, classes, share, steps[version, 0], steps[version, 1], running)
        for row in range(len(moments)):
            store(moments, row, start, get(running, row))
    totals = np.zeros(versions * classes)
    for lane in range(len(totals) * WIDTH):
        totals[lane // WIDTH] += areas[lane]
    return totals.reshape(versions, classes)


@kernel
def _deviations(variances: Floats, steps: Array) -> None:
    for k in range(len(variances)):
        for start in range(0, variances.shape[1], WIDTH):
            deviation = sqrt(load(variances, k, start))
            rounded = deviation * PROBABILITY_STEPS + 0.5
            store(steps, k, start, if_greater(deviation, -1, rounded, PROBABILITY_NODATA))
