"""Choosing where to go.

The most doubtful pixels are oddities and near-copies, and labelling them skews every class. So
sites are chosen to make the labels resemble the scene, with its doubtful parts weighted up (kernel
herding: Chen, Welling and Smola 2010). A cover that has no label is then the greatest lack.
"""

from __future__ import annotations

from dataclasses import dataclass
from itertools import product

import numpy as np

from ..arrays import Floats
from ..models.band_space import Bend
from ..models.training_set import Examples
from ..models.vacuity import STRANGE

# Steps in columns and rows to a candidate and its neighbours, itself first.
PATCH = sorted(product((-1, 0, 1), repeat=2), key=any)
_REACH = 0.3  # of the kernel, as a share of the median squared distance
_RIDGE = 0.02
_PROBABILITY_WEIGHT = 0.3  # of the classes' probabilities, beside 1 for the spectrum
_LEAST_DOUBT = 1e-3
_EDGE_LIKENESS, _EDGE_QUANTILE = 0.3, 0.9  # an edge's sides are this unlike, and among the steepest
_EDGE_PENALTY = 3  # in sites
_RARITY, _FEW_SITES = 0.25, 0.3  # a lack counts for more where hardly any label is alike
_MOST_LABEL_WEIGHT = 45  # in sites; beyond it, every site would go to the same lack


@dataclass(frozen=True)
class Pixels:
    """What the maps and the imagery hold. The last axes are (pixel,) or (neighbour, pixel)."""

    priority: Floats
    vacuity: Floats
    probabilities: Floats  # (class, ...)
    spectra: Floats  # (band, ...), which may be no band at all


def rank_sites(
    patches: Pixels, areas: Floats, labels: Pixels, positions: Floats, count: int, spacing: float
) -> list[int]:
    """The best candidates, in order and `spacing` apart.

    The first of each patch's pixels is the candidate, and has data. `areas` are what candidates
    stand for, and `positions` are (2, candidate) metres.
    """
    describe = _Describer(patches)
    described = describe(patches)
    own = described[:, 0]
    squares = _squared_distances(own, own)
    reach = _REACH * float(np.median(squares)) or 1.0

    def likeness(squares: Floats) -> Floats:
        return 1 / (1 + squares / reach) ** 2

    doubt = patches.priority + np.maximum(patches.vacuity - STRANGE, 0)
    # The patch's median, so that a line of mixed pixels has little weight.
    weights = areas * (np.nanmedian(doubt, axis=0) + _LEAST_DOUBT)
    alike = likeness(squares)
    wanted = alike @ (weights / weights.sum())
    known = describe(labels)
    known = known[:, np.isfinite(known).all(axis=0)]
    worth = min(known.shape[1], _MOST_LABEL_WEIGHT)
    held = likeness(_squared_distances(own, known)).sum(axis=1) * worth / max(known.shape[1], 1)
    steepness = _steepness(described)
    is_edge = (likeness(steepness) < _EDGE_LIKENESS) & (
        steepness > np.quantile(steepness, _EDGE_QUANTILE)
    )
    penalties = float(_EDGE_PENALTY) * is_edge

    chosen: list[int] = []
    while len(chosen) < count and np.isfinite(penalties).any():
        lack = ((worth + len(chosen) + 1) * wanted - held) / (held + _FEW_SITES) ** _RARITY
        chosen.append(best := int((lack - penalties).argmax()))
        held += alike[best]
        penalties[np.hypot(*(positions - positions[:, best, None])) <= spacing] = np.inf
    return chosen


def _steepness(described: Floats) -> Floats:
    """The squared difference between a patch's opposite sides. Texture mostly averages out."""
    filled = np.where(np.isnan(described), described[:, :1], described)
    differences = np.einsum("ns,anp->sap", np.divide(PATCH, 3), filled)
    return (differences**2).sum(axis=(0, 1))


class _Describer:
    """Coordinates in which distance means unlikeness, fitted to the candidates."""

    def __init__(self, patches: Pixels) -> None:
        spectra = patches.spectra[:, 0]
        ones = np.ones(spectra.shape[1])
        self._bend = Bend.fit(Examples(spectra, np.zeros(len(ones), int), ones, ones))
        bent = self._bend(spectra).astype(float)
        self._means, units = bent.mean(axis=1), np.maximum(bent.std(axis=1), 1e-9)
        standard = (bent - self._means[:, None]) / units[:, None]
        variances, axes = np.linalg.eigh(standard @ standard.T / len(ones))
        # Half whitened: slight differences between covers count, but noise does not take over.
        gains = (variances.clip(0) + _RIDGE) ** -0.25
        self._projection = (
            (axes * gains).T / units / max(np.sqrt(variances.clip(0) @ gains**2), 1e-9)
        )

    def __call__(self, pixels: Pixels) -> Floats:
        shape, size = pixels.priority.shape, pixels.priority.size
        bent = self._bend(pixels.spectra.reshape(len(self._means), size)) - self._means[:, None]
        spectra = (self._projection @ bent).reshape(len(self._means), *shape)
        chances = _PROBABILITY_WEIGHT * np.sqrt(pixels.probabilities.clip(0))
        return np.concatenate([spectra, chances]).astype(np.float32)


def _squared_distances(first: Floats, second: Floats) -> Floats:
    lengths = (first**2).sum(axis=0)[:, None] + (second**2).sum(axis=0)
    return np.maximum(lengths - 2 * first.T @ second, 0)
