"""BayesCover: land-cover maps that say how far they can be trusted."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from qgis.gui import QgisInterface

    from .plugin.main import BayesCoverPlugin


def classFactory(iface: QgisInterface | None) -> BayesCoverPlugin:
    """QGIS's entry point. The import is late so that the engine works without QGIS."""
    from .plugin.main import BayesCoverPlugin

    return BayesCoverPlugin(iface)
