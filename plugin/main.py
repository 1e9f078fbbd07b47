"""Loading and unloading."""

from __future__ import annotations

from qgis.core import QgsApplication
from qgis.PyQt.QtCore import QCoreApplication

from ..engine.text import use_translator
from ..processing_provider.provider import Provider


class BayesCoverPlugin:
    def __init__(self) -> None:
        self._provider: Provider | None = None
        use_translator(lambda text: QCoreApplication.translate("BayesCover", text))

    def initProcessing(self) -> None:
        """All that `qgis_process` calls."""
        if self._provider is None:
            self._provider = Provider()
            QgsApplication.processingRegistry().addProvider(self._provider)

    def initGui(self) -> None:
        self.initProcessing()

    def unload(self) -> None:
        if self._provider is not None:
            QgsApplication.processingRegistry().removeProvider(self._provider)
            self._provider = None
