"""The choices that say how a model is trained. The first of each list is the default."""

from __future__ import annotations

from dataclasses import dataclass

from .graph.variants import DEFAULT_SAMPLE_SIZE, DEFAULT_VARIANT

PIXEL_METHODS = ("bqda", "ensemble", "rvm", "bqda-classic")  # they need only the labelled pixels
METHODS = (*PIXEL_METHODS, "graph")
MOST_NODES = 10_000_000
BASES = ("gaussian", "polynomial", "linear")


@dataclass(frozen=True)
class Recipe:
    method: str = METHODS[0]
    seed: int = 0
    basis: str = BASES[0]
    variant: str = DEFAULT_VARIANT
    nodes: int = DEFAULT_SAMPLE_SIZE

    @property
    def has_machine(self) -> bool:
        return self.method in ("rvm", "ensemble")

    @property
    def has_graph(self) -> bool:
        return self.method == "graph"

    @property
    def has_vectors(self) -> bool:
        return self.has_machine and self.basis != "linear"
