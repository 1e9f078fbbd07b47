"""Which features are made from which bands, and making them for a rectangle of pixels."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from ..arrays import Floats
from .indices import INDICES
from .radar import in_decibels
from .texture import measure_texture
from .texture_settings import Span, Texture


@dataclass(frozen=True)
class Recipe:
    """Bands go by their places in the stack. Features come in the order of these fields."""

    indices: Sequence[tuple[str, tuple[int, ...]]]  # each one's name and bands
    in_decibels: Sequence[int]  # radar bands that are features as they are
    textured: Sequence[int]
    texture: Texture
    radar_units: Mapping[int, str]
    spans: Mapping[int, Span] = field(default_factory=dict)

    @property
    def count(self) -> int:
        measures = len(self.textured) * len(self.texture.measures)
        return len(self.indices) + len(self.in_decibels) + measures

    @property
    def bands(self) -> list[int]:
        """Those that must be read."""
        of_indices = (band for _, bands in self.indices for band in bands)
        return sorted({*of_indices, *self.in_decibels, *self.textured})

    @property
    def margin(self) -> int:
        return self.texture.margin if self.textured else 0

    def features(self, cube: Floats) -> Iterator[Floats]:
        """A (row, column) table for each, from the (band, row, column) `bands` with a margin."""
        tables = {
            band: in_decibels(table, self.radar_units.get(band, ""))
            for band, table in zip(self.bands, cube, strict=True)
        }
        inner = (slice(self.margin, -self.margin or None),) * 2
        for name, bands in self.indices:
            yield INDICES[name]([tables[band][inner] for band in bands])
        for band in self.in_decibels:
            yield tables[band][inner]
        for band in self.textured:
            yield from measure_texture(tables[band], self.texture, self.spans.get(band))
