"""The candidate functions of each kind of basis, at settings from smooth to supple."""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np

from ...arrays import Floats, Ints
from ..variation import Variation
from .machine import Basis

_WIDTH_STEPS = np.array([1 / 1.6, 1, 1.6])  # the marginal likelihood chooses among these


@dataclass(frozen=True)
class Setting:
    degree: int  # 0 for Gaussians, and 1 for the bands themselves
    width: float  # of a Gaussian, in units of the labelled pixels' whole spread
    ridge: float  # of a band's variance, at ten bands
    cost: float  # minus its log prior: few labels cannot tell settings apart


# Whitening magnifies noise, which supple functions would fit. So they get a greater ridge.
SETTINGS = {
    "gaussian": (Setting(0, 1.3, 0.04, 0), Setting(0, 0.56, 0.3, 5)),
    "polynomial": (Setting(2, 1, 0.04, 0), Setting(4, 1, 0.3, 5)),
    "linear": (Setting(1, 1, 0, 0),),
}


class Candidates:
    """Functions, numbered from 0: a few at every example, or one for every band."""

    def __init__(self, values: Floats, variation: Variation, setting: Setting) -> None:
        """`values` are the examples' bent (band, example) pixels."""
        is_linear, count = setting.degree == 1, values.shape[1]
        axes = np.diag(variation.variances**-0.5) if is_linear else _whitening(variation, setting)
        middle, nothing = variation.moments.means.mean(axis=0), np.empty(0)
        self._basis = Basis(middle, axes, setting.degree, 1.0 - is_linear, nothing, nothing)
        self.points = self._basis.points(values)
        self._centres = np.eye(len(axes)) if is_linear else self.points.T.astype(float)
        if setting.degree:
            self._widths = np.sqrt(self._basis.offset + (self._centres**2).sum(axis=1))
        else:
            self._widths = np.repeat(setting.width * _WIDTH_STEPS, count)
        self.count = len(self._widths)
        self.examples = None if is_linear else np.arange(self.count) % count

    def basis(self, chosen: Ints) -> Basis:
        centres = self._centres[chosen % len(self._centres)]
        return replace(self._basis, centres=centres, widths=self._widths[chosen])

    def final_basis(self, chosen: Ints) -> Basis:
        """Without the axes that no function looks along. One stays, to show a missing pixel."""
        basis = self.basis(chosen)
        if self.examples is not None:
            return basis
        kept = chosen if len(chosen) else np.arange(1)
        return replace(basis, axes=basis.axes[kept], centres=basis.centres[:, kept])


def _whitening(variation: Variation, setting: Setting) -> Floats:
    """Axes on which a class varies alike in all directions, and all pixels by 1 in total."""
    variances = variation.variances
    ridge = setting.ridge * np.sqrt(len(variances) / 10) * np.diag(variances)
    axes = variation.whitening(variation.pooled + ridge)
    return axes / (np.sqrt(np.trace(axes @ (variation.pooled + variation.between) @ axes.T)) or 1)
