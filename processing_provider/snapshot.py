"""A vector input as it is when a run starts. The layer may be edited or removed afterwards."""

from __future__ import annotations

import re
import zlib
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from qgis.core import (
    Qgis,
    QgsExpressionContext,
    QgsExpressionContextUtils,
    QgsFeature,
    QgsFeatureRequest,
    QgsProcessingFeatureSourceDefinition,
    QgsProcessingUtils,
    QgsVectorLayer,
    QgsVectorLayerFeatureSource,
    QgsWkbTypes,
)

from ..engine.errors import InputError
from ..engine.job import Job
from ..engine.staging import Staging
from ..engine.survey.fields import OBSERVED
from ..engine.text import listing, tr
from .features import layer_files, placer
from .parameters import Arguments


class Snapshot:
    """Made on the main thread, read on any. Processing's own source reads the live layer."""

    def __init__(self, arguments: Arguments, name: str) -> None:
        layer = _usable_layer(arguments, name)
        self.name, self.fields, self.crs = layer.name(), layer.fields(), layer.crs()
        self.geometry = QgsWkbTypes.geometryType(layer.wkbType())
        self.expressions = QgsExpressionContext(
            QgsExpressionContextUtils.globalProjectLayerScopes(layer)
        )
        self._source, self._files = QgsVectorLayerFeatureSource(layer), layer_files(layer)
        self._transform_context = arguments.context.transformContext()
        self._selected, self._limit, expression = _chosen_part(layer, arguments.values[name])
        self._request = QgsFeatureRequest()
        if expression:
            self._request.setFilterExpression(expression)
            self._request.setExpressionContext(self.expressions)

    def require_points(self) -> None:
        if self.geometry in (Qgis.GeometryType.Line, Qgis.GeometryType.Polygon):
            raise InputError(tr("'{name}' must hold points.").format(name=self.name))

    def column(self, field: str) -> int:
        if (index := self.fields.lookupField(field)) < 0:
            if field == OBSERVED and self._files and self._files[0].suffix.lower() == ".gpx":
                message = tr(
                    "'{name}' holds waypoints, which record no classes or strata. Fill in "
                    "'observed' in '{layer}', which is written with them, and give that."
                )
                path = self._files[0]
                raise InputError(message.format(name=path.name, layer=f"{path.stem}.gpkg"))
            message = tr("'{name}' has no field '{field}'. Choose one of: {fields}.")
            names = listing(self.fields.names())
            raise InputError(message.format(name=self.name, field=field, fields=names))
        return index

    def read(self, crs_wkt: str, staging: Staging, job: Job) -> Iterator[tuple[QgsFeature, bytes]]:
        """Each feature, and its WKB in that CRS. That is empty if it cannot be placed."""
        staging.protect(self._files)
        if not self.crs.isValid():
            message = tr(
                "'{name}' has no CRS. Its coordinates are taken to match the other layers'."
            )
            job.warn(message.format(name=self.name))
        place = placer(self.crs, crs_wkt, self._transform_context)
        features = self._source.getFeatures(self._request)
        chosen = (f for f in features if self._selected is None or f.id() in self._selected)
        try:
            for feature in islice(chosen, self._limit):
                job.check()
                yield feature, place(feature)
        finally:
            features.close()


def layer_mark(arguments: Arguments, name: str) -> str:
    """Tells an input's features from others whatever the layer's name, and gives no place away."""
    layer = _usable_layer(arguments, name)
    selected, limit, expression = _chosen_part(layer, arguments.values[name])
    ground = layer.featureCount(), layer.extent().toString(6)
    part = sorted(selected or ()), limit, expression
    return f"{zlib.crc32(ascii((ground, part)).encode()):08x}"


def _usable_layer(arguments: Arguments, name: str) -> QgsVectorLayer:
    if isinstance(given := arguments.values[name], list | tuple) and len(given) > 1:
        message = tr(
            "{name} was given {count} times, but takes one layer. Join them with 'Merge vector "
            "layers', and give the result."
        )
        raise InputError(message.format(name=name, count=len(given)))
    layer = layer_behind(arguments, name)
    if layer is None or not layer.isValid():
        raise InputError(tr("The layer for {name} cannot be opened.").format(name=name))
    if layer.wkbType() == Qgis.WkbType.NoGeometry:
        _require_headings_first(layer_files(layer))
        message = tr(
            "'{name}' is a table that has no geometry. Add it with 'Add Delimited Text Layer', "
            "or run 'Create points layer from table', and use that layer."
        )
        raise InputError(message.format(name=layer.name()))
    return layer


def _chosen_part(
    layer: QgsVectorLayer, given: object
) -> tuple[set[int] | None, int | None, str | None]:
    """The selection, the limit and the filter that Processing's source options ask for."""
    if not isinstance(given, QgsProcessingFeatureSourceDefinition):
        return None, None, None
    return (
        set(layer.selectedFeatureIds()) if given.selectedFeaturesOnly else None,
        given.featureLimit if given.featureLimit >= 0 else None,
        given.filterExpression or None,
    )


def _require_headings_first(files: list[Path]) -> None:
    """Spreadsheets put a title or `sep=;` above the headings, which hides the coordinates."""
    if not files or files[0].suffix.lower() != ".csv" or not files[0].is_file():
        return
    with files[0].open(encoding="utf-8-sig", errors="replace") as file:
        lines = [line.strip() for line in islice(file, 5)]
    cells = [len(re.findall(r"[^,;\t]+", line)) for line in lines]
    if cells and 2 * cells[0] <= max(cells) > 1:
        message = tr(
            "'{name}' begins with '{line}' instead of its columns' headings. Delete what is above "
            "them. Then add it with 'Add Delimited Text Layer', or run 'Create points layer from "
            "table', and use that layer."
        )
        raise InputError(message.format(name=files[0].name, line=lines[0][:40]))


def layer_behind(arguments: Arguments, name: str) -> QgsVectorLayer:
    """None if there is none."""
    given, context = arguments.values[name], arguments.context
    if isinstance(given, QgsProcessingFeatureSourceDefinition):
        source = given.source.valueAsString(context.expressionContext())[0]
        return QgsProcessingUtils.mapLayerFromString(source, context)
    return arguments.get("VectorLayer", name)
