"""The training report."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from ..models.audit import Finding, Verdict
from ..models.legend import LandClass
from ..models.model import Model
from ..models.scores import Scores, separability
from ..text import listing, tr
from ..version import VERSION
from .charts import BLUE, ORANGE, class_matrix, reliability_diagram, signatures
from .input_error import ErrorEffect, error_section, error_verdict
from .page import Markup, decimal, join, page, percent, section, swatch, table, tag
from .structure import graph_section, level_section, machine_section

_ENOUGH_GROUPS = 5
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


@dataclass(frozen=True)
class TrainingSummary:
    model: Model
    imagery: str
    tallies: Sequence[ClassTally]
    level_scores: Sequence[Scores | None]  # coarsest first
    suspects: Sequence[Suspect]
    remarks: Sequence[str]
    seed: int
    prior_weight: float  # 0 without a prior model
    error_effect: ErrorEffect | None = None

    @property
    def scores(self) -> Scores | None:
        return self.level_scores[-1]

    def classes_with(self, groups: range) -> list[str]:
        """The names of those that have so many separate labels."""
        tallies = self.tallies[: len(self.model.classes)]
        return [tally.land_class.name for tally in tallies if tally.groups in groups]


def training_report(summary: TrainingSummary) -> str:
    scores = summary.scores
    return page(
        tr("Land-cover model: training report"),
        summary.imagery,
        headline(summary),
        _advice(summary),
        _held_out(summary, scores) if scores else "",
        level_section(summary.model, summary.level_scores)
        if summary.model.lineages.parents
        else "",
        machine_section(summary.model),
        graph_section(summary.model),
        error_section(summary.error_effect, scores) if summary.error_effect else "",
        section(
            tr("Spectral signatures"),
            tr("Each class's mean, with one standard deviation to either side."),
            signatures(summary.model),
        ),
        _separability(summary.model),
        _audit(summary) if scores else "",
        _pixels(summary),
        tag("footer", _provenance(summary)),
    )


def headline(summary: TrainingSummary) -> str:
    scores = summary.scores
    if scores is None:
        return tr("The model could not be validated, because no class has two separate labels.")
    overall = min(scores.accuracy, scores.macro_f(1))
    if overall >= 0.85 and np.nanmin(scores.f_scores(1)) >= 0.75:
        opening = tr("The model tells these classes apart well.")
    elif overall >= 0.65:
        opening = tr("The model tells most of these classes apart.")
    else:
        opening = tr("The model struggles to tell some of these classes apart.")
    figures = tr(
        "On labels that it had not seen, it was right for {right} of pixels, and {sure} sure on "
        "average."
    )
    return f"{opening} " + figures.format(
        right=percent(scores.accuracy), sure=percent(scores.confidence)
    )


def explain(finding: Finding, classes: Sequence[LandClass]) -> str:
    if finding.verdict is Verdict.OTHER_CLASS:
        return tr("Looks like {name}").format(name=classes[finding.likeliest].name)
    return tr("Unlike any other label") if finding.verdict is Verdict.UNUSUAL else tr("Fine")


def _advice(summary: TrainingSummary) -> Iterator[str]:
    if scores := summary.scores:
        yield _on_calibration(scores)
        shares = scores.confusion / np.maximum(scores.confusion.sum(axis=1, keepdims=True), 1)
        np.fill_diagonal(shares, 0)
        if shares.max() >= 0.1:
            true, taken = (summary.model.classes[k] for k in divmod(shares.argmax(), len(shares)))
            text = tr("The worst confusion: {share} of '{true}' was taken for '{taken}'.")
            yield text.format(share=percent(shares.max(), 0), true=true.name, taken=taken.name)
    if summary.error_effect:
        yield error_verdict(summary.error_effect)
    if summary.suspects:
        text = tr("Labels that deserve a second look: {count}. The label audit below lists them.")
        yield text.format(count=len(summary.suspects))
    if untested := summary.classes_with(range(2)):
        text = tr(
            "Not validated, for want of two separate labels: {names}. No figure here covers them."
        )
        yield text.format(names=listing(untested))
    if thin := summary.classes_with(range(2, _ENOUGH_GROUPS)):
        text = tr("Fewer than {enough} separate labels, so their figures are rough: {names}.")
        yield text.format(enough=_ENOUGH_GROUPS, names=listing(thin))


def _on_calibration(scores: Scores) -> str:
    if scores.calibration_error <= 0.05:
        text = tr("Its probabilities held up: on average they were {gap} points off.")
    elif scores.confidence > scores.accuracy:
        text = tr("Its probabilities were too sure: on average they were {gap} points off.")
    else:
        text = tr("Its probabilities were too cautious: on average they were {gap} points off.")
    return text.format(gap=decimal(100 * scores.calibration_error, 1))


def _held_out(summary: TrainingSummary, scores: Scores) -> Markup:
    classes, totals = summary.model.classes, scores.confusion.sum(axis=1)
    figures = (
        (percent(scores.accuracy), tr("Accuracy"), tr("pixels right")),
        (decimal(scores.macro_f(1)), tr("Macro F1"), tr("1 is best")),
        (decimal(scores.macro_f(2)), tr("Macro F2"), tr("1 is best")),
        (decimal(scores.log_loss, 3), tr("Log-loss"), tr("0 is best")),
        (decimal(scores.brier, 3), tr("Brier score"), tr("0 is best")),
    )
    cards = (tag("div", tag("b", value), name, tag("small", hint)) for value, name, hint in figures)

    def confusion(row: int, column: int) -> tuple[str, float, str]:
        pixels = scores.confusion[row, column]
        text = f"{pixels:,.0f}" if totals[row] else "–"
        return text, np.sqrt(pixels / max(totals[row], 1)), BLUE if row == column else ORANGE

    columns = scores.precision, scores.recall, scores.f_scores(1), scores.f_scores(2)
    by_class = table(
        [tr("Class"), tr("Precision"), tr("Recall"), "F1", "F2"],
        (
            [swatch(c), percent(precision), percent(recall), decimal(f1), decimal(f2)]
            for c, precision, recall, f1, f2 in zip(classes, *columns, strict=True)
        ),
    )
    return join(
        section(
            tr("Cross-validation"),
            tr(
                "Whole polygons and clusters of points were held out in turn, and judged by a "
                "model and a calibration that were fitted without them. These figures are not map "
                "accuracy: labels are seldom a random sample of the landscape, and they avoid "
                "mixed pixels. Map accuracy needs a probability sample."
            ),
            tag("div", *cards, class_="cards"),
        ),
        section(
            tr("Confusion matrix"),
            tr("Held-out pixels. Those on the diagonal were right."),
            class_matrix(classes, tr("Labelled as"), tr("Mapped as"), confusion),
        ),
        section(
            tr("Class by class"),
            tr(
                "Precision is the share of what was mapped as a class that belongs to it. Recall "
                "is the share of the class that was found. F1 weighs the two alike; F2 favours "
                "recall."
            ),
            by_class,
        ),
        section(
            tr("Reliability of the probabilities"),
            tr(
                "Dots on the dashed line mean that probabilities can be taken at face value. Below "
                "it, the model was too sure. Larger dots stand for more pixels."
            ),
            reliability_diagram(scores),
        ),
    )


def _separability(model: Model) -> Markup:
    distances = separability(model.classifier.discriminant.densities.mixture)

    def cell(row: int, column: int) -> tuple[str, float, str]:
        distance = distances[row, column]
        return ("", 0, "") if row == column else (decimal(distance), min(1, 1.9 - distance), ORANGE)

    return section(
        tr("Class separability"),
        tr(
            "Jeffries–Matusita distance, from 0 (the same) to 2 (wholly apart). Shaded pairs "
            "overlap."
        ),
        class_matrix(model.classes, tr("Class"), tr("Against"), cell),
    )


def _audit(summary: TrainingSummary) -> Markup:
    title, classes = tr("Label audit"), summary.model.classes
    if not summary.suspects:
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
        for s in summary.suspects[:_MOST_SUSPECTS]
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
    ).format(shown=len(rows), count=len(summary.suspects))
    return section(title, explanation, table(headings, rows))


def _pixels(summary: TrainingSummary) -> Markup:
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
        for t in summary.tallies
    )
    return section(
        tr("Pixels used and dropped"),
        tr(
            "A pixel is dropped where a band has no data, or where two classes claim it. A large "
            "label is represented by a weighted random draw of its pixels."
        ),
        table(headings, rows),
        tag("ul", *(tag("li", remark) for remark in summary.remarks)),
    )


def _provenance(summary: TrainingSummary) -> str:
    model = summary.model
    text = tr("BayesCover {version}. Method {method}, seed {seed}. Bands: {bands}.").format(
        version=VERSION,
        method=model.method,
        seed=summary.seed,
        bands=listing((band.name for band in model.used_bands), most=15),
    )
    inherited = tr(
        "An earlier model served as the prior, with weight {weight:g}. If it was trained on the "
        "same labels, the figures above are too good."
    ).format(weight=summary.prior_weight)
    return f"{text} {inherited}" if summary.prior_weight else text
