"""Small parts that the dock's pages share. None lets text pass for markup, or widen the dock."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any, TypeVar

from qgis.core import QgsApplication, QgsIconUtils, QgsMapLayer
from qgis.gui import QgsDoubleSpinBox, QgsFileWidget
from qgis.PyQt.QtCore import QLocale, Qt, QUrl
from qgis.PyQt.QtGui import QColor, QDesktopServices, QIcon, QPixmap
from qgis.PyQt.QtWidgets import (
    QAbstractItemView,
    QCheckBox,
    QComboBox,
    QFormLayout,
    QFrame,
    QHBoxLayout,
    QHeaderView,
    QLabel,
    QLayout,
    QLineEdit,
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QSpinBox,
    QToolButton,
    QTreeWidget,
    QTreeWidgetItem,
    QVBoxLayout,
    QWidget,
)

ACCENT, PROBLEM, CAUTION = "#2f6fb5", "#d1453b", "#d98a12"
_PADDING = 8

Box = TypeVar("Box", bound=QComboBox)


class Text(QLabel):
    """Wrapped, selectable, and gone while it is empty."""

    def __init__(self, text: str = "", *, bold: bool = False) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.setWordWrap(True)
        self.setMinimumWidth(1)  # or one long word would set the dock's width
        self.setStyleSheet("font-weight: 600" if bold else "")
        self.setText(text)
        if not text:
            self.hide()

    def say(self, text: str) -> None:
        self.setText(text)
        self.setVisible(bool(text))


class Notice(Text):
    """Tinted so faintly that the theme's own text colour reads on it."""

    def say(self, text: str, colour: str = PROBLEM) -> None:
        red, green, blue, _ = QColor(colour).getRgb()
        self.setStyleSheet(
            f"QLabel {{ border-left: 3px solid {colour}; padding: 5px;"
            f" background: rgba({red}, {green}, {blue}, 30) }}"
        )
        super().say(text)


class Table(QTreeWidget):
    """A short list with a swatch on each row, as tall as its rows."""

    def __init__(self, *, is_clickable: bool = False, most_rows: int = 8) -> None:
        super().__init__()
        self._most_rows = most_rows
        self.setRootIsDecorated(False)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.header().setStretchLastSection(False)
        if is_clickable:
            self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        else:
            self.setSelectionMode(QAbstractItemView.SelectionMode.NoSelection)
            self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.hide()

    def fill(self, headings: Sequence[str], rows: Sequence[Sequence[str]]) -> None:
        """Each row is a colour, and then its cells. Without headings there is no header."""
        self.clear()
        self.setVisible(bool(rows))
        if not rows:
            return
        self.setColumnCount(len(rows[0]) - 1)
        self.setHeaderLabels(headings)
        self.setHeaderHidden(not headings)
        items = [QTreeWidgetItem(self, cells) for _, *cells in rows]
        for item, (colour, *_) in zip(items, rows, strict=True):
            item.setIcon(0, swatch(colour))
        self.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        for column in range(1, self.columnCount()):
            self.resizeColumnToContents(column)
            self.setColumnWidth(column, self.columnWidth(column) + _PADDING)
        right = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
        for item in (self.headerItem(), *items):
            for column in range(1, self.columnCount()):
                item.setTextAlignment(column, right)
        self.ensurePolished()
        header = self.header().sizeHint().height() if headings else 0
        self.setFixedHeight(header + self.sizeHintForRow(0) * min(len(rows), self._most_rows) + 4)


def swatch(colour: str) -> QIcon:
    pixmap = QPixmap(48, 48)
    pixmap.fill(QColor(colour))
    icon = QIcon(pixmap)
    icon.addPixmap(pixmap, QIcon.Mode.Selected)  # untinted
    return icon


