"""A class map and reference points in; accuracy and areas, with intervals, out."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from ..arrays import Floats, Ints
from ..errors import InputError
from ..job import Job
from ..models.answers import with_counts
from ..models.legend import LandClass, class_key
from ..models.scores import Scores
from ..raster.class_map import ClassMap, visible_sizes
from ..raster.grid import Window
from ..raster.ground import Ground
from ..raster.pipeline import Worker, for_each_window
from ..raster.plan import plan_windows
from ..raster.provenance import Provenance, require_one_model
from ..raster.sampling import Places, read_places
from ..raster.shapes import pixel_positions
from ..raster.stack import Stack
from ..raster.vectors import write_table
from ..reports.assessment import Assessment, headline, map_history
from ..reports.page import percent
from ..survey.accuracy import error_matrix, estimate_accuracy
from ..survey.estimates import Estimate
from ..survey.fields import Design
from ..text import listing, tr
from .areas import class_areas
from .points import places_at
from .reference import (
    UNMAPPED,
    Frame,
    Point,
    check_legend,
    drawn_count,
    members,
    recorded_frame,
    require_same_numbering,
    settle_design,
    stated_frame,
    true_classes,
    without_blanks,
)


def assess(
    class_map: ClassMap,
    points: Sequence[Point],
    stated: Design,
    probabilities: Stack | None,
    job: Job,
) -> Assessment:
    design = settle_design(points, stated)
    is_recorded = any(point.design == design for point in points)
    points, on_blanks = without_blanks(points, class_map.every_name)
    points, remarks = members(points, design, is_recorded)
    remarks += on_blanks + _on_probabilities(class_map, probabilities)
    require_same_numbering(points, class_map.checksums)
    grid = class_map.stack.grid
    places = places_at(grid, *pixel_positions([point.geometry for point in points], grid))
    by_id, ids = _survey_map(class_map, places, job.part(0, 0.8))

    labelled = np.array([class_key(point.value) is not None for point in points], bool)
    on_map = np.isfinite(ids)
    if not (used := labelled & on_map).any():
        message = tr(
            "No point has both a class and a place on '{name}'. Fill in the classes, and check "
            "the CRS."
        )
        raise InputError(message.format(name=class_map.stack.name))
    shown = sorted(by_id)
    named = [value for value, name in class_map.names.items() if name and value not in by_id]
    values = [point.value for point, is_used in zip(points, used, strict=True) if is_used]
    values = class_map.family.at_own_level(values) if class_map.family else values
    classes, true = true_classes(
        values, class_map.legend(shown + _mentioned(named, class_map, values))
    )
    areas = np.r_[[by_id[value] for value in shown], np.zeros(len(classes) - len(shown))]
    mapped = np.where(on_map, np.searchsorted(shown, ids), UNMAPPED)
    for text, marked in (
        (tr("Points with no class are left out ({count}): {ids}."), ~labelled & on_map),
        (tr("Points where the map has no data are left out ({count}): {ids}."), ~on_map),
    ):
        if left := [point.id for point, mark in zip(points, marked, strict=True) if mark]:
            remarks.append(text.format(count=len(left), ids=listing(left)))
    if never := [classes[k].name for k in true.tolist() if k >= len(shown)]:
        remarks.append(tr("Found, but never mapped: {names}.").format(names=with_counts(never)))

    frame, caveats = None, check_legend(values, classes, mapped[used], true, class_map, shown)
    if design not in (Design.NONE, Design.PURPOSIVE):
        frame = (
            recorded_frame(points, mapped, used, classes, areas)
            if is_recorded
            else stated_frame(design, classes, areas, mapped[used])
        )
        remarks += _on_strata(frame)
        caveats += _caveats(frame, int((used | ~on_map).sum()), drawn_count(points), areas.sum())
    mapped = mapped[used]
    assessment = Assessment(
        _subject(Provenance.of(class_map.stack)),
        design,
        classes,
        areas,
        error_matrix(mapped, true, len(classes)),
        estimate_accuracy(frame.survey, mapped, true, frame.holds, frame.ground) if frame else None,
        _calibration(probabilities, class_map, classes, places[used], true, frame, job.part(0.8, 1))
        if frame and probabilities
        else None,
        remarks,
        caveats,
    )
    for remark in (*remarks, *caveats):
        job.warn(remark)
    job.note(headline(assessment))
    return assessment


def write_assessment(found: Assessment, path: Path) -> None:
    """`_ci95` is the standard half-width. `_low` and `_high` also hold where counts are sparse."""
    fields: dict[str, type] = {
        "class": str,
        "mapped_ha": float,
        "mapped_points": int,
        "true_points": int,
    }
    for name, unit in ("area", "_ha"), ("users", ""), ("producers", ""):
        fields |= {f"{name}{part}{unit}": float for part in ("", "_ci95", "_low", "_high")}
    rows, accuracy = [], found.accuracy
    for k, land_class in enumerate(found.classes):
        estimates = (
            (accuracy.areas[k], accuracy.users[k], accuracy.producers[k])
            if accuracy
            else [Estimate()] * 3
        )
        figures = [None if math.isnan(v) else v for e in estimates for v in vars(e).values()]
        counts = int(found.counts[k].sum()), int(found.counts[:, k].sum())
        rows.append([land_class.name, found.mapped_areas[k], *counts, *figures])
    write_table(path, fields, rows)


def require_unseen(class_map: ClassMap, sample: str, mark: str, field: str) -> None:
    """A map knows its labels only by a mark of their count and extent, and by their field."""
    for run in Provenance.of(class_map.stack).runs:
        if run.get("LABELS_MARK") == mark and class_key(run.get("FIELD")) == class_key(field):
            message = tr(
                "'{name}' was trained on '{sample}', so those points would flatter it. Draw a new "
                "sample with another SEED."
            )
            raise InputError(message.format(name=class_map.stack.name, sample=sample))


def _subject(made: Provenance) -> str:
    return " ".join([f"{made.name}.", *map_history(made.method, made.model, made.runs)])


def _on_probabilities(class_map: ClassMap, probabilities: Stack | None) -> list[str]:
    require_one_model(class_map.stack, probabilities)
    maps = [Provenance.of(stack) for stack in (class_map.stack, probabilities) if stack]
    if all(own.model for own in maps) and maps[0].runs[1:] != maps[-1].runs[1:]:
        text = tr(
            "'{name}' was not smoothed or combined as the map was, so the reliability is not the "
            "map's own."
        )
        return [text.format(name=maps[-1].name)]
    return []


def _mentioned(ids: list[int], class_map: ClassMap, values: Sequence[object]) -> list[int]:
    """Of the classes that the legend has and the map lacks, those that the sample has."""
    keys = {class_key(value) for value in values}
    return [value for value in ids if {value, class_key(class_map.names[value])} & keys]


def _survey_map(class_map: ClassMap, places: Ints, job: Job) -> tuple[dict[int, float], Floats]:
    """Each class id's hectares, and the id at each place. That is NaN off the map."""
    stack, ids = class_map.stack, np.full(len(places), np.nan)
    ground, wanted = Ground(stack.grid), Places(places, stack.grid)

    def count(worker: Worker, window: Window) -> dict[int, float]:
        block = worker.read(window)
        if not block.parts:
            return {}
        codes, own = class_map.coded(block.parts[0][0][0])
        sizes = visible_sizes(block, ground.sizes(window))
        for index, pixel in zip(*wanted.within(window), strict=True):
            ids[index] = own.get(codes[pixel], np.nan) if sizes[pixel] else np.nan
        totals = class_areas(codes, sizes)
        return {own[code]: totals[code] for code in np.flatnonzero(totals).tolist() if code in own}

    plan, areas = plan_windows(stack, extra_bytes=8), Counter[int]()
    for part in for_each_window(plan, plan.windows(stack.grid.window), count, job):
        areas.update(part)
    class_map.require_few(len(areas))
    return {value: area * ground.hectares for value, area in areas.items()}, ids


