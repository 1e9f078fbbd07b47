"""Bringing what was made before the project had a file from the QGIS profile to the project."""

from __future__ import annotations

from collections import defaultdict
from pathlib import Path

from qgis.core import QgsMapLayer, QgsProject, QgsProviderRegistry

from ..engine.errors import BayesCoverError
from ..engine.staging import writing
from ..engine.text import tr
from ..processing_provider.features import layer_files
from .folders import copy_folder, discard, free_name, profile_results, project_results


def strays() -> dict[Path, list[QgsMapLayer]]:
    """The project's layers that are among the profile's results, by the folder of their run."""
    found, home = defaultdict(list), profile_results().resolve()
    if home in Path(QgsProject.instance().absoluteFilePath()).parents:  # it was saved among them
        return {}
    for layer in QgsProject.instance().mapLayers().values():
        for path in layer_files(layer)[:1]:
            if layer.isValid() and home in path.parent.parents:
                found[home / path.relative_to(home).parts[0]].append(layer)
    return found


def gather(busy: Path | None) -> list[str]:
    """Call as the project is written. Returns why anything stays behind, as `busy` does.

    Folders are copied and not moved, so no failure can lose an observation.
    """
    if (home := project_results()) is None:
        return [tr("The project is not in a folder that can be written to.")]
    reasons = []
    for folder, layers in strays().items():
        if edited := [layer.name() for layer in layers if layer.isEditable()]:
            text = tr("Stop editing '{name}', and save the project again.")
            reasons.append(text.format(name=edited[0]))
        elif folder == busy:
            reasons.append(tr("Save the project again when the run has ended."))
        else:
            try:
                copy = _copied(folder, home)
            except BayesCoverError as error:
                return [*reasons, str(error)]
            for layer in layers:
                _repoint(layer, copy / layer_files(layer)[0].relative_to(folder))
    return reasons


def _copied(folder: Path, home: Path) -> Path:
    with writing(home):
        home.mkdir(exist_ok=True)
        copy = free_name(home.resolve() / folder.name)
        try:
            copy_folder(folder, copy)
        except OSError:
            discard(copy)
            raise
    return copy


def _repoint(layer: QgsMapLayer, path: Path) -> None:
    """It keeps its id, style, filter and CRS."""
    registry, provider, crs = QgsProviderRegistry.instance(), layer.providerType(), layer.crs()
    parts = registry.decodeUri(provider, layer.source()) | {"path": str(path)}
    layer.setDataSource(registry.encodeUri(provider, parts), layer.name(), provider)
    layer.setCrs(crs)
