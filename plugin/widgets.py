"""Small parts that the dock's pages share. None lets text pass for markup, or widen the dock."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from pathlib import Path

from qgis.core import QgsApplication
from qgis.PyQt.QtCore import QLocale, Qt, QUrl
from qgis.PyQt.QtGui import QColor, QDesktopServices, QIcon, QPixmap
from qgis.PyQt.QtWidgets import (
    QAbstractItemView,
    QFrame,
    QHeaderView,
    QLabel,
    QPushButton,
    QToolButton,
    QTreeWidget,
    QTreeWidgetItem,
)

ACCENT, PROBLEM, CAUTION = "#2f6fb5", "#d1453b", "#d98a12"
_PADDING = 8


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


def open_file(path: Path) -> None:
    QDesktopServices.openUrl(QUrl.fromLocalFile(str(path)))


def figure(value: float, decimals: int = 0) -> str:
    return QLocale().toString(float(value), "f", decimals)


def hectares(value: float, largest: float) -> str:
    return figure(value, 0 if largest >= 1000 else 1 if largest >= 10 else 2)
