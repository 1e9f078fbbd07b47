"""The plugin's provider, for tools that need QGIS but no desktop. Run them with `tools/dev run`."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from qgis.core import QgsApplication, QgsProcessingProvider


@contextmanager
def registered_provider() -> Iterator[QgsProcessingProvider]:
    """In English, whatever the machine's language."""
    sys.path.insert(0, os.environ["QGIS_PLUGINPATH"])
    from bayescover.processing_provider.provider import Provider

    application, provider = QgsApplication([], False), Provider()
    application.initQgis()
    application.processingRegistry().addProvider(provider)
    yield provider
    application.processingRegistry().removeProvider(provider)
