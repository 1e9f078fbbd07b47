"""A graph classifier as an entry of the model file: plain data, checked as it is read."""

from __future__ import annotations

from dataclasses import asdict
from typing import Any

import numpy as np

from ...arrays import Floats
from ...json_files import numbers, positive, require
from ..band_space import Bend
from ..vacuity import VacuityScale
from .classifier import GraphClassifier
from .features import MOST_AXES, FeatureSpace
from .stored_graph import DECIMALS, MOST_NODES, StoredGraph
from .variants import VARIANTS

# Far beyond anything that training gives, yet squares and sums stay finite in float32.
_LARGEST = 1e12


def graph_entry(classifier: GraphClassifier) -> dict[str, Any]:
    """Dictionaries, lists, text and numbers only."""
    graph, space = classifier.graph, classifier.graph.space
    return {
        "variant": classifier.variant,
        "priors": classifier.priors.tolist(),
        "temperature": classifier.temperature,
        "vacuity": asdict(classifier.vacuity_scale),
        "bend": {name: values.tolist() for name, values in asdict(space.bend).items()},
        "centre": space.centre.tolist(),
        "projection": space.projection.tolist(),
        "reach": graph.reach,
        "nodes": graph.points.astype(float).round(DECIMALS).tolist(),
        "log_evidence": graph.log_evidence.astype(float).round(DECIMALS).tolist(),
    }


def parse_graph(entry: dict[str, Any], band_count: int, class_count: int) -> GraphClassifier:
    """A damaged entry raises one of the errors that `FileKind.load` reports as damage."""
    bend, scale = entry["bend"], entry["vacuity"]
    axes, size = len(entry["projection"]), len(entry["nodes"])
    require(entry["variant"] in VARIANTS, "variant")
    require(0 < axes <= MOST_AXES, "projection")
    require(0 < size <= MOST_NODES, "nodes")
    space = FeatureSpace(
        Bend(numbers([bend], "origins", band_count)[0], positive([bend], "units", band_count)[0]),
        _bounded(entry, "centre", band_count),
        _bounded(entry, "projection", axes, band_count),
    )
    graph = StoredGraph(
        space,
        _bounded(entry, "nodes", size, axes).astype(np.float32),
        _bounded(entry, "log_evidence", size, class_count).astype(np.float32),
        _divisor(entry, "reach"),
    )
    return GraphClassifier(
        entry["variant"],
        graph,
        positive([entry], "priors", class_count)[0],
        _divisor(entry, "temperature"),
        VacuityScale(_bounded(scale, "centre").item(), _divisor(scale, "width")),
    )


def _bounded(entry: dict[str, Any], key: str, *shape: int) -> Floats:
    values = numbers([entry], key, *shape)[0]
    require((np.abs(values) < _LARGEST).all(), key)
    return values


def _divisor(entry: dict[str, Any], key: str) -> float:
    value = float(_bounded(entry, key))
    require(value > 1 / _LARGEST, key)
    return value
