"""The imagery parameters, and the stack that they describe."""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from qgis.core import (
    Qgis,
    QgsFeatureRequest,
    QgsProcessingAlgorithm,
    QgsProcessingParameterBoolean,
    QgsProcessingParameterMapLayer,
    QgsProcessingParameterMultipleLayers,
    QgsProcessingParameterRasterLayer,
    QgsProcessingUtils,
    QgsProviderRegistry,
    QgsRasterLayer,
    QgsVectorLayer,
    QgsVectorLayerFeatureSource,
)

from ..engine.errors import InputError
from ..engine.job import Job
from ..engine.raster.source import Ranges, Raster, is_raster_file
from ..engine.staging import Staging
from ..engine.text import tr
from .features import layer_files, placer
from .parameters import Arguments, add, optional_number

if TYPE_CHECKING:
    from ..engine.raster.stack import Stack


class _Unopened:
    def checkValueIsAcceptable(self, value: object, _: object = None) -> bool:
        """Check with no context, so that QGIS opens no file: see `given_rasters`."""
        return super().checkValueIsAcceptable(value, None)  # type: ignore[misc]


class _RastersParameter(_Unopened, QgsProcessingParameterMultipleLayers):
    pass


class RasterParameter(_Unopened, QgsProcessingParameterRasterLayer):
    pass


def add_rasters(
    algorithm: QgsProcessingAlgorithm,
    title: str,
    help_text: str,
    name: str = "INPUT",
    *,
    optional: bool = False,
    advanced: bool = False,
) -> None:
    add(
        algorithm,
        _RastersParameter(name, title, Qgis.ProcessingSourceType.Raster, optional=optional),
        help_text,
        advanced=advanced,
    )


def add_class_map(algorithm: QgsProcessingAlgorithm) -> None:
    classes = RasterParameter("CLASSES", tr("Classes"))
    add(algorithm, classes, tr("Any class map, also another tool's."))


def add_imagery(algorithm: QgsProcessingAlgorithm) -> None:
    add_rasters(
        algorithm,
        tr("Imagery"),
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
    add_scaling(algorithm)


def add_scaling(algorithm: QgsProcessingAlgorithm, *, advanced: bool = True) -> None:
    scaling_help = tr(
        "value = stored number × scale + offset. It replaces the file's own, for the spectral "
        "bands. Leave it unset unless a message asks for it."
    )
    for name, title in (
        ("SCALE", tr("Scale of the imagery")),
        ("OFFSET", tr("Offset of the imagery")),
    ):
        add(algorithm, optional_number(name, title, decimals=8), scaling_help, advanced=advanced)


class GivenMask:
    """Made on the main thread, read on any."""

    def __init__(self, arguments: Arguments) -> None:
        layer = arguments.get("Layer", "MASK")
        self.inverted, self.files = arguments.get("Boolean", "INVERT_MASK"), layer_files(layer)
        self.has_polygons = isinstance(layer, QgsVectorLayer)
        self.raster = None if layer is None or self.has_polygons else _raster(layer)
        if self.has_polygons:
            if layer.geometryType() != Qgis.GeometryType.Polygon:
                message = tr("The mask '{name}' must hold polygons, or be a raster.")
                raise InputError(message.format(name=layer.name()))
            self._source, self._crs = QgsVectorLayerFeatureSource(layer), layer.crs()
            self._transform_context = arguments.context.transformContext()
            self.crs: str = self._crs.toWkt(Qgis.CrsWktVariant.PreferredGdal)

    def polygons(self, crs_wkt: str) -> list[bytes]:
        place = placer(self._crs, crs_wkt, self._transform_context)
        shapes = map(place, self._source.getFeatures(QgsFeatureRequest().setNoAttributes()))
        return [shape for shape in shapes if shape]


class Imagery:
    """Made on the main thread, opened on any."""

    def __init__(self, arguments: Arguments) -> None:
        self._rasters, self._mask = list(given_rasters(arguments)), GivenMask(arguments)
        self._scale, self._offset = arguments.number("SCALE"), arguments.number("OFFSET")

    def open(self, staging: Staging, job: Job) -> Stack:
        from ..engine.raster.stack import Mask, open_stack

        stack, mask = open_stack(self._rasters, job).rescaled(self._scale, self._offset), self._mask
        if mask.raster or mask.has_polygons:
            stack = stack.masked(Mask(mask.raster or mask.polygons(stack.grid.crs), mask.inverted))
        staging.protect([*stack.input_files, *mask.files])
        return stack


def given_rasters(arguments: Arguments, name: str = "INPUT") -> Iterator[Raster]:
    """Plain files go straight to GDAL: QGIS would first compute statistics and save them there."""
    given = arguments.values[name]
    for item in given if isinstance(given, list | tuple) else [given]:
        if isinstance(item, Raster):  # from the dock, for a file that an earlier step will write
            yield item
        elif (
            isinstance(item, str)
            and not QgsProcessingUtils.mapLayerFromString(item, arguments.context, False)
            and is_raster_file(item)
        ):
            yield Raster(item)
        elif isinstance(item, str) and (known := _in_project(item, arguments)) is not None:
            yield _raster(known)  # also one whose file is missing, which Processing would not find
        elif layers := replace(arguments, values={name: [item]}).get("LayerList", name):
            yield from map(_raster, layers)
        else:
            message = tr("'{name}' does not exist, or is not a raster.")
            raise InputError(message.format(name=item))


def given_raster(arguments: Arguments, name: str) -> Raster:
    return next(given_rasters(arguments, name))


def optional_raster(arguments: Arguments, name: str) -> Raster | None:
    return given_raster(arguments, name) if arguments.has(name) else None


def _in_project(key: str, arguments: Arguments) -> QgsRasterLayer | None:
    project = arguments.context.project()
    return project.mapLayer(key) if project else None


def _raster(layer: QgsRasterLayer) -> Raster:
    if not isinstance(layer, QgsRasterLayer) or layer.providerType() != "gdal":
        message = tr(
            "'{name}' is not a raster file. A web map holds pictures, not measurements: download "
            "the imagery itself. Save any other kind of layer as a GeoTIFF first."
        )
        raise InputError(message.format(name=layer.name()))
    if not layer.isValid():
        message = tr("The file of the layer '{name}' is missing. Repair its data source.")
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
    return Raster(registry.encodeUri("gdal", parts), crs, extra, frozenset(ignored), layer.name())


def _bound(value: float, side: int) -> float:
    return side * math.inf if math.isnan(value) else value
