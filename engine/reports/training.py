"""The training report."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from ..models.model import Model
from ..models.scores import Scores, separability
from ..text import listing, tr
from ..version import VERSION
from .charts import ORANGE, class_matrix, signatures
from .held_out import held_out_advice, held_out_sections
from .input_error import ErrorEffect, error_section, error_verdict
from .labels import ClassTally, Suspect, audit_section, pixel_section
from .page import Markup, decimal, page, percent, section, tag
from .structure import graph_section, level_section, machine_section

_ENOUGH_GROUPS = 5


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
        held_out_sections(summary.model.classes, scores) if scores else "",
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
        audit_section(summary.suspects, summary.model.classes) if scores else "",
        pixel_section(summary.tallies, summary.remarks),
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


def _advice(summary: TrainingSummary) -> Iterator[str]:
    if summary.scores:
        yield from held_out_advice(summary.model.classes, summary.scores)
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
