"""The plugin's icons."""

from qgis.PyQt.QtGui import QIcon

from ..engine.version import ROOT


def icon_path(name: str) -> str:
    return str(ROOT / "resources" / "icons" / f"{name}.svg")


def icon(name: str) -> QIcon:
    return QIcon(icon_path(name))
