"""The accuracy and area report."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from ..arrays import Floats
from ..models.legend import LandClass
from ..models.scores import Scores
from ..survey.accuracy import Accuracy
from ..survey.estimates import Estimate
from ..survey.fields import Design
from ..text import listing, tr
from ..version import VERSION
from .charts import BLUE, ORANGE, area_chart, class_matrix, reliability_diagram
from .page import Markup, decimal, join, page, percent, section, swatch, table, tag


@dataclass(frozen=True)
class Assessment:
    subject: str  # the map, and how it was made
    design: Design
    classes: Sequence[LandClass]
    mapped_areas: Floats  # (class,) hectares
    counts: Floats  # (mapped class, true class) points
    accuracy: Accuracy | None  # None unless the points are a probability sample
    calibration: Scores | None
    remarks: Sequence[str]
    caveats: Sequence[str]  # which belong to the verdict


def headline(found: Assessment) -> str:
    if found.accuracy is None:
        counts = tr("The map agrees with {right:.0f} of {count:.0f} points.")
        why = (
            tr("They were chosen for being doubtful, so this says nothing of the map's accuracy.")
            if found.design is Design.PURPOSIVE
            else tr(
                "Nothing says that they were drawn at random, so nothing is estimated. If they "
                "were, set DESIGN."
            )
        )
        return f"{counts.format(right=np.trace(found.counts), count=found.counts.sum())} {why}"
    overall = found.accuracy.overall
    if math.isnan(overall.value):
        text = tr(
            "The map's accuracy is not estimable. The points only bound it, from {low} to {high}."
        )
    else:
        text = tr("The map is right on {value} of its area (95 % interval: {low} to {high}).")
    figures = {name: percent(figure) for name, figure in vars(overall).items()}
    return " ".join([text.format(**figures), *found.caveats])


def map_history(method: str, model: str, runs: Sequence[Mapping[str, object]]) -> Iterator[str]:
    """From the parameters of the run that mapped the imagery, and of each that revised the map."""
    first, *later = runs
    if model:
        text = tr("Mapped with {method}, by model {model}.")
        yield text.format(method=method, model=model[:8])
    given = ((name, first.get(name)) for name in ("INPUT", "LABELS", "SITES", "MODEL", "MASK"))
    if inputs := [f"{name} = {_plain(value)}" for name, value in given if value]:
        yield f"{'; '.join(inputs)}."
    for run in later:
        if "RADIUS" in run:
            yield tr("Then smoothed, with a radius of {radius} pixels.").format(
                radius=run["RADIUS"]
            )
        else:
            yield tr("Then combined with other layers.")
    if model and not later:
        yield tr("Neither smoothed nor combined.")


def _plain(value: object) -> str:
    return listing(value if isinstance(value, list) else [value])


def assessment_report(found: Assessment) -> str:
    accuracy, counts = found.accuracy, _matrix(found.classes, found.counts, "{:.0f}".format)
    return page(
        tr("Land-cover map: accuracy and areas"),
        found.subject,
        headline(found),
        found.remarks,
        _estimates(found, accuracy) if accuracy else "",
        section(tr("Error matrix in points"), tr("Those on the diagonal agree."), counts),
        _calibration(found.calibration) if found.calibration else "",
        tag("footer", f"BayesCover {VERSION}. ", _method(found) if accuracy else ""),
    )


def _estimates(found: Assessment, accuracy: Accuracy) -> Markup:
    decimals = 0 if found.mapped_areas.max() >= 1000 else 2

    def hectares(value: float) -> str:
        return f"{value:,.{decimals}f}".replace(",", "\u202f")

    intervals = [tr("95 % interval"), tr("Standard ±")]
    areas = table(
        [tr("Class"), tr("Mapped (ha)"), tr("Estimated (ha)"), *intervals],
        (
            [swatch(c), hectares(mapped), *_cells(area, hectares)]
            for c, mapped, area in zip(
                found.classes, found.mapped_areas, accuracy.areas, strict=True
            )
        ),
    )

    def by_class(title: str, estimates: Sequence[Estimate]) -> Markup:
        rows = (
            [swatch(c), *_cells(e, percent)] for c, e in zip(found.classes, estimates, strict=True)
        )
        return table([tr("Class"), title, *intervals], rows)

    overall = table(
        ["", tr("Map accuracy"), *intervals], [[tr("Overall"), *_cells(accuracy.overall, percent)]]
    )
    shares = tr("Each cell's estimated share of the map's area.")
    return join(
        section(
            tr("Areas"),
            tr(
                "Bars are the true areas as the sample estimates them, with their 95 % intervals. "
                "Diamonds are what the map shows. Quote the estimate: a map's own count is biased."
            ),
            area_chart(found.classes, found.mapped_areas, accuracy.areas),
            areas,
        ),
        section(
            tr("Map accuracy"),
            tr(
                "User's accuracy is the share of what is mapped as a class that belongs to it. "
                "Producer's accuracy is the share of a class that is mapped as such."
            ),
            overall,
            by_class(tr("User's"), accuracy.users),
            by_class(tr("Producer's"), accuracy.producers),
        ),
        section(
            tr("Error matrix in area"), shares, _matrix(found.classes, accuracy.shares, percent)
        )
        if np.isfinite(accuracy.shares).all()
        else "",
    )


def _cells(estimate: Estimate, write: Callable[[float], str]) -> list[str]:
    unknown = tr("not estimable")
    has_bounds = not math.isnan(estimate.low + estimate.high)
    return [
        unknown if math.isnan(estimate.value) else write(estimate.value),
        f"{write(estimate.low)} – {write(estimate.high)}" if has_bounds else "–",
        "–" if math.isnan(estimate.half_width) else write(estimate.half_width),
    ]


def _matrix(classes: Sequence[LandClass], cells: Floats, write: Callable[[float], str]) -> Markup:
    def cell(row: int, column: int) -> tuple[str, float, str]:
        strength = math.sqrt(cells[row, column] / (cells[row].sum() or 1))
        return write(cells[row, column]), strength, BLUE if row == column else ORANGE

    return class_matrix(classes, tr("Mapped as"), tr("Found to be"), cell)


def _calibration(scores: Scores) -> Markup:
    text = tr(
        "Weighted by area, the map was {sure} sure, and on average {gap} percentage points off. "
        "Log-loss {loss}, Brier score {brier}."
    ).format(
        sure=percent(scores.confidence),
        gap=decimal(100 * scores.calibration_error, 1),
        loss=decimal(scores.log_loss, 3),
        brier=decimal(scores.brier, 3),
    )
    return section(tr("Reliability of the probabilities"), text, reliability_diagram(scores))


def _method(found: Assessment) -> str:
    design = {
        Design.SIMPLE: tr("A simple random sample of {count:.0f} points."),
        Design.STRATIFIED: tr("A random sample of {count:.0f} points, stratified by mapped class."),
        Design.GRADED: tr(
            "A random sample of {count:.0f} points, stratified by mapped class and priority."
        ),
    }[found.design]
    method = tr(
        "Estimates and the standard ± follow Olofsson et al. (2014) and Stehman (2014). That ± is "
        "too narrow for rare classes, so the 95 % intervals come from Dirichlet posteriors."
    )
    return f"{design.format(count=found.counts.sum())} {method}"