def _on_strata(frame: Frame) -> list[str]:
    counts, remarks = frame.survey.counts, []
    for text, marked in (
        (
            tr(
                "These strata have no labelled point: {names}. What depends on them is not "
                "estimable."
            ),
            counts == 0,
        ),
        (
            tr("These strata have one labelled point: {names}. So there is no standard interval."),
            (counts == 1) & (frame.survey.pixels > 1),
        ),
    ):
        if marked.any():
            remarks.append(text.format(names=listing(np.array(frame.names)[marked])))
    return remarks


def _caveats(frame: Frame, settled: int, drawn: int, mapped_area: float) -> list[str]:
    """What limits the verdict itself. A point is settled by a class, or by lying off the map."""
    survey, caveats = frame.survey, []
    if frame.ground is None:
        share = (survey.weights.sum() + survey.areas[survey.counts == 0].sum()) / mapped_area
        text = tr("The sample covers about {share} of this map, and speaks for that part only.")
        caveats.append(text.format(share=percent(share, 0)))
    if settled < drawn:
        text = tr(
            "It rests on {count} of the {drawn} points drawn, and holds only if the others are "
            "missing by chance."
        )
        caveats.append(text.format(count=settled, drawn=drawn))
    return caveats


def _calibration(
    probabilities: Stack,
    class_map: ClassMap,
    classes: Sequence[LandClass],
    places: Ints,
    true: Ints,
    frame: Frame,
    job: Job,
) -> Scores | None:
    """Weighted by the design, so it speaks for the map. A class that has no band has no chance."""
    names = [class_key(band.name) for band in probabilities.bands]
    rows = {class_key(land_class.name): k for k, land_class in enumerate(classes)}
    mapped = np.flatnonzero(frame.holds.any(axis=0))
    if all(class_key(classes[k].name) in names for k in mapped.tolist()):
        order = [rows.get(name, len(classes) + index) for index, name in enumerate(names)]
    elif len(names) == len(mapped):
        order = mapped.tolist()
    else:
        message = tr(
            "'{name}' must have a band for each of the map's classes, named or in their order."
        )
        raise InputError(message.format(name=probabilities.name))
    values = np.zeros((len(classes) + len(names), len(places)), np.float32)
    values[order] = read_places(probabilities.onto(class_map.stack), places, job)
    totals = values.sum(axis=0)
    if not frame.survey.counts.all() or not (known := totals > 0).any():
        return None
    return Scores.of(values[:, known] / totals[known], true[known], frame.survey.weights[known])
