"""The imagery parameters, and the stack that they describe."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

from qgis.core import (
    Qgis,
    QgsCoordinateReferenceSystem,
    QgsFeatureRequest,
    QgsProcessingAlgorithm,
    QgsProcessingParameterBoolean,
    QgsProcessingParameterMapLayer,
    QgsProcessingParameterMultipleLayers,
    QgsProcessingParameterNumber,
    QgsProviderRegistry,
    QgsRasterLayer,
    QgsVectorLayer,
    QgsVectorLayerFeatureSource,
)

from ..engine.errors import InputError
from ..engine.job import Job
from ..engine.raster.source import Ranges, Raster
from ..engine.staging import Staging
from ..engine.text import tr
from .features import layer_files, placer
from .parameters import Arguments, add

if TYPE_CHECKING:
    from ..engine.raster.stack import Stack


def add_imagery(algorithm: QgsProcessingAlgorithm) -> None:
    add(
        algorithm,
        QgsProcessingParameterMultipleLayers(
            "INPUT", tr("Imagery"), Qgis.ProcessingSourceType.Raster
        ),
        tr("One or more rasters of the same place. Their bands are stacked on the finest grid."),
    )


def add_imagery_options(algorithm: QgsProcessingAlgorithm) -> None:
    kinds = [Qgis.ProcessingSourceType.Raster, Qgis.ProcessingSourceType.VectorPolygon]
    add(
        algorithm,
        QgsProcessingParameterMapLayer("MASK", tr("Mask"), optional=True, types=kinds),
        tr("Only pixels inside these polygons, or where this raster is not zero, are used."),
        advanced=True,
    )
    add(
        algorithm,
        QgsProcessingParameterBoolean("INVERT_MASK", tr("The mask marks what to leave out"), False),
        tr("Tick this for a cloud mask."),
        advanced=True,
    )
    scaling_help = tr(
        "value = stored number × scale + offset. It replaces the file's own, for the spectral "
        "bands. Leave it unset unless a message asks for it."
    )
    for name, title in (
        ("SCALE", tr("Scale of the imagery")),
        ("OFFSET", tr("Offset of the imagery")),
    ):
        kind = Qgis.ProcessingNumberParameterType.Double
        number = QgsProcessingParameterNumber(name, title, kind, optional=True)
        number.setMetadata({"widget_wrapper": {"decimals": 8}})
        add(algorithm, number, scaling_help, advanced=True)


class Imagery:
    """Made on the main thread, opened on any."""

    def __init__(self, arguments: Arguments) -> None:
        layers = arguments.get("LayerList", "INPUT")
        self._rasters = [_raster(layer) for layer in layers]
        self._scale, self._offset = arguments.number("SCALE"), arguments.number("OFFSET")
        self._inverted = arguments.get("Boolean", "INVERT_MASK")
        self._transform_context = arguments.context.transformContext()
        self._mask: Raster | tuple[QgsVectorLayerFeatureSource, QgsCoordinateReferenceSystem] | None
        mask = arguments.get("Layer", "MASK")
        if isinstance(mask, QgsVectorLayer):
            self._mask = QgsVectorLayerFeatureSource(mask), mask.crs()
        else:
            self._mask = None if mask is None else _raster(mask)
        self._files = [file for layer in (*layers, mask) for file in layer_files(layer)]

    @property
    def scaling_is_stated(self) -> bool:
        return self._scale is not None or self._offset is not None

    def open(self, staging: Staging, job: Job) -> Stack:
        from ..engine.raster.stack import Mask, open_stack

        stack = open_stack(self._rasters, job).rescaled(self._scale, self._offset)
        if isinstance(self._mask, Raster):
            stack = stack.masked(Mask(self._mask, self._inverted))
        elif self._mask is not None:
            source, crs = self._mask
            place = placer(crs, stack.grid.crs, self._transform_context)
            shapes = (place(f) for f in source.getFeatures(QgsFeatureRequest().setNoAttributes()))
            stack = stack.masked(Mask([shape for shape in shapes if shape], self._inverted))
        staging.protect([*stack.files, *self._files])
        return stack


def _raster(layer: QgsRasterLayer) -> Raster:
    if not isinstance(layer, QgsRasterLayer) or layer.providerType() != "gdal":
        message = tr(
            "'{name}' is not a raster file. A web map holds pictures, not measurements: download "
            "the imagery itself. Save any other kind of layer as a GeoTIFF first."
        )
        raise InputError(message.format(name=layer.name()))
    provider, registry = layer.dataProvider(), QgsProviderRegistry.instance()
    parts = registry.decodeUri("gdal", layer.source())
    parts.pop("openOptions", None)
    crs = (
        layer.crs().toWkt(Qgis.CrsWktVariant.PreferredGdal) if layer.crs() != provider.crs() else ""
    )

    extra: dict[int, Ranges] = {}
    ignored = set()
    for number in range(1, layer.bandCount() + 1):
        if ranges := provider.userNoDataValues(number):
            extra[number] = tuple((_bound(r.min(), -1), _bound(r.max(), 1)) for r in ranges)
        if provider.sourceHasNoDataValue(number) and not provider.useSourceNoDataValue(number):
            ignored.add(number)
    return Raster(registry.encodeUri("gdal", parts), crs, extra, frozenset(ignored))


def _bound(value: float, side: int) -> float:
    return side * math.inf if math.isnan(value) else value
