"""A window's pixels, kept as stored and decoded a cache-sized run at a time."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from ..arrays import Array, Bools, Floats, Ints
from ..kernels.jit import kernel
from ..threads import runs
from .grid import Window
from .source import StoredBand

# Fill values such as -9.2e18 and -3.4e38 often come with no tag, or with a rounded one.
_ABSURD = 1e15
_RUN_VALUES = 2**19


@dataclass(frozen=True)
class Decoding:
    """How one source's stored values become rows of the stack."""

    rows: Array  # (band,) places in the stack
    scaling: Floats  # (band, 2) scale and offset
    nodata: Floats  # (band, range, 2) lows and highs, padded with NaN

    @classmethod
    def of(cls, bands: Sequence[StoredBand], rows: Sequence[int]) -> Decoding:
        nodata = np.full((len(bands), max(1, *(len(band.nodata) for band in bands)), 2), np.nan)
        for ranges, band in zip(nodata, bands, strict=True):
            ranges[: len(band.nodata)] = np.reshape(band.nodata, (-1, 2))
        scaling = np.array([(band.band.scale, band.band.offset) for band in bands], np.float32)
        return cls(np.array(rows), scaling, nodata.clip(-_ABSURD, _ABSURD).astype(np.float32))


@dataclass(frozen=True)
class Block:
    window: Window
    band_count: int
    parts: Sequence[
        tuple[Array, Decoding]
    ]  # each source's (band, pixel) values; none if all hidden
    hidden: Bools | None  # (pixel,) masked, transparent, or beyond a source's edge
    gaps: Sequence[tuple[Array, Bools]] = ()  # rows of a patchy stack, and what is hidden in them

    def runs(self, depth: int = 0) -> Iterator[slice]:
        """Ranges of pixels whose bands, and `depth` more numbers each, fit the CPU's cache."""
        length = max(_RUN_VALUES // (self.band_count + depth) // 64, 16) * 64
        return iter(runs(self.window.size, length))

    def pixels(self, run: slice) -> Floats:
        """Scaled (band, pixel) values, with NaN for nodata. A hidden pixel is NaN throughout."""
        pixels = np.empty((self.band_count, run.stop - run.start), np.float32)
        for stored, decoding in self.parts:
            _decode(stored, run.start, decoding.rows, decoding.scaling, decoding.nodata, pixels)
        if self.hidden is not None and self.hidden[run].any():
            np.copyto(pixels, np.nan, where=self.hidden[run])
        for rows, gap in self.gaps:
            for row in rows if gap[run].any() else ():
                np.copyto(pixels[row], np.nan, where=gap[run])
        return pixels

    def take(self, chosen: Ints) -> Floats:
        """Those pixels alone, as `pixels` gives them."""
        parts = [(stored.take(chosen, axis=1), decoding) for stored, decoding in self.parts]
        hidden = None if self.hidden is None else self.hidden[chosen]
        gaps = [(rows, gap[chosen]) for rows, gap in self.gaps]
        return replace(self, parts=parts, hidden=hidden, gaps=gaps).pixels(slice(0, len(chosen)))

    def with_rows(self, values: Floats) -> Block:
        """With these (band, pixel) values after its own bands."""
        count, total = len(values), self.band_count + len(values)
        as_they_are = np.array([(1, 0)] * count, "f4"), np.full((count, 1, 2), np.nan, "f4")
        part = values, Decoding(np.arange(self.band_count, total), *as_they_are)
        return replace(self, band_count=total, parts=[*self.parts, part])


@kernel
def _decode(
    stored: Array, start: int, rows: Array, scaling: Floats, nodata: Floats, pixels: Floats
) -> None:
    missing, absurd = np.float32(np.nan), np.float32(_ABSURD)
    for band in range(len(rows)):
        source, target = stored[band, start:], pixels[rows[band]]
        scale, offset = scaling[band, 0], scaling[band, 1]
        low, high = nodata[band, 0, 0], nodata[band, 0, 1]
        for i in range(len(target)):
            value = np.float32(source[i])
            is_known = (abs(value) < absurd) & ~((value >= low) & (value <= high))
            target[i] = value * scale + offset if is_known else missing
        for extra in range(1, nodata.shape[1]):
            low, high = nodata[band, extra, 0], nodata[band, extra, 1]
            for i in range(len(target)):
                value = np.float32(source[i])
                target[i] = missing if (value >= low) & (value <= high) else target[i]
