"""The parameters of algorithms that revise a map, and the layers that they describe."""

from __future__ import annotations

import re
from dataclasses import replace
from itertools import islice, zip_longest
from pathlib import Path
from typing import TYPE_CHECKING

from qgis.core import (
    Qgis,
    QgsProcessingAlgorithm,
    QgsProcessingParameterMultipleLayers,
    QgsProcessingParameterString,
    QgsVectorLayer,
)

from ..engine.errors import InputError
from ..engine.evidence.tables import MOST_ROWS
from ..engine.job import Job
from ..engine.staging import Staging
from ..engine.text import listing, tr
from .features import plain_value
from .imagery import RasterParameter, add_rasters, given_raster, given_rasters, optional_raster
from .parameters import Arguments, add
from .snapshot import Snapshot

if TYPE_CHECKING:
    from ..engine.raster.probability_map import ProbabilityMap
    from ..engine.workflows.evidence_layers import Sources

_RASTER_LISTS = "EVIDENCE_PROBABILITIES", "EVIDENCE_VACUITY", "EVIDENCE_RASTERS"


def add_input_maps(algorithm: QgsProcessingAlgorithm) -> None:
    add(
        algorithm,
        RasterParameter("INPUT_PROBABILITIES", tr("Probabilities")),
        tr("One band for each class. The results have its classes and its grid."),
    )
    add(
        algorithm,
        RasterParameter("INPUT_VACUITY", tr("Vacuity"), optional=True),
        tr("The map that was made with them. Without it, every pixel is trusted."),
    )


def add_evidence(algorithm: QgsProcessingAlgorithm) -> None:
    texts = (
        (tr("More probabilities"), tr("From other dates or sensors. Classes meet by name.")),
        (tr("Their vacuity"), tr("In the same order.")),
        (tr("Rasters"), tr("One band each, of categories or measurements: soil, slope, a map.")),
    )
    for name, (title, help_text) in zip(_RASTER_LISTS, texts, strict=True):
        add_rasters(algorithm, title, help_text, name, optional=True)
    shapes = Qgis.ProcessingSourceType.VectorAnyGeometry
    add(
        algorithm,
        QgsProcessingParameterMultipleLayers(
            "EVIDENCE_VECTORS", tr("Vector layers"), shapes, optional=True
        ),
        tr("Each says nothing outside its features."),
    )
    add(
        algorithm,
        QgsProcessingParameterString("EVIDENCE_FIELDS", tr("Their fields"), optional=True),
        tr("One for each vector layer, parted by commas. A layer with one field needs none."),
    )


class InputMaps:
    """Made on the main thread, opened on any."""

    def __init__(self, arguments: Arguments) -> None:
        self._probabilities = given_raster(arguments, "INPUT_PROBABILITIES")
        self._vacuity = optional_raster(arguments, "INPUT_VACUITY")

    def open(self, staging: Staging, job: Job) -> ProbabilityMap:
        from ..engine.raster.probability_map import open_probabilities

        opened = open_probabilities(self._probabilities, self._vacuity, job)
        staging.protect(opened.stack.files)
        return opened


class Evidence:
    """Made on the main thread, opened on any."""

    def __init__(self, arguments: Arguments) -> None:
        self._maps, self._vacuities, self._rasters = (
            list(given_rasters(arguments, name)) if arguments.has(name) else []
            for name in _RASTER_LISTS
        )
        self._vectors = _vectors(arguments)
        if not (self._maps or self._rasters or self._vectors):
            raise InputError(tr("There is nothing to combine the map with. Give another layer."))
        if len(self._vacuities) not in (0, len(self._maps)):
            raise InputError(
                tr("EVIDENCE_VACUITY needs one map for each of EVIDENCE_PROBABILITIES, or none.")
            )

    def open(self, first: ProbabilityMap, staging: Staging, job: Job) -> Sources:
        from ..engine.raster.probability_map import open_probabilities
        from ..engine.workflows.evidence_layers import Sources, VectorEvidence

        maps = [open_probabilities(*pair, job) for pair in zip_longest(self._maps, self._vacuities)]
        vectors = []
        for layer, column in self._vectors:
            features = layer.read(first.stack.grid.crs, staging, job)
            values = [(shape, plain_value(f.attribute(column))) for f, shape in features]
            vectors.append(VectorEvidence(layer.name, values))
        sources = Sources([first, *maps], self._rasters, vectors)
        staging.protect(sources.stack.files)
        return sources


def table_rows(layer: QgsVectorLayer | None, name: str | Path) -> list[list[object]]:
    """The fields' names, and then the rows. A CSV's headings may be taken for either."""
    if layer is None or not layer.isValid():
        raise InputError(tr("The table '{name}' cannot be opened.").format(name=name))
    features = list(islice(layer.getFeatures(), MOST_ROWS + 1))
    if len(features) > MOST_ROWS:
        message = tr("'{name}' has more than {most:,} rows. Is it the right table?")
        raise InputError(message.format(name=layer.name(), most=MOST_ROWS))
    return [layer.fields().names(), *(list(map(plain_value, f.attributes())) for f in features)]


def own_fields(layer: QgsVectorLayer) -> list[str]:
    """All but the features' ids."""
    keys = layer.primaryKeyAttributes()
    return [name for index, name in enumerate(layer.fields().names()) if index not in keys]


def _vectors(arguments: Arguments) -> list[tuple[Snapshot, int]]:
    """Each layer, and the column of its field."""
    name = "EVIDENCE_VECTORS"
    if not arguments.has(name):
        return []
    items = given if isinstance(given := arguments.values[name], list | tuple) else [given]
    fields = arguments.values.get("EVIDENCE_FIELDS")
    if not isinstance(fields, list | tuple):
        fields = re.split("[,;]", arguments.text("EVIDENCE_FIELDS"))
    found = []
    for item, field in zip(items, [*fields, *[""] * len(items)], strict=False):
        alone = replace(arguments, values={name: item})
        layer, choices = Snapshot(alone, name), own_fields(alone.get("VectorLayer", name))
        if not field.strip() and len(choices) != 1:
            message = tr("Name a field of '{name}' in EVIDENCE_FIELDS: {fields}.")
            raise InputError(message.format(name=layer.name, fields=listing(choices)))
        found.append((layer, layer.column(field.strip() or choices[0])))
    return found
