"""The files that speak for all of a batch's scenes."""

from __future__ import annotations

from collections.abc import Container
from pathlib import Path

from ...raster.provenance import is_map
from ...staging import remove_output
from ..output_names import MODEL_MAPS

AREAS, SCENES = "areas.csv", "scenes.csv"


def mosaic_path(output: Path, name: str) -> Path:
    return output / f"{name}.vrt"


def remove_mosaics(output: Path, kept: Container[str] = ()) -> None:
    for path in (mosaic_path(output, name) for name in MODEL_MAPS if name not in kept):
        if path.exists() and is_map(str(path)):
            remove_output(path)


def remove_tables(output: Path) -> None:
    for name in AREAS, SCENES:
        remove_output(output / name)
