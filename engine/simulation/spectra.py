"""Surface reflectance: each pixel is a linear mixture of a few materials."""

import numpy as np

from ..arrays import Floats
from .canvas import SHAPE, stroke, texture
from .covers import CROPLAND, FOREST, GRASSLAND, QUARRY, TOWN, WATER, Cover
from .landscape import CROPS, Landscape

BAND_NAMES = ("B02", "B03", "B04", "B05", "B06", "B07", "B08", "B8A", "B11", "B12")
WAVELENGTHS = (0.492, 0.560, 0.665, 0.704, 0.741, 0.783, 0.833, 0.865, 1.614, 2.202)  # µm

# Per cent, band by band: plausible for a temperate early summer, not measured.
_MATERIALS = {
    "wheat": (2.6, 5.2, 2.9, 8.0, 28, 38, 40, 41, 15, 7),
    "maize": (3.0, 6.2, 3.4, 10, 30, 39, 41, 42, 19, 9),
    "beet": (3.2, 8.0, 3.4, 12, 40, 50, 52, 53, 19, 8.5),
    "ripe barley": (8.0, 12.5, 16, 20, 25, 29, 31, 32, 31, 20),
    "bare soil": (7.5, 10.2, 13.2, 16, 18, 20, 21.5, 23, 32, 27),
    "fodder": (3.2, 7.1, 3.7, 11.8, 33, 40.5, 43, 44, 21, 10),
    "grass": (3.3, 7.2, 3.9, 12.6, 30.5, 37, 40.5, 42, 22.5, 10.6),
    "broadleaf": (2.2, 4.5, 2.3, 7.5, 26, 33, 35, 36, 16, 6.8),
    "conifer": (1.7, 3.0, 1.9, 5.0, 15, 19, 20, 21, 9.5, 4.5),
    "asphalt": (8.5, 9.3, 10, 11, 12, 12.5, 13, 13.5, 16, 15),
    "tile": (8.0, 10.5, 18, 20, 21, 23, 24, 25, 32, 28),
    "concrete": (19, 21, 22.5, 24, 25, 26, 26, 27, 30, 27),
    "limestone": (19, 23, 25, 27, 29, 31, 32, 33, 44, 24),
    "water": (3.6, 4.2, 2.2, 2.1, 1.6, 1.6, 1.5, 1.3, 0.8, 0.6),
    "silt": (5.2, 6.6, 4.2, 4.2, 3.0, 3.0, 2.8, 2.3, 1.0, 0.8),
}

# Each coat is a material and the share of a pixel that it hides of the coats before it.
Coats = list[tuple[str, Floats | float]]


def reflectance(land: Landscape, rng: np.random.Generator) -> Floats:
    """Give the ground's reflectance, 0 to 1, as (band, row, column)."""
    patches, grain = texture(rng, 22, 0.8), texture(rng, 2.5)
    coats: dict[Cover, Coats] = {
        CROPLAND: _cropland(land, rng, patches) + _verges(land, grain),
        GRASSLAND: _grassland(land, rng, patches, grain) + _verges(land, grain),
        FOREST: _forest(land, rng, patches, grain),
        TOWN: _town(land, rng, patches),
        WATER: [("water", 1), ("silt", 0.4 + 0.15 * patches), ("concrete", _road(land))],
        QUARRY: [("limestone", 1), ("bare soil", 0.12 + 0.1 * patches + 0.04 * grain)],
    }
    surface = np.empty((len(BAND_NAMES), *SHAPE), dtype=np.float32)
    for cover, recipe in coats.items():
        where = land.cover == cover.id
        mixture = np.zeros((len(BAND_NAMES), np.count_nonzero(where)), dtype=np.float32)
        for material, share in recipe:
            spectrum = np.array(_MATERIALS[material], dtype=np.float32)[:, None] / 100
            mixture += np.broadcast_to(share, SHAPE)[where].clip(0, 1) * (spectrum - mixture)
        surface[:, where] = mixture
    surface *= _shading(land, grain)
    # Pigment, canopy and moisture vary apart, and move the visible, NIR and SWIR bands.
    farmed = np.isin(land.cover, (CROPLAND.id, GRASSLAND.id))
    for region in (slice(0, 4), slice(4, 8), slice(8, 10)):
        by_field = farmed * land.parcels.uniform(rng, -0.06, 0.06)
        surface[region] *= 1 + by_field + 0.035 * texture(rng, 12, 0.8)
    return surface


