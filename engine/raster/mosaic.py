"""Where scenes lie on one grid, and VRTs that show their maps as one."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from osgeo import osr

from ..arrays import Floats, Ints
from ..staging import Staging
from .grid import Grid, GridMapping, Window, spatial_reference, world_grid
from .vrt_writer import WARPED_SUFFIX, write_mosaic, write_warped
from .writer import RasterFormat

_WIDEST_METRES = 5e6  # beyond this, one zone's projection distorts the other zones too much
_EQUAL_AREA_WORLD = 6933


@dataclass(frozen=True)
class Layout:
    grid: Grid
    scenes: Sequence[Grid]
    boxes: Ints  # (scene, 4) least column, least row, most column, most row

    @classmethod
    def of(cls, scenes: Sequence[Grid]) -> Layout:
        """In the commonest CRS, on the finest pixels that a scene has in it."""
        systems = _systems(scenes)
        crs = Counter(systems).most_common(1)[0][0]
        bounds = np.array([_bounds(scene, crs) for scene in scenes])
        reference = spatial_reference(crs)
        span = np.ptp(bounds.reshape(-1, 2), axis=0).max() * reference.GetLinearUnits()
        if len(set(systems)) > 1 and not reference.IsGeographic() and not span < _WIDEST_METRES:
            crs = osr.GetUserInputAsWKT(f"EPSG:{_EQUAL_AREA_WORLD}")
            bounds = np.array([_bounds(scene, crs) for scene in scenes])
        lattice = _lattice(scenes, crs)
        exact = lattice.pixel_bounds(bounds).round(3)
        boxes = np.c_[np.floor(exact[:, :2]), np.ceil(exact[:, 2:])].astype(int)
        corner = boxes[:, :2].min(axis=0)
        whole = Window(*corner.tolist(), *(boxes[:, 2:].max(axis=0) - corner).tolist())
        return cls(lattice.crop(whole), scenes, boxes - np.tile(corner, 2))

    def before(self, index: int) -> list[int]:
        """The earlier scenes that may overlap this one."""
        own, others = self.boxes[index], self.boxes[:index]
        meets = (others[:, :2] < own[2:]) & (others[:, 2:] > own[:2])
        return np.flatnonzero(meets.all(axis=1)).tolist()

    def write(
        self,
        target: Path,
        maps: Sequence[Path],
        form: RasterFormat,
        metadata: Mapping[str, str],
        staging: Staging,
    ) -> None:
        """One map of each scene. Where they overlap, the first that has data shows."""
        parts = []
        for path, own, box in zip(maps, self.scenes, self.boxes.tolist(), strict=True):
            if not _fits(own, self.grid):
                left, top, right, bottom = box
                own = self.grid.crop(Window(left, top, right - left, bottom - top))
                source, path = path, path.with_suffix(WARPED_SUFFIX)
                write_warped(staging.draft(path), source, own)
            parts.append((path, own))
        write_mosaic(staging.draft(target), target, self.grid, parts[::-1], form, metadata)


def footprint(scene: Grid, on: Grid) -> Window:
    """The pixels of one grid that another may cover."""
    return on.covering(_bounds(scene, on.crs)).grown(1).overlap(on.window)


def _systems(scenes: Sequence[Grid]) -> list[str]:
    """Each scene's CRS, with one text for those that are the same under other names."""
    first: dict[str, Grid] = {}
    for scene in scenes:
        if scene.crs not in first:
            first[scene.crs] = next((g for g in first.values() if g.shares_crs(scene)), scene)
    return [first[scene.crs].crs for scene in scenes]


def _bounds(scene: Grid, crs: str) -> tuple[float, float, float, float]:
    x, y = GridMapping(scene, world_grid(crs))(*_outline(scene))
    return x.min(), y.min(), x.max(), y.max()


def _outline(scene: Grid) -> tuple[Floats, Floats]:
    along, ends = np.tile(np.linspace(0, 1, 17), 2), np.repeat([0, 1], 17)
    return np.r_[along, ends] * scene.width, np.r_[ends, along] * scene.height


def _lattice(scenes: Sequence[Grid], crs: str) -> Grid:
    """A grid of no size, on whose pixels the mosaic lies."""
    if upright := [scene for scene in scenes if _fits(scene, world_grid(crs))]:
        finest = min(upright, key=lambda scene: -scene.transform[1] * scene.transform[5])
        return Grid(0, 0, finest.transform, crs)
    side = math.sqrt(min(GridMapping(scene, world_grid(crs)).magnification() for scene in scenes))
    return Grid(0, 0, (0, side, 0, 0, 0, -side), crs)


def _fits(scene: Grid, mosaic: Grid) -> bool:
    """Whether a VRT can place the scene with no warping."""
    _, across, skew, _, rise, down = scene.transform
    return across > 0 > down and not (skew or rise) and scene.shares_crs(mosaic)
