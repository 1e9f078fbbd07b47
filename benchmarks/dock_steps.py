"""What dock.py does inside the QGIS desktop."""

import os
import statistics
import time
from pathlib import Path

from qgis.core import QgsApplication, QgsFeature, QgsRectangle
from qgis.PyQt.QtCore import Qt, QTimer
from qgis.PyQt.QtWidgets import QProgressBar

PREVIEWS = 7


class Heartbeat:
    """The longest that the window has kept a timer waiting."""

    def __init__(self) -> None:
        self._timer, self._last, self._longest = QTimer(), time.perf_counter(), 0.0
        self._timer.setTimerType(Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._beat)
        self._timer.start(5)

    def _beat(self) -> None:
        now = time.perf_counter()
        self._longest, self._last = max(self._longest, now - self._last), now

    def take(self) -> str:
        longest, self._longest = self._longest, 0.0
        return f"{1000 * longest:.0f} ms"


def stalls(desk, given: list[str]) -> list:
    desk.add(*given)
    start = time.perf_counter()
    desk.dock.show()
    rows = [["Opening the dock", f"{1000 * (time.perf_counter() - start):.0f} ms"]]
    desk.pause(0.05)
    heartbeat = Heartbeat()
    desk.settle()
    rows.append(["Longest stall while numba is imported", heartbeat.take()])
    (bar,) = desk.dock.findChildren(QProgressBar)
    for title in "with a cold compile", "again":
        start = time.perf_counter()
        desk.press("Classify", settle=False)
        desk.wait(lambda: not bar.isVisible())
        rows.append([f"Classifying a whole tile, {title}", f"{time.perf_counter() - start:.1f} s"])
        desk.settle()
        rows.append(["Longest stall in that run", heartbeat.take()])
    return rows


def preview(desk, given: list[str]) -> list:
    """From the click, or from a new label, until the canvas has drawn the new layers."""

    def seconds(action) -> float:
        earlier, drawn, start = set(desk.project.mapLayers()), [], time.perf_counter()
        action()
        desk.wait(lambda: set(desk.project.mapLayers()) != earlier)
        connection = desk.canvas.mapCanvasRefreshed.connect(
            lambda: drawn.append(time.perf_counter())
        )
        desk.wait(lambda: drawn)
        desk.canvas.disconnect(connection)
        desk.settle()
        return drawn[0] - start

    def relabel() -> None:
        feature = QgsFeature(next(labels.getFeatures()))
        feature["fid"] = None
        labels.addFeature(feature)

    imagery, labels = desk.add(*given)
    desk.open()
    shape = desk.canvas.width() / desk.canvas.height()
    sides = 10_000 * shape**0.5, 10_000 / shape**0.5
    desk.canvas.setExtent(QgsRectangle.fromCenterAndSize(imagery.extent().center(), *sides))
    desk.press("Preview")
    labels.startEditing()
    pixels = desk.layer("Classes").width() * desk.layer("Classes").height()
    actions = {
        "on request": lambda: desk.press("Preview", settle=False),
        "after a new label": relabel,
    }
    return [
        [
            f"Preview of {pixels / 1e6:.1f} million pixels, {title}",
            f"{statistics.median(seconds(action) for _ in range(PREVIEWS)):.2f} s",
        ]
        for title, action in actions.items()
    ]


def start(_, __) -> tuple[float, float]:
    """Seconds from the process's start until this script was loaded, and the plugin's part."""
    own = QgsApplication.profiler().profileTime("Load plugins/bayescover", "startup")
    assert own
    ticks = int(Path("/proc/self/stat").read_text().rpartition(")")[2].split()[19])
    return LOADED - ticks / os.sysconf("SC_CLK_TCK"), own


LOADED = float(Path("/proc/uptime").read_text().split()[0])
