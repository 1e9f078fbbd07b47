"""The training report's account of cross-validation."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

import numpy as np

from ..models.legend import LandClass
from ..models.scores import Scores
from ..text import tr
from .charts import BLUE, ORANGE, class_matrix, reliability_diagram
from .page import Markup, decimal, join, percent, section, swatch, table, tag


def held_out_advice(classes: Sequence[LandClass], scores: Scores) -> Iterator[str]:
    yield _on_calibration(scores)
    shares = scores.confusion / np.maximum(scores.confusion.sum(axis=1, keepdims=True), 1)
    np.fill_diagonal(shares, 0)
    if shares.max() >= 0.1:
        true, taken = (classes[k] for k in divmod(shares.argmax(), len(shares)))
        text = tr("The worst confusion: {share} of '{true}' was taken for '{taken}'.")
        yield text.format(share=percent(shares.max(), 0), true=true.name, taken=taken.name)


def _on_calibration(scores: Scores) -> str:
    if scores.calibration_error <= 0.05:
        text = tr("Its probabilities held up: on average they were {gap} points off.")
    elif scores.confidence > scores.accuracy:
        text = tr("Its probabilities were too sure: on average they were {gap} points off.")
    else:
        text = tr("Its probabilities were too cautious: on average they were {gap} points off.")
    return text.format(gap=decimal(100 * scores.calibration_error, 1))


def held_out_sections(classes: Sequence[LandClass], scores: Scores) -> Markup:
    totals = scores.confusion.sum(axis=1)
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
