"""Finding a model's bands in another image."""

from __future__ import annotations

import math
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from ..errors import InputError
from ..text import listing, tr
from .bands import Band

# Admits Landsat 7's near-infrared for Landsat 8's (3.5 %), but not red-edge for red (6 %).
WAVELENGTH_TOLERANCE = 0.045


@dataclass(frozen=True)
class BandMatch:
    indices: tuple[int, ...]  # in the image, for each band that the model uses
    is_a_guess: bool  # only position placed some band, and the image has bands to spare


def match_bands(wanted: Sequence[Band], used: Sequence[int], offered: Sequence[Band]) -> BandMatch:
    """Pair bands by wavelength, then by name, then by position. Repeats pair in their order."""
    pairs = _identified(wanted, offered)
    identified, free = set(pairs), set(range(len(offered))) - set(pairs.values())
    left = [i for i in range(len(wanted)) if i not in identified]
    for i, j in zip(left, sorted(free), strict=False):
        if _may_share_a_position(wanted[i], offered[j], names_agree=bool(identified)):
            pairs[i] = j

    if missing := [wanted[i] for i in used if i not in pairs]:
        message = tr(
            "The imagery lacks bands that the model needs: {missing}. It has {offered}. "
            "Add them, or train a model on the bands that you have."
        )
        raise InputError(
            message.format(
                missing=listing(map(_describe, missing)), offered=listing(map(_describe, offered))
            )
        )
    _require_same_grey_levels(wanted, [(wanted[i], offered[pairs[i]]) for i in used])
    by_position = not identified.issuperset(used)
    return BandMatch(tuple(pairs[i] for i in used), by_position and len(left) != len(free))


def _require_same_grey_levels(wanted: Sequence[Band], pairs: Sequence[tuple[Band, Band]]) -> None:
    for ours, theirs in pairs:
        if ours.grey_range and theirs.grey_range and ours.grey_range != theirs.grey_range:
            # Each textured band has each measure once, so one measure lists the ranges in order.
            measure = re.match("[a-z]*", ours.name)
            alike = (
                b for b in wanted if b.grey_range and measure and b.name.startswith(measure[0])
            )
            message = tr(
                "'{name}' was made with other grey levels than the model's. Make the features "
                "again with RANGE={range}."
            )
            ranges = ",".join(band.grey_range for band in alike)
            raise InputError(message.format(name=theirs.name, range=ranges))


def common_bands(
    wanted: Sequence[Band], offered: Sequence[Band], may_pair: Callable[[int, int], bool]
) -> dict[int, int]:
    """Where the wanted bands are, if offered. Position counts only if nothing else tells."""
    return _identified(wanted, offered, may_pair) or {
        index: index
        for index, (ours, theirs) in enumerate(zip(wanted, offered, strict=False))
        if may_pair(index, index) and _may_share_a_position(ours, theirs, names_agree=False)
    }


def _identified(
    wanted: Sequence[Band],
    offered: Sequence[Band],
    may_pair: Callable[[int, int], bool] = lambda i, j: True,
) -> dict[int, int]:
    # Only then do whole names tell: 2021 in a stack of 2021 and 2022 stands for 2020, not 2021.
    same_names = {b.name.casefold() for b in wanted} <= {b.name.casefold() for b in offered}
    candidates = sorted(
        (mismatch, i, j)
        for i, ours in enumerate(wanted)
        for j, theirs in enumerate(offered)
        if may_pair(i, j)
        and (mismatch := _mismatch(ours, theirs, same_names=same_names)) is not None
    )
    pairs: dict[int, int] = {}
    free = set(range(len(offered)))
    for _, i, j in candidates:
        if i not in pairs and j in free:
            pairs[i] = j
            free.remove(j)
    return dict(sorted(pairs.items()))


def _mismatch(ours: Band, theirs: Band, *, same_names: bool) -> tuple[float, bool] | None:
    """How unlike two bands are, least first, or None if nothing says that they are the same."""
    same_name = ours.name.casefold() == theirs.name.casefold()
    same_code = bool(ours.code) and ours.code == theirs.code
    is_twin = same_name and same_names
    if ours.sensor and ours.sensor == theirs.sensor and ours.code and theirs.code:
        return (0, not is_twin) if same_code else None
    if ours.wavelength and theirs.wavelength:
        gap = abs(math.log(ours.wavelength / theirs.wavelength))
        return (gap, not is_twin) if gap <= WAVELENGTH_TOLERANCE else None
    if _other_sensor(ours, theirs) and ours.code:
        return None
    is_same = is_twin or same_code or (same_name and ours.named and theirs.named)
    return (0, not is_twin) if is_same else None


def _may_share_a_position(ours: Band, theirs: Band, *, names_agree: bool) -> bool:
    """False where what is known of the two says that they differ."""
    return not (
        _other_sensor(ours, theirs)
        or (ours.wavelength and theirs.wavelength)
        or (ours.code and theirs.code)
        or (ours.is_feature and theirs.is_feature)
        or (ours.named and theirs.named and names_agree)
    )


def _other_sensor(ours: Band, theirs: Band) -> bool:
    return bool(ours.sensor and theirs.sensor) and ours.sensor != theirs.sensor


def _describe(band: Band) -> str:
    return f"{band.name} ({band.wavelength * 1000:.0f} nm)" if band.wavelength else band.name
