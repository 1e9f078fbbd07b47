"""A vector input as it is when a run starts. The layer may be edited or removed afterwards."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import islice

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
from ..engine.text import listing, tr
from .features import layer_files, placer
from .parameters import Arguments


class Snapshot:
    """Made on the main thread, read on any. Processing's own source reads the live layer."""

    def __init__(self, arguments: Arguments, name: str) -> None:
        layer, given = layer_behind(arguments, name), arguments.values[name]
        if layer is None or not layer.isValid():
            raise InputError(tr("The layer for {name} cannot be opened.").format(name=name))
        if layer.wkbType() == Qgis.WkbType.NoGeometry:
            message = tr(
                "'{name}' is a table that has no geometry. Add it with 'Add Delimited Text Layer', "
                "or run 'Create points layer from table', and use that layer."
            )
            raise InputError(message.format(name=layer.name()))
        self.name, self.fields, self.crs = layer.name(), layer.fields(), layer.crs()
        self.geometry = QgsWkbTypes.geometryType(layer.wkbType())
        self.expressions = QgsExpressionContext(
            QgsExpressionContextUtils.globalProjectLayerScopes(layer)
        )
        self._source, self._files = QgsVectorLayerFeatureSource(layer), layer_files(layer)
        self._transform_context = arguments.context.transformContext()
        self._request, self._selected, self._limit = QgsFeatureRequest(), None, None
        if isinstance(given, QgsProcessingFeatureSourceDefinition):
            self._selected = set(layer.selectedFeatureIds()) if given.selectedFeaturesOnly else None
            self._limit = given.featureLimit if given.featureLimit >= 0 else None
            if given.filterExpression:
                self._request.setFilterExpression(given.filterExpression)
                self._request.setExpressionContext(self.expressions)

    def require_points(self) -> None:
        if self.geometry in (Qgis.GeometryType.Line, Qgis.GeometryType.Polygon):
            raise InputError(tr("'{name}' must hold points.").format(name=self.name))

    def column(self, field: str) -> int:
        if (index := self.fields.lookupField(field)) < 0:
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


def layer_behind(arguments: Arguments, name: str) -> QgsVectorLayer:
    """None if there is none."""
    given, context = arguments.values[name], arguments.context
    if isinstance(given, QgsProcessingFeatureSourceDefinition):
        source = given.source.valueAsString(context.expressionContext())[0]
        return QgsProcessingUtils.mapLayerFromString(source, context)
    return arguments.get("VectorLayer", name)