def _cropland(land: Landscape, rng: np.random.Generator, patches: Floats) -> Coats:
    parcels = land.parcels
    crops: Coats = [(name, (land.crop == i).astype(np.float32)) for i, name in enumerate(CROPS)]
    furrows = np.sin(parcels.across * parcels.uniform(rng, 1, 2.2))
    thin = 0.35 * parcels.uniform(rng) ** 3 + 0.04 * patches + 0.015 * furrows + 0.03
    ripening = 0.25 * parcels.uniform(rng) ** 3
    weeds = 0.3 * parcels.uniform(rng) ** 2 + 0.04 * patches
    return [*crops, ("grass", weeds), ("ripe barley", ripening), ("bare soil", thin)]


def _grassland(land: Landscape, rng: np.random.Generator, patches: Floats, grain: Floats) -> Coats:
    dry = land.parcels.uniform(rng, 0.03, 0.28) + 0.05 * patches + 0.02 * grain
    return [("grass", 1), ("ripe barley", dry), ("conifer", grain + 0.4 * patches - 2.2)]


def _verges(land: Landscape, grain: Floats) -> Coats:
    return [
        ("grass", stroke(land.parcels.to_boundary, 0.3)),
        ("conifer", stroke(land.parcels.to_hedge, 1.1) * (0.75 + 0.3 * grain)),
        ("concrete", _road(land)),
    ]


def _road(land: Landscape) -> Floats:
    return 0.7 * stroke(land.parcels.to_road, 1)


def _forest(land: Landscape, rng: np.random.Generator, patches: Floats, grain: Floats) -> Coats:
    stands = 0.35 * texture(rng, 45, 1) + land.parcels.uniform(rng, 0.1, 0.7) + 0.18 * grain
    return [
        ("broadleaf", 1),
        ("conifer", stands),
        ("grass", 0.8 * (patches - 2)),
        ("concrete", 0.35 * _road(land)),
    ]


def _town(land: Landscape, rng: np.random.Generator, patches: Floats) -> Coats:
    parcels = land.parcels
    to_grid = np.minimum(np.abs(parcels.along % 15 - 7.5), np.abs(parcels.across % 9 - 4.5))
    to_street = np.minimum(to_grid, parcels.to_road)
    # Houses line the streets, and crowd out the back gardens towards the centre.
    density = 0.7 + 0.6 * land.urbanity - 0.15 * to_street + 0.08 * patches
    built = rng.random(SHAPE) < density
    roof = rng.random(SHAPE)
    industrial = parcels.uniform(rng) < 0.1
    halls = industrial & (to_street > 1.3) & (np.sin(parcels.along / 2) + patches > -0.3)
    return [
        ("grass", 1),
        ("conifer", rng.random(SHAPE)),
        ("asphalt", 0.9 * (built | industrial)),
        ("tile", 0.9 * (built & ~industrial & (roof < 0.5))),
        ("concrete", 0.85 * ((built & (roof > 0.87)) | halls)),
        ("asphalt", stroke(to_street, 1.2)),
    ]


def _shading(land: Landscape, grain: Floats) -> Floats:
    """Light hills, tree crowns and quarry benches from the south-east."""
    trees = land.cover == FOREST.id
    pit = land.quarry_depth.clip(0, 1)
    benches = 4 * pit + np.sin(8 * np.pi * pit) / (2 * np.pi)
    relief = 1.2 * land.height + trees * (0.2 + 0.14 * grain) - 0.9 * benches
    southward, eastward = np.gradient(relief)
    return np.asarray(np.clip(1 - 0.9 * southward - 0.5 * eastward, 0.55, 1.3))
