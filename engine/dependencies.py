"""The one gate for the packages that QGIS's installers may lack."""

from __future__ import annotations

from importlib import import_module

from .errors import BayesCoverError
from .text import tr


def require_packages() -> None:
    """Call before importing any workflow."""
    for name in "scipy", "numba":
        try:
            import_module(name)
        except (ImportError, OSError, SystemError) as error:  # a broken numba raises all three
            message = tr(
                "BayesCover needs the Python package '{name}', which QGIS cannot load ({cause}). "
                "The manual's page on installing says how to add it."
            )
            raise BayesCoverError(message.format(name=name, cause=error)) from error
