"""Arranging the dock's parts."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from qgis.PyQt.QtWidgets import (
    QFormLayout,
    QFrame,
    QHBoxLayout,
    QLayout,
    QScrollArea,
    QVBoxLayout,
    QWidget,
)

from .widgets import Text


def column(*parts: QWidget | QLayout | int, margin: int = 0) -> QVBoxLayout:
    """A number is a gap."""
    return _filled(QVBoxLayout(), parts, margin)


def row(*parts: QWidget | QLayout | int) -> QHBoxLayout:
    return _filled(QHBoxLayout(), parts, 0)


def heading(title: str, action: QWidget) -> QHBoxLayout:
    layout = row(Text(title, bold=True), action)
    layout.setStretch(0, 1)
    return layout


def group(layout: QLayout) -> QWidget:
    """Parts that are shown and hidden together."""
    widget = QWidget()
    widget.setLayout(layout)
    return widget


def form(rows: Mapping[str, QWidget]) -> QFormLayout:
    layout = QFormLayout()
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setRowWrapPolicy(QFormLayout.RowWrapPolicy.WrapLongRows)
    layout.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
    for title, field in rows.items():
        layout.addRow(title, field)
    return layout


def show_row(layout: QFormLayout, field: QWidget, is_shown: bool) -> None:
    for part in field, layout.labelForField(field):
        part.setVisible(is_shown)


def scrolling(page: QWidget) -> QScrollArea:
    area = QScrollArea()
    area.setWidgetResizable(True)
    area.setFrameShape(QFrame.Shape.NoFrame)
    page.layout().addStretch(1)
    area.setWidget(page)
    return area


def _filled(layout: Any, parts: Sequence[QWidget | QLayout | int], margin: int) -> Any:
    layout.setContentsMargins(margin, margin, margin, margin)
    layout.setSpacing(5)
    for part in parts:
        if isinstance(part, int):
            layout.addSpacing(part)
        elif isinstance(part, QLayout):
            layout.addLayout(part)
        else:
            layout.addWidget(part)
    return layout
