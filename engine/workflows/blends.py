"""Two ways to look at two maps at once, as VRTs that copy nothing."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path

from ..models.opinion import MEASURE_NODATA, MEASURE_STEPS
from ..raster.vrt_writer import Recoding, write_recoded

# Where "a little" and "much" begin. A pixel's code is 1 + 3 × vacuity's grade + dissonance's.
# Dissonance is at most 1 − vacuity, so the codes 6, 8 and 9 cannot occur.
_VACUITY_GRADES, _DISSONANCE_GRADES = (0.5, 0.76), (0.248, 0.5)
_NO_CODE = 100
_FAINTEST, _FAINT_BELOW, _OPAQUE = 25, 0.5, 255


def write_doubt(maps: Mapping[str, Path], path: Path) -> None:
    def graded(name: str, grades: tuple[float, float], codes: tuple[int, int, int]) -> Recoding:
        little, much = (round(grade * MEASURE_STEPS) for grade in grades)
        levels = 0, little, little + 1, much, much + 1, MEASURE_STEPS
        table = {level: codes[index // 2] for index, level in enumerate(levels)}
        return Recoding(maps[name], table | {MEASURE_NODATA: _NO_CODE})

    vacuity = graded("vacuity", _VACUITY_GRADES, (1, 4, 7))
    dissonance = graded("dissonance", _DISSONANCE_GRADES, (0, 1, 2))
    write_recoded(path, [[vacuity, dissonance]], nodata=2 * _NO_CODE)


def write_faded(maps: Mapping[str, Path], path: Path, class_nodata: float) -> None:
    """The classes, and an opacity. It follows priority, since a strange pixel can be confident."""
    opacities = {0: _OPAQUE, MEASURE_STEPS: _FAINTEST, MEASURE_NODATA: 0}
    # Priority is the root of one less the confidence that vacuity leaves.
    for level in range(25, MEASURE_STEPS, 25):
        doubt = min((level / MEASURE_STEPS) ** 2 / (1 - _FAINT_BELOW), 1)
        opacities[level] = round(_OPAQUE - doubt * (_OPAQUE - _FAINTEST))
    bands = [[Recoding(maps["classes"], {})], [Recoding(maps["priority"], opacities)]]
    write_recoded(path, bands, class_nodata)
