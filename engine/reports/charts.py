"""Charts as inline SVG and shaded tables."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np

from ..arrays import Floats
from ..models.legend import LandClass
from ..models.model import Model
from ..models.scores import Scores
from ..survey.estimates import Estimate
from ..text import tr
from .axes import round_levels
from .page import Markup, join, percent, swatch, tag
from .signatures import Signatures

if TYPE_CHECKING:
    from ..models.comparison import Interval

_RIGHT, _TOP, _BOTTOM = 30, 14, 48
_ACCENT = "#2f6fb5"
BLUE, ORANGE = "47,111,181", "224,123,20"  # shades for what is right and wrong
_MOST_TICKS = 14
_BAR_HEIGHT, _NAME_WIDTH, _MOST_LETTERS = 28, 150, 20


@dataclass(frozen=True)
class _Plot:
    width: int
    height: int
    x_range: tuple[float, float]
    y_range: tuple[float, float]
    left: int = 62

    def x(self, value: float) -> float:
        return round(float(np.interp(value, self.x_range, (self.left, self.width - _RIGHT))), 1)

    def y(self, value: float) -> float:
        return round(float(np.interp(value, self.y_range, (self.height - _BOTTOM, _TOP))), 1)

    def points(self, xs: Floats, ys: Floats) -> str:
        return " ".join(f"{self.x(x)},{self.y(y)}" for x, y in zip(xs, ys, strict=True))

    def draw(
        self,
        titles: tuple[str, str],
        x_ticks: dict[float, str],
        y_ticks: dict[float, str],
        *marks: Markup,
    ) -> Markup:
        right, bottom = self.width - _RIGHT, self.height - _BOTTOM
        frame = []
        for value, text in y_ticks.items():
            y = self.y(value)
            frame.append(tag("line", x1=self.left, x2=right, y1=y, y2=y, class_="grid"))
            frame.append(tag("text", text, x=self.left - 6, y=y + 4, text_anchor="end"))
        frame += [tag("text", text, x=self.x(x), y=bottom + 18) for x, text in x_ticks.items()]
        frame.append(tag("text", titles[0], x=(self.left + right) / 2, y=self.height - 6))
        frame.append(tag("text", titles[1], transform=f"translate(12 {bottom / 2}) rotate(-90)"))
        box, label = f"0 0 {self.width} {self.height}", " / ".join(titles)
        return tag(
            "svg", *frame, *marks, viewBox=box, width=self.width, role="img", aria_label=label
        )


def reliability_diagram(scores: Scores) -> Markup:
    plot, (stated, right, shares) = _Plot(420, 380, (0, 1), (0, 1)), scores.reliability.T
    corners = np.array([0.0, 1.0])
    dots = [
        tag(
            "circle",
            tag("title", tr("{share} of the pixels").format(share=percent(share))),
            cx=plot.x(x),
            cy=plot.y(y),
            r=round(2 + 12 * math.sqrt(share), 1),
            fill=_ACCENT,
            fill_opacity=0.75,
        )
        for x, y, share in zip(stated, right, shares, strict=True)
    ]
    ticks = {step / 5: percent(step / 5, 0) for step in range(6)}
    return plot.draw(
        (tr("Probability stated"), tr("Share that was right")),
        ticks,
        ticks,
        tag("polyline", points=plot.points(corners, corners), class_="ideal"),
        tag("polyline", points=plot.points(stated, right), fill="none", stroke=_ACCENT),
        *dots,
    )


def signatures(model: Model) -> Markup:
    found = Signatures.of(model)
    low, middle, high = found.low, found.middle, found.high
    title = tr("Value, from 0 to 1 within each band") if found.is_rescaled else tr("Value")
    places, levels = np.arange(len(low), dtype=float), round_levels(low.min(), high.max())
    plot = _Plot(820, 340, (-0.3, len(low) - 0.7), (levels[0], levels[-1]))
    spreads, lines = [], []
    for k, land_class in enumerate(model.classes):
        outline = plot.points(np.r_[places, places[::-1]], np.r_[low[:, k], high[::-1, k]])
        colour, name = land_class.colour, tag("title", land_class.name)
        spreads.append(tag("polygon", points=outline, fill=colour, stroke=colour, opacity=0.16))
        # A line through one point shows only if the point is repeated.
        line = plot.points(np.r_[0, places], np.r_[middle[0, k], middle[:, k]])
        lines.append(tag("polyline", name, points=line, stroke=colour, class_="signature"))
    every = math.ceil(len(low) / _MOST_TICKS)
    names = {float(i): name for i, name in enumerate(found.band_names) if i % every == 0}
    chart = plot.draw((tr("Band"), title), names, {v: f"{v:.6g}" for v in levels}, *spreads, *lines)
    return join(chart, tag("p", *(tag("span", swatch(c)) for c in model.classes), class_="legend"))


def area_chart(classes: Sequence[LandClass], mapped: Floats, areas: Sequence[Estimate]) -> Markup:
    levels = round_levels(0, np.nanmax([*mapped, *(area.high for area in areas)]))
    height = _BAR_HEIGHT * len(classes) + _TOP + _BOTTOM
    plot = _Plot(820, height, (0, levels[-1]), (-len(classes) + 0.5, 0.5), left=_NAME_WIDTH)
    marks = []
    for k, (land_class, area) in enumerate(zip(classes, areas, strict=True)):
        y = plot.y(-k)
        if not math.isnan(area.value):
            size = {"width": round(plot.x(area.value) - plot.left, 1), "height": 16}
            marks.append(tag("rect", x=plot.left, y=y - 8, fill=land_class.colour, **size))
        if not math.isnan(area.low + area.high):
            marks.append(_whisker(plot.x(area.low), plot.x(area.high), y))
        marks.append(
            tag("path", d=f"M{plot.x(mapped[k])} {y - 5}l5 5l-5 5l-5 -5z", class_="mapped")
        )
    names = {float(-k): c.name[:_MOST_LETTERS] for k, c in enumerate(classes)}
    ticks = {level: f"{level:,.8g}".replace(",", "\u202f") for level in levels}
    return plot.draw((tr("Hectares"), ""), ticks, names, *marks)


def interval_chart(names: Sequence[str], intervals: Sequence[Interval], title: str) -> Markup:
    """From 0 on. An interval that reaches far beyond every value runs off the edge."""
    top = min(max(own.high for own in intervals), 2 * max(own.value for own in intervals))
    levels, height = round_levels(0, top), _BAR_HEIGHT * len(names) + _TOP + _BOTTOM
    plot = _Plot(820, height, (0, levels[-1]), (-len(names) + 0.5, 0.5), left=_NAME_WIDTH)
    marks = []
    for row, own in enumerate(intervals):
        y, high = plot.y(-row), plot.x(own.high) if own.high <= levels[-1] else plot.width + 5
        marks.append(_whisker(plot.x(own.low), high, y))
        marks.append(tag("circle", cx=plot.x(own.value), cy=y, r=5, fill=_ACCENT))
    rows = {float(-row): name for row, name in enumerate(names)}
    return plot.draw((title, ""), {level: f"{level:.6g}" for level in levels}, rows, *marks)


def _whisker(low: float, high: float, y: float) -> Markup:
    return tag("path", d=f"M{low} {y - 5}v10v-5H{high}v-5v10", class_="whisker")


def class_matrix(
    classes: Sequence[LandClass],
    corner: str,
    top: str,
    cell: Callable[[int, int], tuple[str, float, str]],
) -> Markup:
    """`cell(row, column)` gives text, a strength of shade from 0 to 1, and an "r,g,b" colour."""

    def shaded(row: int, column: int) -> Markup:
        text, strength, colour = cell(row, column)
        shade = {"style": f"background:rgba({colour},{0.6 * strength:.2f})"} if strength > 0 else {}
        return tag("td", text, **shade)

    head = [
        tag(
            "tr", tag("th", corner, rowspan=2), tag("th", top, colspan=len(classes), class_="axis")
        ),
        tag("tr", *(tag("th", tag("span", c.name), class_="column") for c in classes)),
    ]
    rows = [
        tag("tr", tag("th", swatch(c)), *(shaded(row, column) for column in range(len(classes))))
        for row, c in enumerate(classes)
    ]
    kind = "matrix crowded" if len(classes) > 7 else "matrix"
    return tag(
        "div", tag("table", tag("thead", *head), tag("tbody", *rows), class_=kind), class_="scroll"
    )
