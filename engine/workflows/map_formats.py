"""How each map is stored."""

from __future__ import annotations

import json
from collections.abc import Sequence
from dataclasses import asdict

import numpy as np

from ..models.legend import LandClass
from ..models.model import Model
from ..models.opinion import MEASURE_NODATA, MEASURE_STEPS, PROBABILITY_NODATA, PROBABILITY_STEPS
from ..raster.writer import OutputBand, RasterFormat


def map_format(name: str, model: Model) -> RasterFormat:
    if name == "classes":
        return class_format(model.classes)
    if name in ("probabilities", "spread"):
        bands = [
            OutputBand(c.name, {"CLASS_ID": str(c.id), "COLOUR": c.colour, "PRIOR": str(prior)})
            for c, prior in zip(model.classes, model.classifier.priors.tolist(), strict=True)
        ]
        return RasterFormat(np.uint16, PROBABILITY_NODATA, bands, 1 / PROBABILITY_STEPS)
    return RasterFormat(np.uint8, MEASURE_NODATA, [OutputBand(name)], 1 / MEASURE_STEPS)


def class_format(classes: Sequence[LandClass]) -> RasterFormat:
    """The narrowest type that holds the ids and a nodata value, which is 0 unless a class is."""
    ids = [land_class.id for land_class in classes]
    legend = json.dumps([asdict(land_class) for land_class in classes], ensure_ascii=False)
    colours = {land_class.id: land_class.colour for land_class in classes}
    for dtype in (np.uint8, np.uint16, np.int16, np.int32):
        limits = np.iinfo(dtype)
        free = [value for value in (0, limits.max) if value not in ids]
        if free and limits.min <= min(ids) and max(ids) <= limits.max:
            break
    return RasterFormat(dtype, free[0], [OutputBand("class", {"CLASSES": legend})], colours=colours)
