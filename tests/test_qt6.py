"""No QGIS with Qt6 is at hand, so the source is searched for what Qt6 would refuse."""

import pytest
from qt6_check import defined_names, problems
from support import ROOT

IMPORTS = """
from qgis.core import Qgis, QgsProcessing, QgsTask, QgsWkbTypes
from qgis.PyQt import QtCore
from qgis.PyQt.QtCore import QMetaType, Qt, QVariant
from qgis.PyQt.QtGui import QFontMetrics, QMouseEvent
from qgis.PyQt.QtWidgets import QDialog, QLabel, QMessageBox as Box
"""


def test_the_plugin_uses_nothing_that_qt6_lacks():
    def sources(*folders):
        paths = (path for folder in folders for path in (ROOT / folder).rglob("*.py"))
        return {path.relative_to(ROOT): path.read_bytes() for path in paths}

    with_qt = sources("plugin", "processing_provider")  # the engine may not import Qt
    own = {name for text in (with_qt | sources("engine")).values() for name in defined_names(text)}
    assert with_qt
    assert [
        f"{path}:{line}: {cause}"
        for path, text in with_qt.items()
        for line, cause in problems(text, own)
    ] == []


@pytest.mark.parametrize(
    ("bad", "cause", "good"),
    [
        ("from PyQt5.QtCore import QSize", "qgis.PyQt", "from qgis.PyQt.QtCore import QSize"),
        ("import sip", "qgis.PyQt", "from qgis.PyQt import sip"),
        ("from qgis.PyQt.Qt import QUrl", "removed", "from qgis.PyQt.QtCore import QUrl"),
        ("from qgis.PyQt.QtGui import *", "hides", "from qgis.PyQt.QtGui import QIcon"),
        (
            "from qgis.PyQt.QtWidgets import qApp",
            "removed",
            "from qgis.PyQt.QtWidgets import QAction",
        ),
        ("QtCore.QRegExp('a')", "removed", "QtCore.QRegularExpression('a')"),
        ("Qt.AlignLeft", "use Qt.AlignmentFlag.AlignLeft", "Qt.AlignmentFlag.AlignLeft"),
        ("QtCore.Qt.red", "use Qt.GlobalColor.red", "QtCore.Qt.GlobalColor.red"),
        ("Box.Yes", "use QMessageBox.StandardButton.Yes", "Box.StandardButton.Yes"),
        ("QLabel.NoFrame", "use QFrame.Shape.NoFrame", "QLabel.Shape.NoFrame"),
        ("self.StyledPanel", "not scoped", "self.Shape.StyledPanel"),
        ("Qt.Alignment()", "flags", "Qt.AlignmentFlag(0)"),
        ("QgsTask.CanCancel", "use QgsTask.Flag.CanCancel", "QgsTask.Flag.CanCancel"),
        ("Qgis.Critical", "use Qgis.MessageLevel.Critical", "Qgis.MessageLevel.Critical"),
        ("QgsWkbTypes.PointGeometry", "GeometryType.Point", "Qgis.GeometryType.Point"),
        ("QgsProcessing.SourceType.TypeRaster", "Type.Raster", "QgsProcessing.TEMPORARY_OUTPUT"),
        ("QVariant.Int", "QMetaType", "QMetaType.Type.Int"),
        ("QVariant.Type.String", "QMetaType", "isinstance(value, QVariant)"),
        ("QDialog().exec_()", "removed", "QDialog().exec()"),
        ("anything.exec_()", "removed", "anything.raise_()"),
        ("editor.setTabStopWidth(4)", "removed", "editor.setTabStopDistance(4)"),
        ("m = QFontMetrics(f); m.width('a')", "removed", "m = QLabel(); m.width()"),
        (
            "def f(e: QMouseEvent | None): e.x()",
            "removed",
            "def f(e: QMouseEvent): e.position().x()",
        ),
    ],
)
def test_the_check_tells_qt5_from_qt6(bad, cause, good):
    ((_, said),) = problems(IMPORTS + bad)
    assert cause in said
    assert problems(IMPORTS + good) == []
