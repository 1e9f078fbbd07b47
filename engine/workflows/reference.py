"""From a layer of reference points to the sample that it is: its design, strata and classes."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np

from ..arrays import Bools, Floats, Ints
from ..errors import InputError
from ..models.answers import HIDDEN, better_numbering, no_answers, require_no_slips, with_counts
from ..models.legend import (
    MOST_CLASSES,
    ClassKey,
    LandClass,
    class_colours,
    class_key,
    spelling,
)
from ..raster.class_map import ClassMap
from ..survey.estimates import Survey
from ..survey.fields import (
    DESIGN,
    DRAWN,
    LEGEND,
    STRATUM,
    STRATUM_AREA,
    STRATUM_DRAWN,
    STRATUM_PIXELS,
    TOTAL_AREA,
    Design,
)
from ..survey.overlap import off_map_counts, shared_ground
from ..text import listing, tr

UNMAPPED = -1  # the class of a point at which the map has no data
_SLACK = 1e-4  # between areas that were rounded on their way through a file


@dataclass(frozen=True)
class Point:
    id: int
    value: object  # of the class field
    geometry: bytes  # WKB in the map's CRS; empty if it has none
    record: Mapping[str, object]  # those of the design's fields that the layer has

    @property
    def design(self) -> str:
        return spelling(self.record.get(DESIGN)).casefold()


@dataclass(frozen=True)
class Frame:
    survey: Survey
    holds: Bools  # (stratum, class) whether the map may show that class there
    names: list[str]  # of the strata
    ground: float | None  # the map's area, or None if the strata cover only part of it


def settle_design(points: Sequence[Point], stated: Design) -> Design:
    """What the layer records wins. A layer of sites stays one, whatever is stated."""
    recorded = {point.design for point in points} & {design.value for design in Design}
    random = recorded - {Design.PURPOSIVE.value, Design.NONE.value}
    if len(random) > 1:
        message = tr("The sample mixes designs ({designs}). Assess each on its own.")
        raise InputError(message.format(designs=listing(sorted(random))))
    if random:
        return Design(random.pop())
    return Design.PURPOSIVE if all(p.design == Design.PURPOSIVE for p in points) else stated


def members(
    points: Sequence[Point], design: Design, is_recorded: bool
) -> tuple[list[Point], list[str]]:
    """The points that the design drew, each once; and remarks on the others and the missing."""
    own = [
        p for p in points if (p.design == design if is_recorded else p.design != Design.PURPOSIVE)
    ]
    remarks = []
    if others := sorted({p.id for p in points} - {p.id for p in own}):
        text = tr(
            "Field sites and other points that were not drawn at random are left out ({count}): "
            "{ids}."
        )
        remarks.append(text.format(count=len(others), ids=listing(others)))
    # As if deleted. Taken for ground that the map lacks, they would shrink every area.
    if lost := [p.id for p in own if not p.geometry]:
        text = tr("Points with no position are left out ({count}): {ids}.")
        remarks.append(text.format(count=len(lost), ids=listing(lost)))
        own = [p for p in own if p.geometry]
    if not is_recorded or design is Design.PURPOSIVE:
        return own, remarks
    by_place: dict[object, Point] = {}
    for point in sorted(own, key=lambda point: class_key(point.value) is None):
        first = by_place.setdefault(point.geometry, point)
        if class_key(point.value) not in (None, class_key(first.value)):
            message = tr(
                "Points {first} and {second} are the same, but their classes differ. Delete one."
            )
            raise InputError(message.format(first=first.id, second=point.id))
    if repeats := len(own) - len(by_place):
        remarks.append(tr("Repeated points count once ({count}).").format(count=repeats))
    return sorted(by_place.values(), key=lambda point: point.id), remarks


def without_blanks(points: Sequence[Point], names: Iterable[str]) -> tuple[list[Point], list[str]]:
    """What people and programs write for "no answer" is none, unless the map has such a class."""
    blanks = no_answers((p.value for p in points), names, HIDDEN)
    answers = with_counts(p.value for p in points if spelling(p.value) in blanks)
    remarks = [tr("Taken as no answer: {answers}.").format(answers=answers)] if blanks else []
    return [replace(p, value=None) if spelling(p.value) in blanks else p for p in points], remarks


def require_same_numbering(points: Sequence[Point], checksums: Sequence[str]) -> None:
    """A new class renumbers those after it, so an earlier map's numbers may mean other classes."""
    numbered = (p for p in points if isinstance(class_key(p.value), int))
    if checksums and {spelling(p.record.get(LEGEND)) for p in numbered} - {"", *checksums}:
        raise InputError(
            tr(
                "The sample gives classes by the numbers of the map that it was drawn from, and "
                "this map numbers them otherwise. Give the classes by name."
            )
        )


