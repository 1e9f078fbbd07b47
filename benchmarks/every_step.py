"""What every_algorithm.py does inside the QGIS desktop.

A function in `BUTTONS` fills in the dock. It returns the button to press, and the layer or button
that shows the work to be done. Other algorithms go through Processing's dialog.
"""

import time
from pathlib import Path

import processing
from qgis.gui import (
    QgsCheckableComboBox,
    QgsCollapsibleGroupBoxBasic,
    QgsProcessingAlgorithmDialogBase,
)
from qgis.PyQt.QtCore import Qt, QTimer
from qgis.PyQt.QtWidgets import QAbstractButton, QApplication, QComboBox

FIELD_PAGE = 3


def _unfold(desk) -> None:
    for box in desk.visible(QgsCollapsibleGroupBoxBasic):
        box.setCollapsed(False)
    desk.pause(0.05)


def _pick(desk, path: str, place: int = 0) -> None:
    """A file's layer, in the list at this place among those that offer it."""
    name = Path(path).stem
    box = [box for box in desk.visible(QComboBox) if box.findText(name) >= 0][place]
    box.setCurrentIndex(box.findText(name))
    box.activated.emit(box.currentIndex())
    desk.pause(0.05)


def _classified(desk, errand: dict) -> None:
    desk.add(*errand["map_from"])
    desk.press("Classify")


def classify(desk, errand: dict) -> tuple[str, str]:
    desk.add(*errand["map_from"])
    return "Classify", "Classes"


def predict(desk, errand: dict) -> tuple[str, str]:
    desk.add(*errand["dock"]["INPUT"])
    desk.will_choose(errand["dock"]["MODEL"])
    desk.command("Load a model…")
    return "Classify", "Classes"


def importproduct(desk, errand: dict) -> tuple[str, str]:
    desk.will_choose(product := errand["dock"]["PRODUCT"])
    return "Open product…", Path(product).stem


def features(desk, errand: dict) -> tuple[str, str]:
    desk.add(*errand["dock"]["INPUT"])
    _unfold(desk)
    return "Make and stack", "Features"


def comparesources(desk, errand: dict) -> tuple[str, str]:
    first, *others = errand["dock"]["INPUT"]
    desk.add(first, *others, errand["dock"]["LABELS"])
    _pick(desk, first)
    stack = desk.visible(QgsCheckableComboBox)[0]
    for index in range(len(others)):
        stack.setItemCheckState(index, Qt.CheckState.Checked)
    _unfold(desk)
    desk.settle()
    return "Compare the stacked layers", "Open the comparison"


def combine(desk, errand: dict) -> tuple[str, str]:
    _classified(desk, errand)
    kinds = "RASTERS", "VECTORS", "PROBABILITIES", "VACUITY"
    paths = [errand["dock"][f"EVIDENCE_{kind}"][0] for kind in kinds]
    desk.add(*paths)
    _unfold(desk)
    for path in paths[:-1]:
        _pick(desk, path)
    _pick(desk, paths[-1], place=-1)
    return "Apply", "What changed"


def smooth(desk, errand: dict) -> tuple[str, str]:
    _classified(desk, errand)
    _unfold(desk)
    desk.press("Smooth", settle=False)
    return "Apply", "What changed"


def fieldsites(desk, errand: dict) -> tuple[str, str]:
    _classified(desk, errand)
    desk.turn_to(FIELD_PAGE)
    return "Find sites", "Field sites"


def sample(desk, errand: dict) -> tuple[str, str]:
    _classified(desk, errand)
    desk.turn_to(FIELD_PAGE)
    return "Draw a sample", "Accuracy sample"


def assess(desk, errand: dict) -> tuple[str, str]:
    _classified(desk, errand)
    desk.add(points := errand["dock"]["SAMPLE"])
    desk.turn_to(FIELD_PAGE)
    _pick(desk, points)
    desk.settle()
    return "Assess", "Open the full report"


def exampledata(_, __) -> tuple[str, str]:
    return "Try the example", "Simulated labels"


BUTTONS = {
    fill.__name__: fill
    for fill in (
        *(classify, predict, importproduct, features, comparesources, combine),
        *(smooth, fieldsites, sample, assess, exampledata),
    )
}


def _by_button(desk, errand: dict) -> float:
    button, sign = BUTTONS[errand["name"]](desk, errand)
    signs = [own for own in desk.dock.findChildren(QAbstractButton) if own.text() == sign]

    def is_done() -> bool:
        return bool(desk.project.mapLayersByName(sign)) or any(own.isVisible() for own in signs)

    assert not is_done()
    start = time.perf_counter()
    desk.press(button, settle=False)
    desk.wait(is_done)
    return time.perf_counter() - start


def _by_dialog(desk, errand: dict) -> float:
    """Opened by the same call as from the dock's menu, and timed from its Run button."""
    times = []

    def run() -> None:
        (dialog,) = (
            own
            for own in QApplication.topLevelWidgets()
            if isinstance(own, QgsProcessingAlgorithmDialogBase) and own.isVisible()
        )
        times.append(time.perf_counter())
        dialog.runButton().click()
        desk.wait(dialog.wasExecuted)
        times.append(time.perf_counter())
        dialog.reject()

    QTimer.singleShot(500, run)
    assert processing.execAlgorithmDialog(f"bayescover:{errand['name']}", errand["dock"])
    return times[1] - times[0]


def measure(desk, errands: list[dict]) -> list[tuple[float, float, bool]]:
    """For each, seconds by script and in the dock, and whether that was through a dialog."""
    desk.canvas.setRenderFlag(False)  # drawing takes the same time whoever made the layer
    desk.open()
    rows = []
    for errand in errands:
        is_dialog = errand["name"] not in BUTTONS
        dock = (_by_dialog if is_dialog else _by_button)(desk, errand)
        desk.project.clear()
        desk.canvas.setRenderFlag(False)
        desk.settle()
        start = time.perf_counter()
        processing.run(f"bayescover:{errand['name']}", errand["script"])
        rows.append((time.perf_counter() - start, dock, is_dialog))
    return rows
