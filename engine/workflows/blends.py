"""Two ways to look at two maps at once, as VRTs that copy nothing."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from pathlib import Path

from ..models.legend import LandClass
from ..models.opinion import MEASURE_NODATA, MEASURE_STEPS
from ..raster.vrt_writer import Recoding, write_sum
from .map_formats import class_format

# Where "a little" and "much" begin. A pixel's code is 1 + 3 × vacuity's grade + dissonance's.
# Dissonance is at most 1 − vacuity, so the codes 6, 8 and 9 cannot occur.
_VACUITY_GRADES, _DISSONANCE_GRADES = (0.5, 0.76), (0.248, 0.5)
# Where "likely" and "unsure" begin. Priority is the root of one less the confidence that vacuity
# leaves, so these are confidences of 0.9 and 0.6. A code is 3 × the class's index + this grade.
_PRIORITY_GRADES = 0.316, 0.632
_NO_CODE = 1000


def write_doubt(maps: Mapping[str, Path], path: Path) -> None:
    vacuity = _graded(maps["vacuity"], _VACUITY_GRADES, (1, 4, 7))
    dissonance = _graded(maps["dissonance"], _DISSONANCE_GRADES, (0, 1, 2))
    write_sum(path, [vacuity, dissonance], nodata=2 * _NO_CODE)


def write_faded(maps: Mapping[str, Path], classes: Sequence[LandClass], path: Path) -> None:
    codes = {land_class.id: 3 * index for index, land_class in enumerate(classes)}
    mapped = Recoding(maps["classes"], codes | {int(class_format(classes).nodata): _NO_CODE})
    write_sum(path, [mapped, _graded(maps["priority"], _PRIORITY_GRADES, (0, 1, 2))], 2 * _NO_CODE)


def _graded(path: Path, grades: tuple[float, float], codes: tuple[int, int, int]) -> Recoding:
    little, much = (round(grade * MEASURE_STEPS) for grade in grades)
    levels = 0, little, little + 1, much, much + 1, MEASURE_STEPS
    table = {level: codes[index // 2] for index, level in enumerate(levels)}
    return Recoding(path, table | {MEASURE_NODATA: _NO_CODE})
