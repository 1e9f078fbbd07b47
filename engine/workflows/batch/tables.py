"""A batch's two tables: its classes' areas, and what became of each scene."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from ...arrays import Floats
from ...models.legend import LandClass
from ...raster.gdal_calls import file_name
from ...raster.scenes import Scene
from ...raster.vectors import write_table
from ...text import tr
from ..areas import Areas, write_areas
from .receipts import Receipt

_FIELDS = {"scene": str, "status": str, "mapped_ha": float, "counted_ha": float, "message": str}
_FIELDS |= {"source": str}


@dataclass
class Outcome:
    scene: Scene
    status: str = "failed"  # or "mapped", or "skipped"
    failure: str = ""
    receipt: Receipt | None = None
    hidden: Floats | float = 0.0  # (class,) hectares that earlier scenes cover

    @property
    def mapped(self) -> Floats:
        return np.array(self.receipt.hectares if self.receipt else 0.0)

    @property
    def counted(self) -> Floats:
        return (self.mapped - self.hidden).clip(0)


def write_total_areas(
    path: Path, classes: Sequence[LandClass], outcomes: Sequence[Outcome]
) -> None:
    done = [outcome for outcome in outcomes if outcome.receipt]
    total = np.sum([outcome.counted for outcome in done], axis=0)
    reaches = [reach for outcome in done if (reach := _reach(outcome)) is not None]
    # Neighbours share their weather and their aerosol model, so take them all to err together.
    intervals = (total + np.sum(reaches, axis=0)).clip(0) if len(reaches) == len(done) else None
    caveat = tr("Scenes that failed, and are not counted: {count}.")
    failed = len(outcomes) - len(done)
    write_areas(
        path, classes, Areas(total, intervals), caveat.format(count=failed) if failed else ""
    )


def _reach(outcome: Outcome) -> Floats | None:
    """(2, class) how far aerosol error could move the part of the scene that is counted."""
    if not outcome.receipt or outcome.receipt.intervals is None:
        return None
    share = outcome.counted.sum() / (outcome.mapped.sum() or 1)
    return (outcome.receipt.intervals - outcome.mapped) * share


def write_scenes(path: Path, outcomes: Sequence[Outcome]) -> None:
    rows = []
    for own in outcomes:
        areas = [round(a.sum(), 4) if own.receipt else None for a in (own.mapped, own.counted)]
        message = " ".join(own.receipt.warnings) if own.receipt else own.failure
        source = "; ".join(map(file_name, own.scene.paths))
        rows.append((own.scene.name, own.status, *areas, message, source))
    write_table(path, _FIELDS, rows)
