"""Several rasters as one stack of bands on the finest of their grids."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from ..errors import InputError
from ..job import Job
from ..models.bands import MOST_BANDS, Band, spectral
from ..text import tr
from .grid import Grid, GridMapping
from .shapes import Shapes
from .source import Raster, Source, StoredBand, describe

_FINER = 1.02  # by area; below this, grids count as equally fine and the first one wins


@dataclass(frozen=True)
class Mask:
    """Limits work to polygons (WKB in the stack's CRS), or to a raster's non-zero pixels."""

    cover: Raster | Sequence[bytes]
    inverted: bool = False


@dataclass(frozen=True)
class Stack:
    grid: Grid
    sources: tuple[Source, ...]
    layers: tuple[tuple[Source, StoredBand], ...]  # the bands to read, in order
    mask: Source | Shapes | None = None
    mask_inverted: bool = False

    @property
    def name(self) -> str:
        return self.sources[0].name + (", …" if len(self.sources) > 1 else "")

    @property
    def bands(self) -> tuple[Band, ...]:
        return tuple(stored.band for _, stored in self.layers)

    @property
    def rasters(self) -> list[Source]:
        """Every raster that reading a window touches."""
        read = [s for s in self.sources if any(s is source for source, _ in self.layers)]
        return [*read, self.mask] if isinstance(self.mask, Source) else read

    @property
    def files(self) -> list[str]:
        return [file for source in (*self.sources, *self.rasters) for file in source.files]

    def select(self, indices: Sequence[int]) -> Stack:
        return replace(self, layers=tuple(self.layers[i] for i in indices))

    def rescaled(self, scale: float | None, offset: float | None) -> Stack:
        """With the spectral bands' own scale, offset or both replaced."""
        if scale == 0:
            raise InputError(tr("A scale of 0 would erase the imagery. Leave it unset instead."))

        def restate(stored: StoredBand) -> StoredBand:
            shift = stored.band.offset if offset is None else offset
            band = replace(stored.band, scale=scale or stored.band.scale, offset=shift)
            return replace(stored, band=band)

        marked = zip(self.layers, spectral(self.bands), strict=True)
        layers = tuple((s, restate(band) if chosen else band) for (s, band), chosen in marked)
        return replace(self, layers=layers)

    def masked(self, mask: Mask) -> Stack:
        if not isinstance(mask.cover, Raster):
            return replace(self, mask=Shapes(mask.cover, self.grid), mask_inverted=mask.inverted)
        source = describe(mask.cover)
        _require_overlap(source, self.grid, self.name)
        return replace(self, mask=source, mask_inverted=mask.inverted)


def open_stack(rasters: Sequence[Raster], job: Job) -> Stack:
    if not rasters:
        raise InputError(tr("No imagery was given. Choose at least one raster."))
    sources = tuple(describe(raster) for raster in rasters)
    layers = tuple((source, band) for source in sources for band in source.bands)
    if len(layers) > MOST_BANDS:
        message = tr("The imagery has {count} bands, and the limit is {most}. Choose fewer.")
        raise InputError(message.format(count=len(layers), most=MOST_BANDS))

    finest = sources[0]
    for source in sources[1:]:
        if GridMapping(finest.grid, source.grid).magnification() > _FINER:
            finest = source
    crs = finest.grid.crs or next((s.grid.crs for s in sources if s.grid.crs), "")
    grid = replace(finest.grid, crs=crs)
    for source in sources:
        _require_overlap(source, grid, finest.name)
        if not source.grid.crs:
            message = tr(
                "'{name}' has no CRS. Its coordinates are taken to match the other layers'."
            )
            job.warn(message.format(name=source.name))
        for number in source.alpha_bands:
            message = tr("Band {number} of '{name}' is an alpha band. It serves as a mask.")
            job.note(message.format(number=number, name=source.name))
    return Stack(grid, sources, layers)


def _require_overlap(source: Source, grid: Grid, grid_name: str) -> None:
    if not (_reaches(source.grid, grid) or _reaches(grid, source.grid)):
        message = tr(
            "'{name}' does not overlap '{other}'. Rasters are stacked as bands of one place: "
            "check their CRS, and merge neighbouring tiles first."
        )
        raise InputError(message.format(name=source.name, other=grid_name))


def _reaches(grid: Grid, other: Grid) -> bool:
    """Whether any of a lattice of the grid's pixel centres lies on the other grid."""
    lattice = (np.linspace(0.5, side - 0.5, 33) for side in (grid.width, grid.height))
    columns, rows = GridMapping(grid, other)(*np.meshgrid(*lattice))
    return bool(
        ((columns >= 0) & (columns < other.width) & (rows >= 0) & (rows < other.height)).any()
    )
