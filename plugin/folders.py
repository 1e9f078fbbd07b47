"""Where the dock keeps its files, and when it may delete them."""

from __future__ import annotations

import os
import shutil
import threading
import time
from itertools import count
from pathlib import Path

from qgis.core import QgsApplication, QgsProject

from ..engine.staging import writing
from ..processing_provider.features import layer_files


def profile_folder() -> Path:
    return Path(QgsApplication.qgisSettingsDirPath()) / "bayescover"


def profile_results() -> Path:
    return profile_folder() / "results"


def project_results() -> Path | None:
    """None if the project has no file, or nothing can be written beside it."""
    path = QgsProject.instance().absoluteFilePath()
    if path and os.access(Path(path).parent, os.W_OK):
        return Path(path).with_name(f"{Path(path).stem}_bayescover")
    return None


def new_folder(chosen: str, kind: str) -> Path:
    """Each run gets its own, so that no layer's file ever changes under it.

    It is never a temporary one, because the project may be saved later.
    """
    parent = Path(chosen) if chosen else project_results() or profile_results()
    with writing(parent):
        parent.mkdir(parents=True, exist_ok=True)
        folder = free_name(parent.resolve() / time.strftime(f"{kind}-%Y%m%d-%H%M%S"))
        folder.mkdir()
    return folder


def free_name(stem: Path) -> Path:
    names = (Path(f"{stem}-{number}" if number > 1 else stem) for number in count(1))
    return next(name for name in names if not name.exists())


def copy_folder(source: Path, target: Path) -> None:
    """An open GeoPackage's log holds its last edits, and is copied. SQLite remakes its index."""
    index = shutil.ignore_patterns("*.gpkg-shm")
    shutil.copytree(source, target, ignore=index, copy_function=_copy, dirs_exist_ok=True)


def _copy(source: str, target: str) -> None:
    """Maps are large and never change, so a link will do where the disk allows one."""
    try:
        (os.link if source.endswith(".tif") else shutil.copyfile)(source, target)
    except OSError:
        shutil.copyfile(source, target)


class Disposal:
    """Deletes a run's folder once no layer uses it, unless it was assessed or saved."""

    def __init__(self) -> None:
        self._disposable: set[Path] = set()

    def adopt(self, folder: Path) -> None:
        """Call once the folder's layers are in the project, if it may go with them."""
        self._disposable.add(folder)

    def keep(self, folder: Path) -> None:
        self._disposable.discard(folder)

    def keep_those_in_use(self) -> None:
        self._disposable -= self._in_use()

    def sweep(self) -> None:
        for folder in self._disposable - self._in_use():
            discard(folder)
            self._disposable.remove(folder)

    def _in_use(self) -> set[Path]:
        layers = QgsProject.instance().mapLayers().values()
        return {path.parent for layer in layers for path in layer_files(layer)}


def discard(folder: Path) -> None:
    """In the background: deleting a whole tile's maps would stall the window."""
    threading.Thread(target=shutil.rmtree, args=(folder, True)).start()
