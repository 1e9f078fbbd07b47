"""Several rasters as one stack of bands on the finest of their grids."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from ..arrays import Bools
from ..errors import InputError
from ..job import Job
from ..models.bands import MOST_BANDS, Band, spectral
from ..text import tr
from .grid import Grid, GridMapping
from .shapes import Shapes
from .source import Raster, Source, StoredBand, describe
from .vrt_layers import layers_behind

_FINER = 1.02  # by area; below this, grids count as equally fine and the first one wins


@dataclass(frozen=True)
class Mask:
    """Limits work to polygons (WKB in the stack's CRS), or to a raster's non-zero pixels."""

    cover: Raster | Sequence[bytes]
    inverted: bool = False


@dataclass(frozen=True)
class Stack:
    grid: Grid
    sources: tuple[Source, ...]  # as the user gave them
    layers: tuple[tuple[Source, StoredBand], ...]  # the bands to read, in order
    mask: Source | Shapes | None = None
    mask_inverted: bool = False
    stated_scaling: tuple[float | None, float | None] = (None, None)  # the user's scale and offset
    is_patchy: bool = False  # where a file has no pixels, only its own bands lack them

    @property
    def name(self) -> str:
        return self.sources[0].name + (", …" if len(self.sources) > 1 else "")

    @property
    def bands(self) -> tuple[Band, ...]:
        return tuple(stored.band for _, stored in self.layers)

    @property
    def origins(self) -> list[int]:
        """For each band of an unselected stack, the index of the source that it was given in."""
        return [index for index, source in enumerate(self.sources) for _ in source.bands]

    @property
    def band_files(self) -> list[Source]:
        return list(dict.fromkeys(source for source, _ in self.layers))

    @property
    def gates(self) -> list[Source]:
        return list(dict.fromkeys(source.gate for source in self.band_files if source.gate))

    @property
    def rasters(self) -> list[Source]:
        """Every raster that reading a window touches."""
        masks = [self.mask] if isinstance(self.mask, Source) else []
        return [*self.band_files, *self.gates, *masks]

    @property
    def files(self) -> list[str]:
        return [file for source in (*self.sources, *self.rasters) for file in source.files]

    @property
    def input_files(self) -> list[str | Path]:
        """What no output may replace: the files, and the styles beside them."""
        styles = [Path(source.path).with_suffix(".qml") for source in self.sources]
        return [*self.files, *styles]

    def select(self, indices: Sequence[int]) -> Stack:
        return replace(self, layers=tuple(self.layers[i] for i in indices))

    def rescaled(self, scale: float | None, offset: float | None) -> Stack:
        """With the spectral bands' own scale, offset or both replaced."""
        if scale == 0:
            raise InputError(tr("A scale of 0 would erase the imagery. Leave it unset instead."))

        def restate(stored: StoredBand) -> StoredBand:
            shift = stored.band.offset if offset is None else offset
            return stored.scaled(scale or stored.band.scale, shift)

        marked = zip(self.layers, spectral(self.bands), strict=True)
        layers = tuple((s, restate(band) if chosen else band) for (s, band), chosen in marked)
        return replace(self, layers=layers, stated_scaling=(scale, offset))

    def unscaled(self) -> Stack:
        """Reading as the stored numbers."""
        return replace(self, layers=tuple((s, band.scaled(1, 0)) for s, band in self.layers))

    def joined(self, other: Stack) -> Stack:
        """With the other's bands after its own, on its own grid."""
        for source in other.sources:
            _require_overlap(source, self.grid, self.name)
        return replace(
            self, sources=self.sources + other.sources, layers=self.layers + other.layers
        )

    def onto(self, other: Stack) -> Stack:
        """Reading on the other's grid, all of which it must cover."""
        if not _lattice_on(other.grid, self.grid).all():
            message = tr("'{name}' does not cover all of '{other}'. Clip both to the same extent.")
            raise InputError(message.format(name=self.name, other=other.name))
        return replace(self, grid=other.grid)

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
    layers = tuple(layer for source in sources for layer in layers_behind(source))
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
    if not (_lattice_on(source.grid, grid).any() or _lattice_on(grid, source.grid).any()):
        message = tr(
            "'{name}' does not overlap '{other}'. Rasters are stacked as bands of one place: "
            "check their CRS, and merge neighbouring tiles first."
        )
        raise InputError(message.format(name=source.name, other=grid_name))


def _lattice_on(grid: Grid, other: Grid) -> Bools:
    """Which of a lattice of the grid's pixel centres lie on the other grid."""
    return other.holds(*GridMapping(grid, other)(*grid.lattice()))