def button(text: str, action: Callable[[], object], *, is_main: bool = False) -> QPushButton:
    made = QPushButton(text)
    made.clicked.connect(lambda: action())
    if is_main:
        made.setStyleSheet(
            f"QPushButton {{ background: {ACCENT}; color: white; font-weight: 600; border: none;"
            " border-radius: 3px; padding: 6px 10px }"
            " QPushButton:hover, QPushButton:focus { background: #245a96 }"
            " QPushButton:disabled { background: rgba(128, 128, 128, 70); color: gray }"
        )
    return made


def link(text: str, icon: str, action: Callable[[], object]) -> QToolButton:
    """A quiet button, with one of QGIS's icons."""
    made = QToolButton()
    made.setText(text)
    made.setIcon(QgsApplication.getThemeIcon(icon))
    made.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
    made.setAutoRaise(True)
    made.clicked.connect(lambda: action())
    return made


def narrow(box: Box) -> Box:
    box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    box.setMinimumContentsLength(6)
    box.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
    return box


def offer_layers(box: QComboBox, layers: Sequence[QgsMapLayer], chosen: str | None) -> None:
    """Unlike QGIS's own list, this never swaps a layer that has gone for another."""
    box.clear()
    for layer in layers:
        box.addItem(QgsIconUtils.iconForLayer(layer), layer.name(), layer.id())
    box.setCurrentIndex(box.findData(chosen) if chosen else -1)


def offer_optional_layers(box: QComboBox, layers: Sequence[QgsMapLayer]) -> None:
    chosen = box.currentData()
    offer_layers(box, layers, None)
    box.insertItem(0, "–", None)
    set_value(box, chosen)


def options(entries: Mapping[str, Any]) -> QComboBox:
    """From what is shown to what it stands for."""
    box = narrow(QComboBox())
    for title, value in entries.items():
        box.addItem(title, value)
    return box


def number_box(
    least: float, most: float, decimals: int, step: float, unset: str
) -> QgsDoubleSpinBox:
    """A number that may be left unset, which is one step below `least`."""
    box = QgsDoubleSpinBox()
    box.setDecimals(decimals)
    box.setRange(least - step, most)
    box.setSingleStep(step)
    box.setClearValueMode(QgsDoubleSpinBox.ClearValueMode.MinimumValue, unset)
    box.setKeyboardTracking(False)
    box.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
    box.setMinimumWidth(90)
    box.clear()
    return box


def file_box(unset: str, kinds: str) -> QgsFileWidget:
    box = QgsFileWidget()
    box.setFilter(kinds)
    box.lineEdit().setPlaceholderText(unset)
    return box


def value_of(field: QWidget) -> Any:
    """As a Processing parameter takes it. None if it is unset."""
    if isinstance(field, QgsFileWidget):
        return field.filePath() or None
    if isinstance(field, QLineEdit):
        return field.text().strip() or None
    if isinstance(field, QComboBox):
        return field.currentData()
    if isinstance(field, QCheckBox):
        return field.isChecked()
    return None if field.specialValueText() and field.value() == field.minimum() else field.value()


def set_value(field: QWidget, value: Any) -> None:
    """None restores the default. So does anything that does not fit, as a project may hold."""
    if isinstance(field, QgsFileWidget):
        field.setFilePath(str(value or ""))
    elif isinstance(field, QComboBox):
        field.setCurrentIndex(max(field.findData(value), 0))
    elif isinstance(field, QCheckBox):
        field.setChecked(bool(value))
    else:
        kind = int if isinstance(field, QSpinBox) else int | float
        field.setValue(value if isinstance(value, kind) else field.minimum())


def on_change(field: QWidget, action: Callable[[], object]) -> None:
    names = "currentIndexChanged", "toggled", "fileChanged", "valueChanged"
    next(getattr(field, name) for name in names if hasattr(field, name)).connect(lambda: action())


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


def open_file(path: Path) -> None:
    QDesktopServices.openUrl(QUrl.fromLocalFile(str(path)))


def figure(value: float, decimals: int = 0) -> str:
    return QLocale().toString(float(value), "f", decimals)


def hectares(value: float, largest: float) -> str:
    return figure(value, 0 if largest >= 1000 else 1 if largest >= 10 else 2)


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
