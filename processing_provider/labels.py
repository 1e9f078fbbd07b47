"""The label parameters, and the labels that they describe."""

from __future__ import annotations

from typing import TYPE_CHECKING

from qgis.core import (
    Qgis,
    QgsCategorizedSymbolRenderer,
    QgsExpressionContext,
    QgsExpressionContextUtils,
    QgsFeature,
    QgsFeatureRenderer,
    QgsFeatureRequest,
    QgsProcessingAlgorithm,
    QgsProcessingFeatureSourceDefinition,
    QgsProcessingParameterFeatureSource,
    QgsProcessingParameterField,
    QgsProcessingUtils,
    QgsRenderContext,
    QgsVectorLayer,
    QgsWkbTypes,
)

from ..engine.errors import InputError
from ..engine.job import Job
from ..engine.models.legend import ClassKey, Look, class_key
from ..engine.staging import Staging
from ..engine.text import listing, tr
from .features import layer_files, placer, plain_value
from .parameters import Arguments, add

if TYPE_CHECKING:
    from ..engine.workflows.labels import LabelLayer


def add_labels(algorithm: QgsProcessingAlgorithm) -> None:
    kinds = [Qgis.ProcessingSourceType.VectorAnyGeometry]
    add(
        algorithm,
        QgsProcessingParameterFeatureSource("LABELS", tr("Labels"), kinds),
        tr("Polygons, points or lines on known land cover. The maps take their style's colours."),
    )
    add(
        algorithm,
        QgsProcessingParameterField("FIELD", tr("Class field"), parentLayerParameterName="LABELS"),
        tr("Each label's class, as a name or a whole number."),
    )


class Labels:
    """Made on the main thread, read on any."""

    def __init__(self, arguments: Arguments) -> None:
        self._source = arguments.get("Source", "LABELS")
        if self._source is None:
            raise InputError(tr("The label layer cannot be opened."))
        if self._source.wkbType() == Qgis.WkbType.NoGeometry:
            message = tr(
                "'{name}' is a table that has no geometry. Add it with 'Add Delimited Text Layer', "
                "or run 'Create points layer from table', and use that layer."
            )
            raise InputError(message.format(name=self._source.sourceName()))
        self.geometry = QgsWkbTypes.geometryType(self._source.wkbType())
        self._field, fields = arguments.get("String", "FIELD"), self._source.fields()
        self._column = fields.lookupField(self._field)
        if self._column < 0:
            message = tr("The labels have no field '{field}'. Choose one of: {fields}.")
            raise InputError(message.format(field=self._field, fields=listing(fields.names())))
        self._crs, self._transform_context = (
            self._source.sourceCrs(),
            arguments.context.transformContext(),
        )
        # The iterator holds a snapshot, so the layer may be edited or removed during the run.
        unchecked = Qgis.ProcessingFeatureSourceFlag.SkipGeometryValidityChecks
        self._features, self._fields = (
            self._source.getFeatures(QgsFeatureRequest(), unchecked),
            fields,
        )
        layer = _layer_behind(arguments)
        self._files = layer_files(layer)
        self._renderer = layer.renderer().clone() if layer and layer.renderer() else None
        self._expressions = QgsExpressionContext(
            QgsExpressionContextUtils.globalProjectLayerScopes(layer)
        )

    def read(self, crs_wkt: str, staging: Staging, job: Job) -> LabelLayer:
        from ..engine.workflows.labels import Label, LabelLayer

        staging.protect(self._files)
        if not self._crs.isValid():
            job.warn(
                tr("The labels have no CRS. Their coordinates are taken to match the imagery's.")
            )
        place = placer(self._crs, crs_wkt, self._transform_context)
        labels = []
        examples: dict[object, QgsFeature] = {}
        try:
            for feature in self._features:
                job.check()
                value = plain_value(feature.attribute(self._column))
                labels.append(Label(feature.id(), value, place(feature)))
                examples.setdefault(value, feature)
        finally:
            del self._features  # it must end in the thread that read from it
        crs_name = self._crs.userFriendlyIdentifier() if self._crs.isValid() else ""
        return LabelLayer(
            labels, self._field, self._crs.authid() or crs_name, self._looks(examples)
        )

    def _looks(self, examples: dict[object, QgsFeature]) -> dict[ClassKey, Look]:
        """How the layer's style draws one feature of each class."""
        renderer, looks = self._renderer, {}
        if renderer is None:
            return {}
        context = QgsRenderContext()
        context.setExpressionContext(self._expressions)
        captions = self._captions(renderer)
        renderer.startRender(context, self._fields)
        for value, feature in examples.items():
            context.expressionContext().setFeature(feature)
            key, symbols = class_key(value), renderer.originalSymbolsForFeature(feature, context)
            if key is not None and key not in looks and symbols:
                looks[key] = Look(symbols[-1].color().name(), captions.get(key, ""))
        renderer.stopRender(context)
        return looks

    def _captions(self, renderer: QgsFeatureRenderer) -> dict[ClassKey | None, str]:
        by_class = isinstance(renderer, QgsCategorizedSymbolRenderer) and (
            renderer.classAttribute().strip('"').casefold() == self._field.casefold()
        )
        return {class_key(c.value()): c.label() for c in renderer.categories()} if by_class else {}


def _layer_behind(arguments: Arguments) -> QgsVectorLayer | None:
    given, context = arguments.values["LABELS"], arguments.context
    if isinstance(given, QgsProcessingFeatureSourceDefinition):
        given = given.source.valueAsString(context.expressionContext())[0]
        layer = QgsProcessingUtils.mapLayerFromString(given, context)
    else:
        layer = arguments.get("VectorLayer", "LABELS")
    if layer is not None and context.temporaryLayerStore().mapLayer(layer.id()):
        layer.loadDefaultStyle()  # Processing opens files without their styles
    return layer
