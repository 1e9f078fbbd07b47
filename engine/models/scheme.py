"""What maps need to know of their classes, whether a model or another map supplies them."""

from __future__ import annotations

from dataclasses import dataclass

from ..arrays import Floats
from .legend import LandClass
from .lineage import Lineages


@dataclass(frozen=True)
class Scheme:
    classes: tuple[LandClass, ...]
    priors: Floats  # (class,) those that the probabilities were made with
    lineages: Lineages

    @property
    def levels(self) -> list[tuple[LandClass, ...]]:
        """The classes of each level, coarsest first."""
        return [*self.lineages.parents, self.classes]
