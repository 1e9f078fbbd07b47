"""The training report's account of the labels: those that are suspect, and the pixels used."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from ..models.audit import Finding, Verdict
from ..models.legend import LandClass
from ..text import tr
from .page import Markup, decimal, percent, section, swatch, table, tag

_MOST_SUSPECTS = 25


@dataclass(frozen=True)
class ClassTally:
    land_class: LandClass
    labels: int
    groups: int  # what is held out whole: polygons, and clusters of points
    pixels: int
    nodata_pixels: int
    disputed_pixels: int
    prior: float


@dataclass(frozen=True)
class Suspect:
    feature_id: int
    land_class: LandClass
    finding: Finding


def explain(finding: Finding, classes: Sequence[LandClass]) -> str:
    if finding.verdict is Verdict.OTHER_CLASS:
        return tr("Looks like {name}").format(name=classes[finding.likeliest].name)
    return tr("Unlike any other label") if finding.verdict is Verdict.UNUSUAL else tr("Fine")


def audit_section(suspects: Sequence[Suspect], classes: Sequence[LandClass]) -> Markup:
    title = tr("Label audit")
    if not suspects:
        return section(
            title, tr("No held-out label looked like another class, or like nothing else.")
        )
    rows = [
        [
            s.feature_id,
            swatch(s.land_class),
            explain(s.finding, classes),
            percent(s.finding.own_probability, 0),
            decimal(s.finding.vacuity),
        ]
        for s in suspects[:_MOST_SUSPECTS]
    ]
    headings = [
        tr("Feature id"),
        tr("Labelled as"),
        tr("Finding"),
        tr("Probability of its class"),
        tr("Vacuity"),
    ]
    explanation = tr(
        "Suspect labels ({shown} of {count}), each judged by a model that had not seen it. "
        "Correct a label that is wrong. Where it is right, keep it and add more like it."
    ).format(shown=len(rows), count=len(suspects))
    return section(title, explanation, table(headings, rows))


def pixel_section(tallies: Sequence[ClassTally], remarks: Sequence[str]) -> Markup:
    headings = [
        tr("Class"),
        tr("Labels"),
        tr("Pixels used"),
        tr("Nodata or masked"),
        tr("Disputed"),
        tr("Prior"),
    ]
    rows = (
        [
            swatch(t.land_class),
            *(f"{n:,}" for n in (t.labels, t.pixels, t.nodata_pixels, t.disputed_pixels)),
            percent(t.prior),
        ]
        for t in tallies
    )
    return section(
        tr("Pixels used and dropped"),
        tr(
            "A pixel is dropped where a band has no data, or where two classes claim it. A large "
            "label is represented by a weighted random draw of its pixels."
        ),
        table(headings, rows),
        tag("ul", *(tag("li", remark) for remark in remarks)),
    )
