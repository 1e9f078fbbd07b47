"""What may happen to QGIS in mid-run, inside the real desktop."""

import threading

import qgis.utils
from qgis.core import (
    QgsApplication,
    QgsProcessingAlgRunnerTask,
    QgsProcessingContext,
    QgsProcessingFeedback,
    QgsRasterLayer,
)
from qgis.PyQt.QtWidgets import (
    QDockWidget,
    QProgressBar,
)
from scenarios import VIEWS, run_folders, values


def disturbed_in_mid_run(desk, given):
    def start():
        desk.project.clear()
        layers = desk.add(given["large"], given["labels"])
        desk.press("Classify", settle=False)
        desk.wait(lambda: desk.visible(QProgressBar)[0].value() > 0)
        return layers

    def is_clean(folders):
        desk.settle()
        busy = [thread for thread in threading.enumerate() if thread.name.startswith("bayescover")]
        return not busy and len(run_folders()) == folders and not desk.visible(QProgressBar)

    desk.open()
    start()
    desk.press("Cancel", settle=False)
    assert is_clean(0)
    assert not desk.tree()

    imagery, labels = start()
    desk.press("Cancel", settle=False)
    desk.press("Classify", settle=False)
    context, feedback = QgsProcessingContext(), QgsProcessingFeedback()
    context.setProject(desk.project)
    toolbox = {
        "INPUT": [imagery.id()],
        "LABELS": labels.id(),
        "FIELD": "class",
        "CLASSES": given["output"],
    }
    algorithm = QgsApplication.processingRegistry().algorithmById("bayescover:classify")
    task = QgsProcessingAlgRunnerTask(algorithm, toolbox, context, feedback)
    QgsApplication.taskManager().addTask(task)
    desk.project.removeMapLayers([imagery.id(), labels.id()])
    assert is_clean(1)
    assert (values(desk.layer("Classes")) == values(QgsRasterLayer(given["output"]))).all()

    start()
    desk.project.clear()
    assert is_clean(0)
    assert not desk.project.count()

    start()
    desk.settle()
    desk.press("Inspect a pixel")
    desk.press("Classify", settle=False)
    desk.wait(lambda: desk.visible(QProgressBar)[0].value() > 0)
    qgis.utils.reloadPlugin("bayescover")
    desk.settle()
    if not desk.dock.isVisible():
        desk.open()
    assert is_clean(1)
    assert (
        len([d for d in desk.window.findChildren(QDockWidget) if d.windowTitle() == "BayesCover"])
        == 1
    )
    desk.press("Classify")
    assert list(desk.tree()) == VIEWS
