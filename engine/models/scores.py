"""How good held-out probabilities are."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ..arrays import Floats, Ints
from .mixture import Mixture
from .opinion import PROBABILITY_STEPS
from .weighting import totals

_BINS = 10


@dataclass(frozen=True)
class Scores:
    """A figure that cannot be had, such as the recall of an untested class, is NaN."""

    confusion: Floats  # (labelled class, mapped class) in pixels
    log_loss: float
    brier: float
    bin_pixels: Floats  # (bin,) by tenths of the top probability
    bin_confidence: Floats  # (bin,) mean top probability
    bin_accuracy: Floats  # (bin,)

    @classmethod
    def of(cls, probabilities: Floats, truth: Ints, weights: Floats) -> Scores:
        """From (class, pixel) probabilities of at least one pixel."""
        count = len(probabilities)
        mapped, confidence = probabilities.argmax(axis=0), probabilities.max(axis=0)
        own = probabilities[truth, np.arange(len(truth))].astype(float)
        squared_errors = (probabilities**2).sum(axis=0) - 2 * own + 1
        bins = np.minimum((confidence * _BINS).astype(int), _BINS - 1)
        pixels = totals(bins, weights, _BINS)
        return cls(
            totals(truth * count + mapped, weights, count**2).reshape(count, count),
            float(np.average(-np.log(np.maximum(own, 1 / PROBABILITY_STEPS)), weights=weights)),
            max(0.0, float(np.average(squared_errors, weights=weights))),
            pixels,
            _ratio(totals(bins, weights * confidence, _BINS), pixels),
            _ratio(totals(bins, weights * (mapped == truth), _BINS), pixels),
        )

    @property
    def accuracy(self) -> float:
        return float(np.trace(self.confusion) / self.confusion.sum())

    @property
    def confidence(self) -> float:
        return float(np.nansum(self.bin_confidence * self.bin_pixels) / self.bin_pixels.sum())

    @property
    def calibration_error(self) -> float:
        gaps = np.abs(self.bin_confidence - self.bin_accuracy)
        return float(np.nansum(gaps * self.bin_pixels) / self.bin_pixels.sum())

    @property
    def reliability(self) -> Floats:
        """(bin, 3) the probability stated, the share that was right, and the share of pixels."""
        bins = self.bin_confidence, self.bin_accuracy, self.bin_pixels / self.bin_pixels.sum()
        return np.column_stack(bins)[self.bin_pixels > 0]

    @property
    def recall(self) -> Floats:
        return _ratio(np.diag(self.confusion), self.confusion.sum(axis=1))

    @property
    def precision(self) -> Floats:
        precision = _ratio(np.diag(self.confusion), self.confusion.sum(axis=0))
        return np.where(np.isnan(self.recall), np.nan, precision)

    def f_scores(self, beta: float) -> Floats:
        labelled, mapped = self.confusion.sum(axis=1), self.confusion.sum(axis=0)
        scores = _ratio((1 + beta**2) * np.diag(self.confusion), beta**2 * labelled + mapped)
        return np.where(labelled > 0, scores, np.nan)

    def macro_f(self, beta: float) -> float:
        return float(np.nanmean(self.f_scores(beta)))


def surprises(probabilities: Floats) -> Floats:
    """Log-losses of true classes' probabilities. They are bounded, so that no outlier rules."""
    return -np.log(probabilities + 1 / PROBABILITY_STEPS)


def separability(mixture: Mixture) -> Floats:
    """(class, class) Jeffries–Matusita distances, from 0 to 2, with a Gaussian for each class."""
    membership = (mixture.owners == np.unique(mixture.owners)[:, None]) * mixture.weights
    means = membership @ mixture.means
    gaps = mixture.means - means[mixture.owners]
    covariances = np.tensordot(membership, mixture.scales + gaps[:, :, None] * gaps[:, None], 1)
    volumes = np.linalg.slogdet(covariances)[1]
    distances = np.zeros((len(means), len(means)))
    for k in range(1, len(means)):
        blends, apart = (covariances[k] + covariances[:k]) / 2, (means[k] - means[:k])[:, :, None]
        by_mean = (apart * np.linalg.solve(blends, apart)).sum(axis=(1, 2)) / 8
        by_shape = np.linalg.slogdet(blends)[1] / 2 - (volumes[k] + volumes[:k]) / 4
        distances[k, :k] = distances[:k, k] = -2 * np.expm1(-by_mean - by_shape)
    return distances


def _ratio(parts: Floats, wholes: Floats) -> Floats:
    return parts / np.where(wholes > 0, wholes, np.nan)
