"""What the dock does, as one line for a shell."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

from qgis.core import QgsProcessingContext, QgsProcessingUtils, QgsRasterLayer

from ..engine.commands import shell_line
from ..engine.errors import InputError
from ..engine.evidence.tables import tidied
from ..engine.features.names import numbered
from ..engine.models.legend import spelling
from ..engine.raster.source import Raster
from ..engine.raster.vectors import write_table
from ..engine.text import tr
from .choices import Choices, layer_with_id
from .folders import new_folder
from .refining import TABLES_FILE, refinement_steps
from .result import ORIGINAL_FOLDER, Result
from .tasks import Values

_FOLDER = Path("bayescover")
_EVIDENCE = (
    "EVIDENCE_PROBABILITIES",
    "EVIDENCE_RASTERS",
    "EVIDENCE_VECTORS",
)  # as `combine` has them
_LAYER_PARAMETERS = "INPUT", "LABELS", "SITES", "MASK", "EVIDENCE_VACUITY", *_EVIDENCE


def command(choices: Choices, result: Result | None) -> str:
    """It refines the maps as the result was refined, and writes beneath the current folder."""
    if result and (wishes := result.refinement):
        original = _FOLDER / ORIGINAL_FOLDER
        runs = refinement_steps(wishes, choices.training, original, _FOLDER, bool(result.areas))
        if wishes.layers and wishes.has_own_tables:
            runs["combine"]["TABLES"] = _saved(wishes.tables, runs["combine"], choices.folder)
        steps = [*choices.steps(original), *runs.items()]
    else:
        steps = choices.steps(_FOLDER)
    return " && ".join(
        shell_line(["qgis_process", "run", f"bayescover:{name}", "--", *_words(values)])
        for name, values in steps
    )


def _saved(tables: list[list[str]], combining: Values, chosen_folder: str) -> Path:
    """In a folder that is never deleted, and with the layers called as their files will be."""
    keys = [key for name in _EVIDENCE for key in combining.get(name, [])]
    first = combining["INPUT_PROBABILITIES"].title
    in_project = numbered([first, *(spelling(layer_with_id(key).name()) for key in keys)])
    in_files = numbered([first, *(spelling(_title(key)) for key in keys)])
    titles = dict(zip(in_project, in_files, strict=True))
    headings, *rows = tidied(tables)
    renamed = [[titles.get(layer, layer), *cells] for layer, *cells in rows]
    path = new_folder(chosen_folder, "tables") / TABLES_FILE
    write_table(path, dict.fromkeys(headings, str), renamed)
    return path


def _title(key: str) -> str:
    """What a layer is called when it is opened outside the project."""
    if isinstance(layer_with_id(key), QgsRasterLayer):
        return Raster(_source(key)).title
    context = QgsProcessingContext()  # which owns the layer
    opened = QgsProcessingUtils.mapLayerFromString(_source(key), context)
    return (layer_with_id(key) if opened is None else opened).name()


def _words(values: Values) -> Iterator[str]:
    for name, value in values.items():
        for item in value if isinstance(value, list) else [value]:
            if name in _LAYER_PARAMETERS:
                item = _source(item)
            elif isinstance(item, Raster):
                item = item.path
            yield f"{name}={str(item).lower() if isinstance(item, bool) else item}"


def _source(key: str) -> str:
    """Without any password."""
    layer = layer_with_id(key)
    if layer.providerType() == "memory" or layer.isModified():
        message = tr("Save '{name}' first: a command can read only what is in a file.")
        raise InputError(message.format(name=layer.name()))
    if layer.providerType() in ("gdal", "ogr"):
        return layer.publicSource()
    return QgsProcessingUtils.encodeProviderKeyAndUri(layer.providerType(), layer.publicSource())
