"""Loading and unloading."""

from __future__ import annotations

from typing import TYPE_CHECKING

from qgis.core import QgsApplication

from ..engine.dependencies import use_packages
from ..engine.text import use_translator
from ..processing_provider.packages import profile_packages
from ..processing_provider.provider import Provider
from .translation import translations

if TYPE_CHECKING:
    from qgis.gui import QgisInterface

    from .dock import Dock


class BayesCoverPlugin:
    def __init__(self, iface: QgisInterface | None) -> None:
        self._iface = iface
        self._provider: Provider | None = None
        self._dock: Dock | None = None
        known = translations(QgsApplication.instance().translation() or QgsApplication.locale())
        use_translator(lambda text: known.get(text, text))
        use_packages(profile_packages())

    def initProcessing(self) -> None:
        """All that `qgis_process` calls."""
        if self._provider is None:
            self._provider = Provider()
            QgsApplication.processingRegistry().addProvider(self._provider)

    def initGui(self) -> None:
        self.initProcessing()
        if self._iface is not None:
            from .dock import Dock

            self._dock = Dock(self._iface)

    def unload(self) -> None:
        if self._dock is not None:
            self._dock.remove()
            self._dock = None
        if self._provider is not None:
            QgsApplication.processingRegistry().removeProvider(self._provider)
            self._provider = None