def check_legend(
    values: Sequence[object],
    classes: Sequence[LandClass],
    mapped: Ints,
    true: Ints,
    own: ClassMap,
    shown: Sequence[int],
) -> list[str]:
    """Refuse slips, and numbers from another legend. On a map with no names, only doubt them."""
    keys = [class_key(value) for value in values]
    known = {*own.names, *map(class_key, own.every_name), *shown}
    require_no_slips(values, own.every_name, "SAMPLE")
    is_number = np.array([isinstance(key, int) for key in keys])
    strays = sorted({key for key in keys if isinstance(key, int)} - known)
    # We numbered such a map from 1. Classes that it lacks may number on, but 0 or 99 is no class.
    is_suspect = bool(strays and own.checksum)
    meant = better_numbering(mapped[is_number], true[is_number], is_suspect=is_suspect)
    following = list(range(len(own.names) + 1, len(own.names) + len(strays) + 1))
    if is_suspect and (meant or strays != following):
        evidence = tr("The map has no class {numbers}.").format(numbers=listing(strays))
    elif meant:
        pairs = (f"{classes[k].id} = {classes[other].name}" for k, other in meant.items())
        evidence = tr("They fit the map far better as {pairs}.").format(pairs=listing(pairs))
    else:
        return []
    doubt = " ".join([tr("The sample's numbers seem to be another legend's."), evidence])
    if not own.is_named:
        return [doubt]
    legend = listing(f"{value} = {name}" for value, name in sorted(own.names.items()) if name)
    advice = tr("Give the classes by name. The map's are: {legend}.").format(legend=legend)
    raise InputError(f"{doubt} {advice}")


def drawn_count(points: Sequence[Point], field: str = DRAWN) -> int:
    """How many points the sample or their stratum had, or 0 if they do not say."""
    counts = (class_key(point.record.get(field)) for point in points)
    return max((count for count in counts if isinstance(count, int)), default=0)


def true_classes(
    values: Sequence[object], mapped: Sequence[LandClass]
) -> tuple[list[LandClass], Ints]:
    """The map's classes and any others that were found, and each value's index among them."""
    known: dict[ClassKey | None, int] = {c.id: index for index, c in enumerate(mapped)}
    known |= {key: i for i, c in enumerate(mapped) if isinstance(key := class_key(c.name), str)}
    others = {class_key(v): spelling(v) for v in reversed(values) if class_key(v) not in known}
    if len(others) == len({class_key(v) for v in values}) or len(others) > MOST_CLASSES:
        message = tr(
            "The sample's classes ({theirs}) are not the map's ({ours}). Choose the field that "
            "holds the map's names or numbers."
        )
        raise InputError(
            message.format(theirs=listing(others.values()), ours=listing(c.name for c in mapped))
        )
    keys = sorted(others, key=str)
    known |= {key: len(mapped) + index for index, key in enumerate(keys)}
    names = [c.name for c in mapped] + [others[key] for key in keys]
    colours = class_colours(names, [c.colour for c in mapped] + [""] * len(keys))
    ids = [c.id for c in mapped] + [key if isinstance(key, int) else 0 for key in keys]
    return list(map(LandClass, ids, names, colours)), np.array(
        [known[class_key(v)] for v in values]
    )


