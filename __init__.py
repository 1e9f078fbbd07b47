"""BayesCover: land-cover maps that say how far they can be trusted.

This is a QGIS plugin, and also a library that needs no QGIS. So every import here is late.
"""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from qgis.gui import QgisInterface

    from .engine.api import batch, example_data, import_product, predict, train
    from .engine.errors import BayesCoverError, ScenesFailed
    from .plugin.main import BayesCoverPlugin

__all__ = [
    "BayesCoverError",
    "ScenesFailed",
    "batch",
    "example_data",
    "import_product",
    "predict",
    "train",
]


def classFactory(iface: QgisInterface | None) -> BayesCoverPlugin:
    """QGIS's entry point."""
    from .plugin.main import BayesCoverPlugin

    return BayesCoverPlugin(iface)


def __getattr__(name: str) -> object:
    if name == "__version__":
        return import_module(".engine.version", __name__).VERSION
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(
        import_module(".engine.api" if name.islower() else ".engine.errors", __name__), name
    )


def __dir__() -> list[str]:
    return [*globals(), *__all__]
