"""Reading windows of a stack."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence

import numpy as np
from osgeo import gdal

from ..arrays import Array, Bools
from .block import Block, Decoding
from .gdal_calls import gdal_reading
from .grid import Grid, GridMapping, Window
from .resampling import look_up
from .shapes import Shapes
from .shared_blocks import SharedBlocks
from .source import Source, StoredBand, open_dataset
from .stack import Stack

_LARGE_BLOCK = 16 * 2**20  # bytes
_FEWEST_FILLED_BANDS = 3  # in fewer, real ground can be 0 in all


class StackReader:
    """For one thread only: a GDAL dataset that threads share gives corrupt reads."""

    def __init__(
        self, stack: Stack, check: Callable[[], None], shared: Mapping[Source, SharedBlocks]
    ) -> None:
        def first_band(source: Source) -> _SourceReader:
            return _SourceReader(source, source.bands[:1], [0], stack.grid, None)

        self._stack, self._check = stack, check
        self._sources, self._readers = stack.band_files, []
        for source in self._sources:
            rows = [row for row, layer in enumerate(stack.layers) if layer[0] is source]
            bands = [stack.layers[row][1] for row in rows]
            self._readers.append(_SourceReader(source, bands, rows, stack.grid, shared.get(source)))
        self._gates = {gate: first_band(gate) for gate in stack.gates}
        self._mask = first_band(stack.mask) if isinstance(stack.mask, Source) else stack.mask

    def read(self, window: Window) -> Block:
        hidden = self._masked_out(window)
        if self._stack.is_patchy:
            return self._read_patches(window, hidden)
        for gate in self._gates.values():
            hidden = _either(hidden, ~gate.is_set(window))
        parts: list[tuple[Array, Decoding]] = []
        if hidden is None or not hidden.all():
            orders = [reader.order(window, self._check) for reader in self._readers]
            filled: list[Array] = []
            for source, collect in zip(self._sources, orders, strict=True):
                block = collect()
                parts += block.parts
                filled += [own for own, _ in block.parts if source in self._stack.zero_filled]
                hidden = _either(hidden, block.hidden)
            hidden = _either(hidden, _all_zero([band for own in filled for band in own]))
        if hidden is not None and hidden.all():
            parts = []
        return Block(window, len(self._stack.layers), parts, hidden)

    def _read_patches(self, window: Window, hidden: Bools | None) -> Block:
        orders = [reader.order(window, self._check) for reader in self._readers]
        parts: list[tuple[Array, Decoding]] = []
        gaps = []
        for source, reader, collect in zip(self._sources, self._readers, orders, strict=True):
            block = collect()
            parts += block.parts
            closed = ~self._gates[source.gate].is_set(window) if source.gate else None
            if (gap := _either(block.hidden, closed)) is not None:
                gaps.append((reader.decoding.rows, gap))
        return Block(window, len(self._stack.layers), parts, hidden, gaps)

    def _masked_out(self, window: Window) -> Bools | None:
        if self._mask is None:
            return None
        if isinstance(self._mask, Shapes):
            covered = self._mask.burn(self._mask.near(window), window) >= 0
        else:
            covered = self._mask.is_set(window)
        return covered if self._stack.mask_inverted else ~covered


class _SourceReader:
    def __init__(
        self,
        source: Source,
        bands: Sequence[StoredBand],
        rows: Sequence[int],
        grid: Grid,
        shared: SharedBlocks | None,
    ) -> None:
        self._source, self._order = source, shared.order if shared else _alone
        self._numbers = [band.number for band in bands]
        self.decoding = Decoding.of(bands, rows)
        self._mapping = GridMapping(grid, source.grid)
        # Direct reading spares uncompressed TIFFs a copy in GDAL's cache, but slows small blocks.
        is_large = source.block_bytes > _LARGE_BLOCK
        direct = gdal.config_option("GTIFF_DIRECT_IO", "YES" if is_large else "NO")
        with gdal_reading(source.path), direct:
            self._dataset = open_dataset(source.path)

    def order(self, window: Window, check: Callable[[], None]) -> Callable[[], Block]:
        """Decode what falls to this thread. The result gives the block."""
        lookup = look_up(window, self._mapping, self._source.grid)
        if lookup is None:
            return lambda: Block(window, len(self._numbers), [], np.ones(window.size, bool))

        def decode(part: Window) -> Array:
            check()
            with gdal_reading(self._source.path):  # here too: other threads see a block's error
                return self._values(part)

        with gdal_reading(self._source.path):
            stored = self._order(lookup.window, decode)
            transparent = self._transparent(lookup.window)
            self._dataset.FlushCache()  # or GDAL fills 5 % of memory with blocks read once
        hidden = _either(
            None if lookup.outside is None else lookup.outside.ravel(),
            None if transparent is None else lookup.resample(transparent[None])[0],
        )
        return lambda: Block(
            window, len(self._numbers), [(lookup.resample(stored()), self.decoding)], hidden
        )

    def is_set(self, window: Window) -> Bools:
        """Where the first band is neither 0 nor nodata."""
        block = self.order(window, lambda: None)()
        return np.abs(block.pixels(slice(0, window.size))[0]) > 0

    def _values(self, window: Window) -> Array:
        values = np.empty((len(self._numbers), window.height, window.width), self._source.dtype)
        buffer = values if len(values) > 1 else values[0]
        self._dataset.ReadAsArray(*window, buf_obj=buffer, band_list=self._numbers)
        return values

    def _transparent(self, window: Window) -> Bools | None:
        band = self._dataset.GetRasterBand
        veils = [band(number) for number in self._source.alpha_bands]
        veils += [band(number).GetMaskBand() for number in self._source.masked_bands]
        transparent = None
        for veil in veils:
            transparent = _either(transparent, veil.ReadAsArray(*window) == 0)
            veil.FlushCache()
        return transparent


def _all_zero(bands: Sequence[Array]) -> Bools | None:
    if len(bands) < _FEWEST_FILLED_BANDS or bands[0].all():
        return None
    return np.logical_and.reduce([band == 0 for band in bands])


def _alone(window: Window, decode: Callable[[Window], Array]) -> Callable[[], Array]:
    values = decode(window)
    return lambda: values


def _either(first: Bools | None, second: Bools | None) -> Bools | None:
    return second if first is None else first if second is None else first | second
