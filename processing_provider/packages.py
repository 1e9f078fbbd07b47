"""Where this QGIS profile keeps the packages that the plugin installed."""

from __future__ import annotations

from pathlib import Path

from qgis.core import QgsApplication

from ..engine.dependencies import package_folder


def profile_packages() -> Path:
    return package_folder(Path(QgsApplication.qgisSettingsDirPath()))
