"""The one gate for the packages that QGIS's installers may lack."""

from __future__ import annotations

import sys
import threading
from importlib import import_module, invalidate_caches
from importlib.util import find_spec
from pathlib import Path
from types import ModuleType

import numpy as np

from .errors import MissingPackage
from .text import tr

PACKAGES = "scipy", "numba"
_IMPORTING = threading.Lock()  # two threads that import numba at once can see half of it


def package_folder(profile: Path) -> Path:
    """Named for Python and numpy, so that an upgraded QGIS never loads packages that do not fit."""
    python = "{}.{}".format(*sys.version_info)
    return profile / "bayescover" / f"packages-python{python}-numpy{np.__version__}"


def dask_folder(folder: Path) -> Path:
    """Apart from the other packages, which Windows cannot replace once they are loaded."""
    return folder.with_name(f"{folder.name}-dask")


def use_packages(folder: Path) -> None:
    """Last on the path, so that nothing in the folder hides a package of QGIS's."""
    for own in folder, dask_folder(folder):
        if own.is_dir() and str(own) not in sys.path:
            sys.path.append(str(own))
    invalidate_caches()


def absent_packages() -> list[str]:
    """Quick, because it imports nothing. So it misses a package that is there but broken."""
    return [name for name in PACKAGES if find_spec(name) is None]


def require_packages() -> None:
    """Call before importing any workflow."""
    for name in PACKAGES:
        try:
            with _IMPORTING:
                import_module(name)
        except (ImportError, OSError, SystemError) as error:  # a broken numba raises all three
            message = tr(
                "BayesCover needs the Python package '{name}', which QGIS cannot load ({cause}). "
                "Press Install in the BayesCover panel, or run bayescover:installdependencies."
            )
            raise MissingPackage(message.format(name=name, cause=error)) from error


def import_dask() -> ModuleType:
    try:
        return import_module("distributed")
    except ImportError as error:
        message = tr(
            "A scheduler needs the Python package 'distributed' ({cause}). Run "
            "bayescover:installdependencies with DASK, or unset SCHEDULER."
        )
        raise MissingPackage(message.format(cause=error)) from error
