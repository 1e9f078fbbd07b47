"""The paper's six networks. The provider lists them, so this imports neither numba nor scipy."""

from __future__ import annotations

from dataclasses import dataclass


@dataclass(frozen=True)
class Variant:
    uses_edges: bool = True  # G
    is_subjective: bool = True  # S: its outputs are evidence, and not a softmax
    samples_dropout: bool = False  # B
    has_teacher: bool = False  # T
    has_prior: bool = False  # K


VARIANTS = {
    "GCN": Variant(is_subjective=False),
    "S-MLP": Variant(uses_edges=False),
    "S-GCN": Variant(),
    "S-BGCN": Variant(samples_dropout=True),
    "S-BGCN-T": Variant(samples_dropout=True, has_teacher=True),
    "S-BGCN-T-K": Variant(samples_dropout=True, has_teacher=True, has_prior=True),
}
DEFAULT_VARIANT = "S-BGCN-T-K"
DEFAULT_SAMPLE_SIZE = 10_000  # unlabelled pixels that join the labelled ones in the graph
