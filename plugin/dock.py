"""The dock, and the button that shows it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from qgis.gui import QgisInterface, QgsDockWidget
from qgis.PyQt.QtCore import Qt
from qgis.PyQt.QtGui import QShowEvent
from qgis.PyQt.QtWidgets import QAction

from ..engine.text import tr
from ..processing_provider.icons import icon

if TYPE_CHECKING:
    from .panel import Panel

_NAME = "BayesCover"


class Dock(QgsDockWidget):
    """Empty until it is first shown, so that it costs QGIS's start nothing."""

    def __init__(self, iface: QgisInterface) -> None:
        super().__init__(_NAME, iface.mainWindow())
        self.setObjectName("BayesCoverDock")
        self._iface = iface
        self._panel: Panel | None = None
        self._action = QAction(icon("bayescover"), _NAME, self)
        self._action.setObjectName("BayesCoverAction")
        self._action.setToolTip(tr("BayesCover: map land cover, and how far to trust it"))
        self.setToggleVisibilityAction(self._action)
        iface.addToolBarIcon(self._action)
        iface.addPluginToRasterMenu(_NAME, self._action)
        self.hide()
        if not iface.mainWindow().restoreDockWidget(self):
            iface.addDockWidget(Qt.DockWidgetArea.RightDockWidgetArea, self)
            self.hide()

    def showEvent(self, event: QShowEvent) -> None:
        if self._panel is None:
            from .panel import Panel

            self._panel = Panel(self._iface, self)
            self.setWidget(self._panel)
        super().showEvent(event)

    def remove(self) -> None:
        if self._panel is not None:
            self._panel.shut_down()
        self._iface.removePluginRasterMenu(_NAME, self._action)
        self._iface.removeToolBarIcon(self._action)
        self._iface.removeDockWidget(self)
        self.setObjectName("")  # a reloaded plugin's dock takes the name before this one is gone
        self._action.setObjectName("")
        self.deleteLater()
