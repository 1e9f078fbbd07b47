"""The label parameters, and the labels that they describe."""

from __future__ import annotations

from typing import TYPE_CHECKING

from qgis.core import (
    Qgis,
    QgsCategorizedSymbolRenderer,
    QgsFeature,
    QgsFeatureRenderer,
    QgsProcessingAlgorithm,
    QgsProcessingParameterFeatureSource,
    QgsProcessingParameterField,
    QgsRenderContext,
)

from ..engine.job import Job
from ..engine.models.legend import ClassKey, Look, class_key, spelling
from ..engine.staging import Staging
from ..engine.survey.fields import OBSERVED, STRATUM_AREA
from ..engine.text import tr
from .features import plain_value
from .parameters import Arguments, add
from .points import VisitedSites, add_visited
from .snapshot import Snapshot, layer_behind

if TYPE_CHECKING:
    from ..engine.workflows.labels import LabelLayer


def add_label_layer(
    algorithm: QgsProcessingAlgorithm, help_text: str, *, optional: bool = False
) -> None:
    kinds = [Qgis.ProcessingSourceType.VectorAnyGeometry]
    add(
        algorithm,
        QgsProcessingParameterFeatureSource("LABELS", tr("Labels"), kinds, optional=optional),
        help_text,
    )
    add(
        algorithm,
        QgsProcessingParameterField("FIELD", tr("Class field"), None, "LABELS", optional=optional),
        tr("Each label's class, as a name or a whole number."),
    )


def add_labels(algorithm: QgsProcessingAlgorithm) -> None:
    add_label_layer(
        algorithm,
        tr("Polygons, points or lines on known land cover. The maps take their style's colours."),
    )
    add(
        algorithm,
        QgsProcessingParameterField(
            "PARENTS",
            tr("Parent fields"),
            parentLayerParameterName="LABELS",
            allowMultiple=True,
            optional=True,
        ),
        tr(
            "Up to three fields with broader classes, such as forest above conifer and hardwood. "
            "A label may give only its parent."
        ),
        advanced=True,
    )
    add_visited(
        algorithm,
        "SITES",
        tr("From 'Choose field sites'. Those with an observed class join the labels."),
    )


class Labels:
    """Made on the main thread, read on any."""

    def __init__(self, arguments: Arguments) -> None:
        self._layer, self._field = Snapshot(arguments, "LABELS"), arguments.get("String", "FIELD")
        self.geometry, self._column = self._layer.geometry, self._layer.column(self._field)
        given = arguments.get("Strings", "PARENTS") if arguments.has("PARENTS") else []
        find = self._layer.fields.lookupField
        names = [n for text in given for n in ([text] if find(text) >= 0 else text.split(","))]
        columns = dict.fromkeys(self._layer.column(n.strip()) for n in names if n.strip())
        self._columns = [*(column for column in columns if column != self._column), self._column]
        self._sites = VisitedSites(arguments, "SITES")
        layer = layer_behind(arguments, "LABELS")
        if arguments.context.temporaryLayerStore().mapLayer(layer.id()) is not None:
            layer.loadDefaultStyle()  # Processing opens files without their styles
        self._renderer = layer.renderer().clone() if layer.renderer() else None

    def read(self, crs_wkt: str, staging: Staging, job: Job) -> LabelLayer:
        from ..engine.workflows.labels import Label, LabelLayer

        labels, crs = [], self._layer.crs
        examples: dict[object, QgsFeature] = {}
        for feature, shape in self._layer.read(crs_wkt, staging, job):
            values = tuple(plain_value(feature.attribute(column)) for column in self._columns)
            labels.append(Label(feature.id(), values, shape))
            examples.setdefault(values[-1], feature)
        crs_name = crs.authid() or (crs.userFriendlyIdentifier() if crs.isValid() else "")
        looks = self._looks(examples)
        if self._layer.fields.lookupField(STRATUM_AREA) >= 0:
            job.warn(
                tr(
                    "These labels are an accuracy sample. To assess a map that was trained on "
                    "them, draw a new one with another SEED."
                )
            )
        for number, shape, row in self._sites.read(crs_wkt, staging, job):
            if spelling(row[OBSERVED]):
                name = spelling(row.get("name")) or str(number)
                labels.append(Label(number, (row[OBSERVED],), shape, name))
        fields = [self._layer.fields.at(column).name() for column in self._columns]
        return LabelLayer(labels, fields, crs_name, looks)

    def _looks(self, examples: dict[object, QgsFeature]) -> dict[ClassKey, Look]:
        """How the layer's style draws one feature of each class."""
        renderer, looks = self._renderer, {}
        if renderer is None:
            return {}
        context = QgsRenderContext()
        context.setExpressionContext(self._layer.expressions)
        captions = self._captions(renderer)
        renderer.startRender(context, self._layer.fields)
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
