"""The training report's account of what input error changed."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from ..models.scores import Scores
from ..text import tr
from .page import Markup, decimal, percent, section, table, tag


@dataclass(frozen=True)
class ErrorEffect:
    """A model that was trained with draws, beside the plain one that it would have been."""

    sources: Sequence[str]
    plain_scores: Scores | None
    plain_flipped: float  # the share of labelled pixels whose class a draw changes, on average
    flipped: float


def error_verdict(effect: ErrorEffect) -> str:
    return tr(
        "Aerosol error is accounted for. A draw of it changes the class of {flipped} of labelled "
        "pixels, against {plain} for a model that ignores it."
    ).format(flipped=percent(effect.flipped), plain=percent(effect.plain_flipped))


def error_section(effect: ErrorEffect, scores: Scores | None) -> Markup:
    flips = effect.plain_flipped, effect.flipped
    rows = [[tr("Labelled pixels whose class a draw changes"), *map(percent, flips)]]
    if scores and effect.plain_scores:
        both = effect.plain_scores, scores
        rows += [
            [tr("Cross-validated accuracy"), *(percent(s.accuracy) for s in both)],
            [tr("Cross-validated log-loss"), *(decimal(s.log_loss, 3) for s in both)],
        ]
    return section(
        tr("Aerosol error"),
        tr(
            "The atmospheric correction assumed an amount of haze that may be wrong. Each class "
            "was widened in the direction in which that error would move it. Cross-validation uses "
            "the imagery as it is, so it shows what this costs. The gain comes on other dates."
        ),
        tag("ul", *(tag("li", source) for source in effect.sources)),
        table(["", tr("Ignoring the error"), tr("This model")], rows),
    )
