"""A classifier's part of the model file. Each branching is stored as a flat model is."""

from __future__ import annotations

from dataclasses import asdict
from typing import Any

import numpy as np

from ..arrays import Floats
from ..json_files import indices, lower_triangle, numbers, positive, require, symmetric
from .band_space import Bend
from .discriminant import Densities, Discriminant
from .graph.entry import graph_entry, parse_graph
from .graph.method import Networked
from .hierarchy import Branching, Tree, branching_routes
from .lineage import Lineages
from .mixture import Mixture
from .problem import Classifier
from .rvm.machine import Basis, Machine, Score
from .rvm.pooled import Blend, Pooled
from .vacuity import Familiarity, VacuityScale

_MOST_DEGREE = 8


def classifier_entry(classifier: Classifier, class_count: int) -> dict[str, Any]:
    discriminant = classifier.discriminant
    densities = discriminant.densities
    kinds = [_class_entry(discriminant, k) for k in range(len(discriminant.priors))]
    entry = {
        "bend": densities.bend and asdict(densities.bend),
        "projection": densities.projection,
        "band_weights": densities.familiarity.band_weights,
        "temperature": discriminant.temperature,
        "vacuity": asdict(discriminant.vacuity_scale),
        "classes": kinds[:class_count],
    }
    if isinstance(classifier, Pooled):
        machine = classifier.machine
        entry["blend"], entry["basis"] = asdict(classifier.blend), asdict(machine.basis)
        entry["scores"] = [
            asdict(score) | {"covariance": lower_triangle(score.covariance)}
            for score in machine.scores
        ]
    if isinstance(classifier, Networked):
        entry["graph"] = graph_entry(classifier.network)
    if isinstance(classifier, Tree):
        entry["parent_labels"] = kinds[class_count:]
        entry["branchings"] = [
            classifier_entry(branching.classifier, len(branching.classifier.priors))
            for branching in classifier.branchings
        ]
    return entry


def _class_entry(discriminant: Discriminant, k: int) -> dict[str, object]:
    mixture, familiarity = discriminant.densities.mixture, discriminant.densities.familiarity
    components = [
        {
            "weight": mixture.weights[c],
            "dof": mixture.dofs[c],
            "mean": mixture.means[c],
            "scale": lower_triangle(mixture.scales[c]),
            "lift": mixture.lifts[c],
            "share": familiarity.shares[c],
            "centre": familiarity.centres[c],
        }
        for c in np.flatnonzero(mixture.owners == k)
    ]
    return {"prior": discriminant.priors[k], "components": components}


def parse_classifier(entry: dict[str, Any], bands: int, lineages: Lineages) -> Classifier:
    require(len(entry["classes"]) == lineages.class_count, "classes")
    require(("branchings" in entry) == (lineages.depth > 1), "levels")
    if lineages.depth > 1:
        every_route = branching_routes(lineages.indices)
        branchings = (
            Branching(routes, parse_classifier(own, bands, Lineages.flat(routes.max() + 1)))
            for routes, own in zip(every_route, entry["branchings"], strict=True)
        )
        kinds = entry["classes"] + entry["parent_labels"]
        return Tree(_discriminant(entry, kinds, bands), tuple(branchings))
    discriminant = _discriminant(entry, entry["classes"], bands)
    if "graph" in entry:
        return Networked(discriminant, parse_graph(entry["graph"], bands, lineages.class_count))
    if not entry.keys() & {"blend", "basis", "scores"}:
        return discriminant
    basis = _basis(entry["basis"], bands)
    scores = tuple(_score(own, 1 + len(basis.widths)) for own in entry["scores"])
    require(len(scores) == lineages.class_count, "scores")
    return Pooled(discriminant, Machine(basis, scores), _blend(entry["blend"], len(scores)))


def _discriminant(entry: dict[str, Any], kinds: list[Any], bands: int) -> Discriminant:
    return Discriminant(
        _densities(entry, kinds, bands),
        positive(kinds, "prior"),
        positive([entry], "temperature").item(),
        VacuityScale(
            numbers([entry["vacuity"]], "centre").item(),
            positive([entry["vacuity"]], "width").item(),
        ),
    )


def _densities(entry: dict[str, Any], kinds: list[Any], bands: int) -> Densities:
    bend, projection, axes = None, None, bands
    if own := entry["bend"]:
        bend = Bend(numbers([own], "origins", bands)[0], positive([own], "units", bands)[0])
    if entry["projection"]:
        projection = _rows(entry, "projection", bands)
        axes = len(projection)
    sizes = [len(kind["components"]) for kind in kinds]
    require(all(sizes), "components")
    components = [component for kind in kinds for component in kind["components"]]
    mixture = Mixture(
        owners=np.repeat(np.arange(len(sizes)), sizes),
        weights=positive(components, "weight"),
        dofs=positive(components, "dof"),
        means=numbers(components, "mean", axes),
        scales=symmetric(components, "scale", axes),
        lifts=numbers([{"lift": 0} | component for component in components], "lift"),
    )
    np.linalg.cholesky(mixture.scales)  # raises unless they are positive definite
    familiarity = Familiarity(
        positive(components, "share"),
        numbers(components, "centre", bands),
        positive([entry], "band_weights", bands)[0],
    )
    return Densities(bend, projection, mixture, familiarity)


def _basis(entry: dict[str, Any], bands: int) -> Basis:
    axes = _rows(entry, "axes", bands)
    centres = _rows(entry, "centres", len(axes))
    require(len(axes), "axes")
    return Basis(
        numbers([entry], "middle", bands)[0],
        axes,
        int(indices([entry], "degree", _MOST_DEGREE + 1).item()),
        numbers([entry], "offset").item(),
        centres,
        positive([entry], "widths", len(centres))[0],
    )


def _score(entry: dict[str, Any], functions: int) -> Score:
    size = len(entry["used"])
    require(size <= functions, "used")
    covariance = symmetric([entry], "covariance", size)[0]
    np.linalg.cholesky(covariance)
    used = indices([entry], "used", functions, size)[0]
    return Score(used, numbers([entry], "weights", size)[0], covariance)


def _blend(entry: dict[str, Any], class_count: int) -> Blend:
    temperature, share = (positive([entry], key).item() for key in ("temperature", "share"))
    require(share <= 1, "share")
    return Blend(temperature, share, positive([entry], "label_shares", class_count)[0])


def _rows(entry: dict[str, Any], key: str, length: int) -> Floats:
    count = len(entry[key])
    return numbers([entry], key, count, length)[0] if count else np.empty((0, length))
