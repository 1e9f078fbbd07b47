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
    sites: int
    groups: int  # what is held out whole: polygons, and clusters of points
    pixels: int
    nodata_pixels: int
    disputed_pixels: int
    prior: float


@dataclass(frozen=True)
class SiteAccount:
    right: int
    held_out: int
    weight: float  # in pixels; 0 if no site was used
    remarks: Sequence[str]


@dataclass(frozen=True)
class Suspect:
    title: str  # a label's feature id, or a site's name
    land_class: LandClass
    finding: Finding


def explain(finding: Finding, classes: Sequence[LandClass]) -> str:
    if finding.verdict is Verdict.OTHER_CLASS:
        return tr("Looks like {name}").format(name=classes[finding.likeliest].name)
    return tr("Unlike any other label") if finding.verdict is Verdict.UNUSUAL else tr("Fine")


def audit_section(
    suspects: Sequence[Suspect], classes: Sequence[LandClass], sites: SiteAccount
) -> Markup:
    title = tr("Label audit")
    if not suspects:
        return section(
            title, tr("No held-out label looked like another class, or like nothing else.")
        )
    rows = [
        [
            s.title,
            swatch(s.land_class),
            explain(s.finding, classes),
            percent(s.finding.own_probability, 0),
            decimal(s.finding.vacuity),
        ]
        for s in suspects[:_MOST_SUSPECTS]
    ]
    headings = [
        tr("Feature id, or site") if sites.weight else tr("Feature id"),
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


def pixel_section(
    tallies: Sequence[ClassTally], remarks: Sequence[str], sites: SiteAccount
) -> Markup:
    columns = {
        tr("Labels"): [t.labels for t in tallies],
        **({tr("Field sites"): [t.sites for t in tallies]} if sites.weight else {}),
        tr("Pixels used"): [t.pixels for t in tallies],
        tr("Nodata or masked"): [t.nodata_pixels for t in tallies],
        tr("Disputed"): [t.disputed_pixels for t in tallies],
    }
    rows = (
        [swatch(t.land_class), *(f"{n:,}" for n in counts), percent(t.prior)]
        for t, *counts in zip(tallies, *columns.values(), strict=True)
    )
    if sites.weight > 1:
        text = tr(
            "A field site is one pixel. In the model and its priors it weighs as much as the "
            "median label: {pixels:,.0f} pixels."
        )
        remarks = [text.format(pixels=sites.weight), *remarks]
    return section(
        tr("Pixels used and dropped"),
        tr(
            "A pixel is dropped where a band has no data, or where two classes claim it. A large "
            "label is represented by a weighted random draw of its pixels."
        ),
        table([tr("Class"), *columns, tr("Prior")], rows),
        tag("ul", *(tag("li", remark) for remark in remarks)),
    )
