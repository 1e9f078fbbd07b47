"""The legend of the simulated scene."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Cover:
    """A land-cover class, with its colour as "#rrggbb"."""

    id: int
    name: str
    colour: str


# The colours differ in lightness as well as in hue, so that colour-blind readers can part them.
CROPLAND = Cover(1, "Cropland", "#f5e08c")
FOREST = Cover(2, "Forest", "#14452f")
GRASSLAND = Cover(3, "Grassland", "#7fb069")
TOWN = Cover(4, "Town", "#c4451c")
WATER = Cover(5, "Water", "#2b7bd0")
QUARRY = Cover(6, "Quarry", "#cfcbdc")
COVERS = (CROPLAND, FOREST, GRASSLAND, TOWN, WATER, QUARRY)
