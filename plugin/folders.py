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


def new_folder(chosen: str, kind: str) -> Path:
    """Each run gets its own, so that no layer's file ever changes under it.

    It is never a temporary one, because the project may be saved later.
    """
    parent, project = profile_folder() / "results", Path(QgsProject.instance().absoluteFilePath())
    if chosen:
        parent = Path(chosen)
    elif project.is_file() and os.access(project.parent, os.W_OK):
        parent = project.with_name(f"{project.stem}_bayescover")
    with writing(parent):
        parent.mkdir(parents=True, exist_ok=True)
        stem = parent.resolve() / time.strftime(f"{kind}-%Y%m%d-%H%M%S")
        names = (Path(f"{stem}-{number}" if number > 1 else stem) for number in count(1))
        folder = next(name for name in names if not name.exists())
        folder.mkdir()
    return folder


class Disposal:
    """Deletes a run's folder once no layer uses it, unless a project was saved with it."""

    def __init__(self) -> None:
        self._disposable: set[Path] = set()

    def adopt(self, folder: Path) -> None:
        """Call once the folder's layers are in the project, if it may go with them."""
        self._disposable.add(folder)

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
