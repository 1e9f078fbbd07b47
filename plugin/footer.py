"""The dock's buttons, its progress bar and its messages, which show on every page."""

from __future__ import annotations

from qgis.PyQt.QtCore import pyqtSignal
from qgis.PyQt.QtWidgets import QMenu, QProgressBar, QToolButton, QWidget

from ..engine.text import tr
from .layouts import column, group, row
from .tasks import Outcome
from .widgets import ACCENT, CAUTION, PROBLEM, Notice, button, link

_MOST_WARNINGS = 2


class Footer(QWidget):
    classify_wanted, preview_wanted, cancel_wanted = pyqtSignal(), pyqtSignal(), pyqtSignal()
    preview_closed = pyqtSignal()

    def __init__(self) -> None:
        super().__init__()
        self._notice, self._bar = Notice(), QProgressBar()
        self._classify = button(tr("Classify"), self.classify_wanted.emit, is_main=True)
        self._preview = button(tr("Preview"), self.preview_wanted.emit)
        self._preview.setToolTip(tr("Maps what is in view, and again whenever the labels change."))
        self._close = link(tr("Close the preview"), "/mIconClose.svg", self.preview_closed.emit)
        more, self.menu = QToolButton(), QMenu(self)
        more.setText("⋯")
        more.setAccessibleName(tr("More"))
        more.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
        more.setStyleSheet("QToolButton::menu-indicator { image: none }")
        more.setMenu(self.menu)
        self._idle = group(row(more, self._preview, self._classify))
        self._busy = group(row(self._bar, button(tr("Cancel"), self.cancel_wanted.emit)))
        self.setLayout(column(self._notice, self._close, self._idle, self._busy, margin=8))
        self.say("")
        self.set_busy(False)
        self.set_previewing(False)

    def set_ready(self, is_ready: bool) -> None:
        self._classify.setEnabled(is_ready)
        self._preview.setEnabled(is_ready)

    def set_previewing(self, is_previewing: bool) -> None:
        self._close.setVisible(is_previewing)

    def set_busy(self, is_busy: bool) -> None:
        if not is_busy:
            self._bar.setValue(0)
        self._idle.setVisible(not is_busy)
        self._busy.setVisible(is_busy)

    def set_progress(self, percent: float) -> None:
        self._bar.setValue(round(percent))

    def say(self, text: str, colour: str = ACCENT) -> None:
        self._notice.say(text, colour)
        self._has_problem = colour == PROBLEM

    def add(self, text: str) -> None:
        """Beneath any warning that is showing."""
        shown = self._notice.text()
        self.say(f"{shown}\n{text}".strip(), CAUTION if shown else ACCENT)

    def clear_problem(self) -> None:
        if self._has_problem:
            self.say("")

    def report(self, outcome: Outcome) -> None:
        text = outcome.error or "\n".join(outcome.warnings[-_MOST_WARNINGS:])
        self.say(text, PROBLEM if outcome.error else CAUTION)
