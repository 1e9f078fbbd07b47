"""The one button that brings the packages which QGIS lacks."""

from __future__ import annotations

from qgis.PyQt.QtCore import pyqtSignal
from qgis.PyQt.QtWidgets import QPlainTextEdit, QWidget

from ..engine.dependencies import absent_packages
from ..engine.text import tr
from .layouts import column
from .widgets import CAUTION, Notice, button


class InstallBanner(QWidget):
    install_wanted = pyqtSignal()

    def __init__(self) -> None:
        super().__init__()
        self._notice, self._details = Notice(), QPlainTextEdit()
        self._details.setReadOnly(True)  # unlike a label, it wraps a long path and can be copied
        self.button = button(tr("Install"), self.install_wanted.emit, is_main=True)
        self.setLayout(column(self._notice, self.button, self._details, margin=8))
        self.is_needed = False

    def check(self, problem: str = "") -> None:
        """`problem` is why a package that is there did not load, or why installing failed."""
        absent = absent_packages()
        self.is_needed = bool(absent or problem)
        self.setVisible(self.is_needed)
        text = tr(
            "BayesCover needs Python packages that this QGIS lacks. Install downloads them into "
            "your profile (about 100 MB), and changes nothing else."
        )
        self._notice.say(text, CAUTION)
        self._details.setPlainText(problem)
        self._details.setVisible(bool(problem))
