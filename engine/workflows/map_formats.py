"""How each map is stored and styled."""

from __future__ import annotations

import json
from collections.abc import Iterable, Sequence
from dataclasses import asdict
from pathlib import Path

import numpy as np

from ..arrays import Array
from ..errors import InputError
from ..models.family import Family
from ..models.legend import MOST_CLASSES, LandClass
from ..models.level_maps import Nodes
from ..models.lineage import MOST_PARENTS
from ..models.opinion import MEASURE_NODATA, MEASURE_STEPS, PROBABILITY_NODATA, PROBABILITY_STEPS
from ..models.scheme import Scheme
from ..raster.styles import map_style, save_raster_style
from ..raster.writer import OutputBand, RasterFormat
from ..text import tr
from .output_names import CLASS_MAPS, HIERARCHY_MAPS, LEVEL_MAPS, LEVEL_PROBABILITIES


def level_of(name: str) -> int:
    """-1 for the maps of the finest classes, and for the fallback."""
    return next((level for level, own in enumerate(LEVEL_MAPS) if name.startswith(own)), -1)


def require_levels(names: Iterable[str], depth: int) -> None:
    for name in names:
        if name in HIERARCHY_MAPS and depth - 1 < (needed := max(level_of(name) + 1, 1)):
            message = tr(
                "{output} needs a model with {needed} or more parent fields, and this one has "
                "{count}. Give PARENTS when you train it, or unset {output}."
            )
            raise InputError(message.format(output=name.upper(), needed=needed, count=depth - 1))


def map_classes(name: str, scheme: Scheme) -> dict[int, LandClass]:
    """The classes that a map shows or has bands for, by the codes in which they are computed."""
    if name not in HIERARCHY_MAPS:
        return dict(enumerate(scheme.classes))
    nodes, level = Nodes(scheme), level_of(name)
    if name == "fallback":
        return nodes.fallback_classes()
    return dict(enumerate(scheme.levels[level], nodes.starts[level]))


def map_format(name: str, scheme: Scheme, steps: Sequence[str] = ()) -> RasterFormat:
    classes = list(map_classes(name, scheme).values())
    if name in CLASS_MAPS:
        return class_format(classes, _family(name, scheme) if scheme.lineages.parents else None)
    if name in ("probabilities", "spread", *LEVEL_PROBABILITIES):
        priors = scheme.lineages.summed(scheme.priors, level_of(name))
        bands = [
            OutputBand(c.name, {"CLASS_ID": str(c.id), "COLOUR": c.colour, "PRIOR": str(prior)})
            for c, prior in zip(classes, priors.tolist(), strict=True)
        ]
        return RasterFormat(np.uint16, PROBABILITY_NODATA, bands, 1 / PROBABILITY_STEPS)
    bands = [OutputBand(title) for title in (steps if name == "steps" else [name])]
    return RasterFormat(np.uint8, MEASURE_NODATA, bands, 1 / MEASURE_STEPS)


def save_map_style(name: str, scheme: Scheme, path: Path) -> None:
    look = "classes" if name in CLASS_MAPS else name.rpartition("_")[2]
    classes = list(map_classes(name, scheme).values())
    save_raster_style(map_style("confidence" if name == "steps" else look, classes), path)


def _family(name: str, scheme: Scheme) -> Family:
    lineages = scheme.lineages.indices[: len(scheme.classes)]
    names = [[own[k].name for own, k in zip(scheme.levels, row, strict=True)] for row in lineages]
    return Family(names, None if name == "fallback" else level_of(name) % scheme.lineages.depth)


def class_ids(name: str, scheme: Scheme) -> Array:
    """What a map of classes stores for each code."""
    stored = map_format(name, scheme)
    ids = np.full((MOST_PARENTS + 1) * MOST_CLASSES + 1, stored.nodata, stored.dtype)
    for code, land_class in map_classes(name, scheme).items():
        ids[code] = land_class.id
    return ids


def class_format(classes: Sequence[LandClass], family: Family | None = None) -> RasterFormat:
    """The narrowest type that holds the ids and a nodata value, which is 0 unless a class is."""
    ids = [land_class.id for land_class in classes]
    legend = json.dumps([asdict(land_class) for land_class in classes], ensure_ascii=False)
    colours = {land_class.id: land_class.colour for land_class in classes}
    for dtype in (np.uint8, np.uint16, np.int16, np.int32):
        limits = np.iinfo(dtype)
        free = [value for value in (0, limits.max) if value not in ids]
        if free and limits.min <= min(ids) and max(ids) <= limits.max:
            break
    items = {"CLASSES": legend} | ({"FAMILY": json.dumps(asdict(family))} if family else {})
    return RasterFormat(dtype, free[0], [OutputBand("class", items)], colours=colours)