def stated_frame(
    design: Design, classes: Sequence[LandClass], areas: Floats, mapped: Ints
) -> Frame:
    """For points on the map. `areas` are the classes' mapped ones, and 0 for those never mapped."""
    if design is Design.SIMPLE:
        survey = Survey(areas.sum(keepdims=True), np.array([np.inf]), np.zeros_like(mapped))
        return Frame(survey, areas[None] > 0, [tr("the whole map")], areas.sum())
    shown = np.flatnonzero(areas)
    survey = Survey(areas[shown], np.full(len(shown), np.inf), np.searchsorted(shown, mapped))
    names = [classes[k].name for k in shown.tolist()]
    return Frame(survey, np.eye(len(areas), dtype=bool)[shown], names, areas.sum())


def recorded_frame(
    points: Sequence[Point],
    mapped: Ints,
    used: Bools,
    classes: Sequence[LandClass],
    areas: Floats,
) -> Frame:
    """Points that are not used still tell of their strata. So does area that none accounts for."""
    numbers, sizes, pixels, totals = _recorded(points)
    found, first, strata = np.unique(numbers, return_index=True, return_inverse=True)
    total, own_areas = totals[0], sizes[first]
    is_consistent = np.allclose(sizes, own_areas[strata]) and np.allclose(totals, total)
    if not is_consistent or own_areas.sum() > total * (1 + _SLACK):
        raise InputError(
            tr("The points come from samples with different strata. Assess each on its own.")
        )

    # Strata lie within this map's classes if it is the map that the sample was drawn from.
    owners, covered = mapped[first], np.zeros(len(areas))
    np.add.at(covered, owners, own_areas)
    is_nested = (
        (mapped == owners[strata]).all()
        and (owners != UNMAPPED).all()
        and abs(areas.sum() - total) <= _SLACK * total
        and (covered <= areas * (1 + _SLACK)).all()
    )
    names = [tr("stratum {number}").format(number=f"{number:g}") for number in found]
    if is_nested:
        gaps = np.flatnonzero(areas - covered > _SLACK * areas)
        rest, holds = (areas - covered)[gaps], np.eye(len(areas), dtype=bool)[np.r_[owners, gaps]]
        names = [f"{name} ({classes[k].name})" for name, k in zip(names, owners, strict=True)]
        names += [classes[k].name for k in gaps.tolist()]
    else:
        rest = np.array([total - own_areas.sum()])
        rest = rest[rest > _SLACK * total]
        holds = np.tile(areas > 0, (len(found) + len(rest), 1))
        names += [tr("the strata whose points were deleted")] * len(rest)
    every_size = np.r_[pixels[first], np.full(len(rest), np.inf)]
    every_area, drawn = np.r_[own_areas, rest], np.zeros(len(every_size))
    drawn[: len(first)] = [drawn_count([points[index]], STRATUM_DRAWN) for index in first]
    off_map = off_map_counts(every_area, drawn, strata, mapped != UNMAPPED, used, areas.sum())
    survey = Survey(every_area, every_size, strata[used], off_map)
    return Frame(survey, holds, names, shared_ground(survey, areas.sum()))


def _recorded(points: Sequence[Point]) -> Floats:
    """(field, point) the stratum, its hectares and pixels, and the whole's hectares."""
    columns = []
    for name in STRATUM, STRATUM_AREA, STRATUM_PIXELS, TOTAL_AREA:
        try:
            column = [float(spelling(p.record.get(name)).replace(",", ".")) for p in points]
        except ValueError:
            column = [np.nan]
        if not all(0 < value < np.inf for value in column):
            message = tr("The sample's field '{field}' is missing or was changed. Restore it.")
            raise InputError(message.format(field=name))
        columns.append(column)
    return np.array(columns)
