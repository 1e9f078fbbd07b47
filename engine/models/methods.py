"""The choices that say how a model is trained. The first of each list is the default."""

from __future__ import annotations

from dataclasses import dataclass

METHODS = ("bqda", "ensemble", "rvm", "bqda-classic")
BASES = ("gaussian", "polynomial", "linear")


@dataclass(frozen=True)
class Recipe:
    method: str = METHODS[0]
    seed: int = 0
    basis: str = BASES[0]

    @property
    def has_machine(self) -> bool:
        return self.method in ("rvm", "ensemble")

    @property
    def has_vectors(self) -> bool:
        return self.has_machine and self.basis != "linear"
