"""Working the dock as a user does: by mouse, and by what is written on things."""

import time

from qgis.core import QgsApplication, QgsPointXY, QgsProject, QgsRasterLayer, QgsVectorLayer
from qgis.PyQt.QtCore import QEvent, QEventLoop, QPoint, Qt, QTimer
from qgis.PyQt.QtTest import QTest
from qgis.PyQt.QtWidgets import (
    QAbstractButton,
    QAction,
    QApplication,
    QComboBox,
    QDockWidget,
    QFileDialog,
    QFormLayout,
    QLabel,
    QLineEdit,
    QTabBar,
    QTreeWidget,
    QWidget,
)
from qgis.utils import iface

_QUIET_SECONDS = 0.35  # longer than the dock waits before it checks its inputs


class Desk:
    def __init__(self) -> None:
        self.iface, self.window, self.canvas = iface, iface.mainWindow(), iface.mapCanvas()
        self.project, self.clicks = QgsProject.instance(), 0
        self.window.showNormal()
        self.window.setGeometry(0, 0, 1280, 860)
        self.pause(0.05)

    @property
    def dock(self) -> QDockWidget:
        return self.window.findChild(QDockWidget, "BayesCoverDock")

    def open(self, width: int = 340) -> None:
        action = self.window.findChild(QAction, "BayesCoverAction")
        self._click(self.iface.pluginToolBar().widgetForAction(action))
        self.window.resizeDocks([self.dock], [width], Qt.Orientation.Horizontal)
        self.settle()

    def pause(self, seconds: float) -> None:
        loop = QEventLoop()
        QTimer.singleShot(round(seconds * 1000), loop.quit)
        loop.exec()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)  # as the main loop would

    def wait(self, is_done, seconds: float = 80) -> None:
        deadline = time.monotonic() + seconds
        while not is_done():
            assert time.monotonic() < deadline, f"Still waiting. The dock says: {self.text}"
            self.pause(0.005)

    def settle(self) -> None:
        """Until no task has run, and nothing has been drawn, for a while."""
        since = time.monotonic()

        def is_quiet() -> bool:
            nonlocal since
            if QgsApplication.taskManager().countActiveTasks(True) or self.canvas.isDrawing():
                since = time.monotonic()
            return time.monotonic() - since > _QUIET_SECONDS

        self.wait(is_quiet)

    def visible(self, kind: type) -> list:
        return [widget for widget in self.dock.findChildren(kind) if widget.isVisible()]

    @property
    def text(self) -> str:
        return "\n".join(label.text() for label in self.visible(QLabel))

    @property
    def rows(self) -> list[list[str]]:
        """Of the tables that are showing."""
        items = (
            t.topLevelItem(i)
            for t in self.visible(QTreeWidget)
            for i in range(t.topLevelItemCount())
        )
        return [[item.text(i) for i in range(item.columnCount())] for item in items]

    @property
    def lists(self) -> list[str]:
        return [box.currentText() for box in self.visible(QComboBox)]

    def button(self, text: str) -> QAbstractButton:
        buttons = self.visible(QAbstractButton)
        found = [button for button in buttons if (button.text() or button.accessibleName()) == text]
        assert found, f"No '{text}' shows. The dock says: {self.text}"
        return found[0]

    def field(self, title: str) -> QWidget:
        (label,) = (label for label in self.visible(QLabel) if label.text() == title)
        forms = self.dock.findChildren(QFormLayout)
        form = next(form for form in forms if form.indexOf(label) >= 0)
        return form.itemAt(
            form.getWidgetPosition(label)[0], QFormLayout.ItemRole.FieldRole
        ).widget()

    def press(self, text: str, *, settle: bool = True) -> None:
        button = self.button(text)
        assert button.isEnabled(), f"'{text}' is disabled. The dock says: {self.text}"
        self._click(button, QPoint(10, button.height() // 2))
        if settle:
            self.settle()

    def command(self, text: str) -> None:
        """From the dock's menu."""
        next(a for a in self.dock.findChildren(QAction) if a.text() == text).trigger()
        self.settle()

    def turn_to(self, page: int) -> None:
        (bar,) = self.visible(QTabBar)
        self._click(bar, bar.tabRect(page).center())
        self.pause(0.05)

    def click_row(self, index: int) -> None:
        (table,) = self.visible(QTreeWidget)
        self._click(table.viewport(), table.visualItemRect(table.topLevelItem(index)).center())
        self.settle()

    def click_map(self, x: float, y: float, button=Qt.MouseButton.LeftButton) -> None:
        at = self.canvas.getCoordinateTransform().transform(QgsPointXY(x, y))
        self._click(self.canvas.viewport(), QPoint(round(at.x()), round(at.y())), button)

    def key(self, letter: str | Qt.Key) -> None:
        """With the focus on the map. Xvfb has no window manager to make the window active."""
        QApplication.setActiveWindow(self.window)
        QTest.keyClick(self.canvas, letter)

    def will_choose(self, path: str) -> None:
        """In the next file dialog."""

        def answer() -> None:
            dialog = QApplication.activeModalWidget()
            if isinstance(dialog, QFileDialog):
                name = dialog.findChild(QLineEdit, "fileNameEdit")
                name.setText(str(path))
                QTest.keyClick(name, Qt.Key.Key_Return)
            else:
                QTimer.singleShot(20, answer)

        QApplication.setAttribute(Qt.ApplicationAttribute.AA_DontUseNativeDialogs)
        QTimer.singleShot(20, answer)

    def add(self, *paths: str) -> list:
        """Layers, each above the last, as if dragged in."""
        layers = []
        for path in map(str, paths):
            kind = QgsVectorLayer if path.endswith(".gpkg") else QgsRasterLayer
            layers.append(kind(path, path.rpartition("/")[2].rpartition(".")[0]))
            self.project.addMapLayer(layers[-1])
        self.pause(0.05)
        self.canvas.zoomToFullExtent()
        self.settle()
        return layers

    def tree(self, group: str = "BayesCover") -> dict[str, bool]:
        """Whether each layer of a group is showing."""
        node = self.project.layerTreeRoot().findGroup(group)
        return {} if node is None else {i.name(): i.isVisible() for i in node.findLayers()}

    def layer(self, name: str):
        return self.project.mapLayersByName(name)[0]

    def picture(self, path: str, *, whole: bool = True) -> None:
        self.settle()
        (self.window if whole else self.dock).grab().save(str(path))

    def _click(
        self, widget: QWidget, at: QPoint | None = None, button=Qt.MouseButton.LeftButton
    ) -> None:
        self.clicks += 1
        QTest.mouseClick(widget, button, Qt.KeyboardModifier.NoModifier, at or QPoint())
