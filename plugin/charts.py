"""Small charts, drawn in the theme's own text colour."""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

import numpy as np
from qgis.PyQt.QtCore import QLineF, QPointF, QRectF, Qt
from qgis.PyQt.QtGui import QColor, QLinearGradient, QPainter, QPaintEvent, QPen, QPolygonF
from qgis.PyQt.QtWidgets import QLabel

from ..engine.models.legend import LandClass
from ..engine.reports.axes import round_levels
from ..engine.text import tr
from .widgets import ACCENT, figure

if TYPE_CHECKING:
    from ..engine.reports.signatures import Signatures

_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
_CENTRE = Qt.AlignmentFlag.AlignCenter


class Chart(QLabel):
    """A label, so that themes give it their text colour. Sizes are in lines of text."""

    def __init__(self) -> None:
        super().__init__()
        self.hide()

    @property
    def line(self) -> int:
        return self.fontMetrics().height()

    def appear(self, lines: float) -> None:
        self.ensurePolished()
        self.setFixedHeight(round(lines * self.line))
        self.show()
        self.update()

    def ink(self, alpha: int = 255) -> QColor:
        colour = QColor(self.palette().color(self.foregroundRole()))
        colour.setAlpha(alpha)
        return colour

    def paintEvent(self, _: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(self.ink())
            self.draw(painter)

    def draw(self, painter: QPainter) -> None:
        raise NotImplementedError


class RampBar(Chart):
    def show_ramp(self, colours: Sequence[str], cut: float) -> None:
        """The share `cut` of the ramp is not drawn on the map."""
        self._colours, self._cut = colours, min(cut, 1)
        self.appear(0.8)

    def draw(self, painter: QPainter) -> None:
        box = QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5)
        gradient = QLinearGradient(box.topLeft(), box.topRight())
        for index, colour in enumerate(self._colours):
            gradient.setColorAt(index / (len(self._colours) - 1), QColor(colour))
        painter.fillRect(box.adjusted(self._cut * box.width(), 0, 0, 0), gradient)
        painter.setPen(self.ink(70))
        painter.drawRect(box)


class ProbabilityBars(Chart):
    def show_bars(self, bars: Sequence[tuple[LandClass, float]]) -> None:
        self._bars = bars
        self.appear(1.25 * len(bars))

    def draw(self, painter: QPainter) -> None:
        metrics, step = self.fontMetrics(), 1.25 * self.line
        longest = max(metrics.horizontalAdvance(c.name) for c, _ in self._bars)
        left, right = min(longest + 8, 0.4 * self.width()), metrics.horizontalAdvance(" 100 %") + 4
        for index, (land_class, probability) in enumerate(self._bars):
            box = QRectF(0, index * step, self.width(), step)
            name = metrics.elidedText(land_class.name, Qt.TextElideMode.ElideRight, int(left) - 4)
            painter.drawText(box, _LEFT, name)
            painter.drawText(box, _RIGHT, f"{100 * probability:.0f} %")
            track = box.adjusted(left, 0.2 * step, -right, -0.2 * step)
            painter.fillRect(track, self.ink(20))
            track.setWidth(probability * track.width())
            if track.width() >= 1:
                painter.fillRect(track, QColor(land_class.colour))


class _Plot(Chart):
    def frame(self, painter: QPainter, levels: dict[float, str], bottom_lines: float) -> None:
        """Draw a grid line and its text at each level, and set the area for `point`."""
        left = max(self.fontMetrics().horizontalAdvance(text) for text in levels.values()) + 6
        margins = left, self.line / 2, -1.3 * self.line, -bottom_lines * self.line
        self._area, self._range = QRectF(self.rect()).adjusted(*margins), (min(levels), max(levels))
        for level, text in levels.items():
            y = self.point(0, level).y()
            painter.setPen(self.ink(40))
            painter.drawLine(QLineF(self._area.left(), y, self._area.right(), y))
            painter.setPen(self.ink(190))
            painter.drawText(QRectF(0, y - self.line / 2, left - 4, self.line), _RIGHT, text)

    def point(self, share: float, value: float) -> QPointF:
        low, high = self._range
        height = (value - low) / ((high - low) or 1) * self._area.height()
        return QPointF(self._area.left() + share * self._area.width(), self._area.bottom() - height)

    def path(self, shares: Iterable[float], values: Iterable[float]) -> QPolygonF:
        return QPolygonF([self.point(*pair) for pair in zip(shares, values, strict=True)])

    def caption(self, painter: QPainter, share: float, text: str, line: int = 0) -> None:
        x, y = self.point(share, 0).x(), self._area.bottom() + (line + 0.35) * self.line
        painter.drawText(QRectF(x - self.width(), y, 2 * self.width(), self.line), _CENTRE, text)


class SpectrumChart(_Plot):
    def show_spectrum(self, found: Signatures, shown: dict[int, LandClass]) -> None:
        """`shown` are the classes to draw, by index, likeliest first."""
        self._found, self._shown = found, shown
        self.appear(9)

    def draw(self, painter: QPainter) -> None:
        found, chosen = self._found, list(self._shown)
        drawn = [found.low[:, chosen[0]], found.high[:, chosen[0]], *found.middle[:, chosen].T]
        drawn += [] if found.pixel is None else [found.pixel]
        levels = round_levels(np.min(drawn), np.max(drawn), 3)
        decimals = max(0, -math.floor(math.log10(levels[1] - levels[0]) + 1e-9))
        self.frame(painter, {level: figure(level, decimals) for level in levels}, 1.4)
        places = np.linspace(0, 1, len(found.band_names))
        widest = max(map(self.fontMetrics().horizontalAdvance, found.band_names)) + 4
        every = math.ceil(widest * len(places) / max(self._area.width(), 1))
        for place, name in list(zip(places, found.band_names, strict=True))[::every]:
            self.caption(painter, place, name)

        shade = QColor(self._shown[chosen[0]].colour)
        shade.setAlpha(60)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(shade)
        painter.drawPolygon(self.path([*places, *places[::-1]], [*drawn[0], *drawn[1][::-1]]))
        for index in reversed(chosen):
            painter.setPen(QPen(QColor(self._shown[index].colour), 1.6))
            painter.drawPolyline(self.path(places, found.middle[:, index]))
        if found.pixel is not None:
            painter.setPen(QPen(self.ink(), 2, Qt.PenStyle.DotLine, Qt.PenCapStyle.RoundCap))
            painter.drawPolyline(self.path(places, found.pixel))


class ReliabilityChart(_Plot):
    def show_bins(self, bins: Sequence[Sequence[float]]) -> None:
        """Each is the probability stated, the share that was right, and its share of the pixels."""
        self._bins = bins
        self.appear(12)

    def draw(self, painter: QPainter) -> None:
        ticks = {share: f"{100 * share:.0f} %" for share in (0, 0.5, 1)}
        self.frame(painter, ticks, 2.4)
        for share, text in ticks.items():
            self.caption(painter, share, text)
        self.caption(painter, 0.5, tr("Probability stated"), line=1)
        painter.setPen(QPen(self.ink(130), 1, Qt.PenStyle.DashLine))
        painter.drawLine(self.point(0, 0), self.point(1, 1))
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(ACCENT).lighter(125))
        for stated, right, share in self._bins:
            radius = 2 + 0.35 * self.line * share**0.5
            painter.drawEllipse(self.point(stated, right), radius, radius)
