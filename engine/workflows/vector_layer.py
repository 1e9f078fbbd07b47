"""The relevance vectors as a GeoPackage of points."""

from __future__ import annotations

from pathlib import Path

import numpy as np

from ..raster.grid import Grid
from ..raster.vectors import write_features
from .labels import IDENTITY_FIELDS
from .points import point_shapes
from .train import Trained

CLASS_FIELD = "class"


def write_vectors(trained: Trained, grid: Grid, path: Path) -> None:
    crop, pixels = trained.harvest, np.unique(trained.learnt.vectors)
    data = crop.training_set
    shapes = point_shapes(grid, *(data.positions[:, pixels] + 0.5))
    values = [
        (crop.kinds[data.classes[p]].name, *crop.labels[data.labels[p]].identity) for p in pixels
    ]
    fields = {CLASS_FIELD: str, **IDENTITY_FIELDS}
    write_features(path, grid.crs, fields, list(zip(shapes, values, strict=True)))
