"""The map outputs."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path, PurePath
from typing import TYPE_CHECKING, Any

from qgis.core import (
    Qgis,
    QgsCoordinateReferenceSystem,
    QgsCoordinateTransform,
    QgsCsException,
    QgsProcessing,
    QgsProcessingAlgorithm,
    QgsProcessingParameterExtent,
    QgsProcessingParameterNumber,
    QgsProcessingParameterRasterDestination,
)

from ..engine.errors import InputError
from ..engine.file_types import GEOTIFF, typed_path
from ..engine.job import Job
from ..engine.models.lineage import FALLBACK_THRESHOLD, MOST_PARENTS
from ..engine.raster.grid import Bounds
from ..engine.staging import Staging
from ..engine.text import tr
from ..engine.workflows import output_names
from .destinations import TableDestination
from .features import plain_value
from .parameters import Arguments, add
from .snapshot import layer_mark

if TYPE_CHECKING:
    from ..engine.models.model import Model
    from ..engine.raster.stack import Stack
    from ..engine.workflows.draws import Draws
    from ..engine.workflows.map_files import MapRequest

USUAL_MAPS = tuple(name.upper() for name in output_names.USUAL_MAPS)


def _common_maps() -> dict[str, tuple[str, str]]:
    return {
        "CLASSES": (tr("Classes"), tr("The likeliest class of each pixel.")),
        "PROBABILITIES": (tr("Probabilities"), tr("One band for each class, from 0 to 1.")),
        "VACUITY": (
            tr("Vacuity (unlike anything labelled)"),
            tr("Above 0.5, a pixel is less typical than 95 % of held-out labelled pixels."),
        ),
        "DISSONANCE": (
            tr("Dissonance (torn between classes)"),
            tr("High where a pixel looks like two or more classes at once."),
        ),
        "PRIORITY": (
            tr("Priority (where to check)"),
            tr("Ranks pixels by how likely their class is wrong. It is not a probability."),
        ),
        "CONFIDENCE": (tr("Confidence"), tr("The probability of the likeliest class.")),
        "ENTROPY": (tr("Entropy"), tr("0 where one class is certain, 1 where all are alike.")),
    }


def _model_maps() -> dict[str, tuple[str, str]]:
    return {
        "SPREAD": (
            tr("Aerosol spread"),
            tr("Each probability's standard deviation over the draws of input error."),
        ),
        **{
            f"LEVEL_{number}": (
                tr("Parent classes, level {number}").format(number=number),
                tr("For a model with parent classes: the likeliest class of that level."),
            )
            for number in range(1, MOST_PARENTS + 1)
        },
        **{
            f"LEVEL_{number}_PROBABILITIES": (
                tr("Probabilities, level {number}").format(number=number),
                tr("One band for each parent class: the sum of its children's probabilities."),
            )
            for number in range(1, MOST_PARENTS + 1)
        },
        "FALLBACK": (
            tr("Classes, falling back to parents"),
            tr("The likeliest class, or its parent where the children cannot be told apart."),
        ),
    }


def _revision_maps() -> dict[str, tuple[str, str]]:
    help_text = tr("The mapped class's probability at the start, and after each further source.")
    return {"STEPS": (tr("Steps of belief"), help_text)}


def add_maps(algorithm: QgsProcessingAlgorithm) -> None:
    """Those that a model makes."""
    fraction, title = Qgis.ProcessingNumberParameterType.Double, tr("Fall back below")
    add(
        algorithm,
        QgsProcessingParameterNumber(
            "FALLBACK_BELOW", title, fraction, FALLBACK_THRESHOLD, False, 0, 1
        ),
        tr("The share of its parent's probability that a class needs, or the parent is mapped."),
        advanced=True,
    )
    _add_outputs(algorithm, _model_maps())


def add_revised_maps(algorithm: QgsProcessingAlgorithm) -> None:
    """Those that are made from other maps."""
    _add_outputs(algorithm, _revision_maps())


def _add_outputs(algorithm: QgsProcessingAlgorithm, own: dict[str, tuple[str, str]]) -> None:
    add(
        algorithm,
        QgsProcessingParameterExtent("EXTENT", tr("Extent to map"), optional=True),
        tr("Maps only this part of the imagery."),
        advanced=True,
    )
    for name, (title, help_text) in (_common_maps() | own).items():
        output = QgsProcessingParameterRasterDestination(
            name, title, optional=True, createByDefault=name in USUAL_MAPS
        )
        add(algorithm, output, help_text)
    table = Qgis.ProcessingSourceType.Vector
    add(
        algorithm,
        TableDestination("AREAS", tr("Mapped areas"), table, None, True, False),
        tr("Each class's area, with a 95 % interval that covers input error only."),
    )


class MapOutputs:
    """Made on the main thread, written on any."""

    def __init__(self, arguments: Arguments) -> None:
        known = _common_maps() | _model_maps() | _revision_maps()
        names = [name for name in known if arguments.algorithm.parameterDefinition(name)]
        if not any(arguments.has(name) for name in (*names, "AREAS")):
            temporary = dict.fromkeys(USUAL_MAPS, QgsProcessing.TEMPORARY_OUTPUT)
            arguments = replace(arguments, values=arguments.values | temporary)
        self.paths = {
            n: str(typed_path(arguments.output_layer(n), GEOTIFF))
            for n in names
            if arguments.has(n)
        }
        if arguments.has("AREAS"):
            areas = typed_path(arguments.output_layer("AREAS"), TableDestination.SUFFIXES)
            self.paths["AREAS"] = str(areas)
        self.need_draws = "SPREAD" in self.paths or "AREAS" in self.paths
        self._extent = arguments.get("Extent", "EXTENT") if arguments.has("EXTENT") else None
        self._extent_crs = arguments.get("ExtentCrs", "EXTENT")
        self._transform_context = arguments.context.transformContext()
        self._fallback_threshold = arguments.get("Double", "FALLBACK_BELOW")
        self._parameters = _recorded(arguments)

    def reserve(
        self,
        stack: Stack,
        draws: Draws | None,
        staging: Staging,
        *,
        trust_scale: bool,
        trust_offset: bool,
    ) -> Callable[[Model, Job], object]:
        """Check all that can be checked before training, and return what writes the maps."""
        from ..engine.workflows.predict import PredictRequest, predict

        maps, used = self.request(stack, staging), draws if self.need_draws else None
        request = PredictRequest(maps, trust_scale, trust_offset, used)
        return lambda model, job: predict(stack, model, request, job)

    def request(self, stack: Stack, staging: Staging) -> MapRequest:
        from ..engine.workflows.map_files import reserve_maps

        targets = {name.lower(): Path(path) for name, path in self.paths.items()}
        bounds = self._bounds(stack.grid.crs)
        request = reserve_maps(stack, targets, staging, self._parameters, bounds)
        return replace(request, fallback_threshold=self._fallback_threshold)

    def _bounds(self, crs_wkt: str) -> Bounds | None:
        if self._extent is None:
            return None
        target = QgsCoordinateReferenceSystem(crs_wkt)
        transform = QgsCoordinateTransform(self._extent_crs, target, self._transform_context)
        try:
            box = transform.transformBoundingBox(self._extent)
        except QgsCsException:
            raise InputError(
                tr("The extent cannot be placed on the imagery. Check its CRS.")
            ) from None
        return box.xMinimum(), box.yMinimum(), box.xMaximum(), box.yMaximum()


def _recorded(arguments: Arguments) -> dict[str, Any]:
    """The inputs by their names alone: a source may hold a password, and maps get passed on."""
    record: dict[str, Any] = {}
    for definition in arguments.algorithm.parameterDefinitions():
        name, kind = definition.name(), definition.type()
        has_value = arguments.has(name) or definition.defaultValue() is not None
        if definition.isDestination() or kind in ("multilayer", "raster") or not has_value:
            continue
        if kind == "source":
            record[name] = (source := arguments.get("Source", name)) and source.sourceName()
        elif kind in ("layer", "vector"):
            record[name] = (layer := arguments.get("Layer", name)) and layer.name()
        elif kind == "file":
            record[name] = PurePath(arguments.get("File", name)).name
        elif kind == "extent":
            record[name] = arguments.get("Extent", name).toString()
        elif kind == "matrix":
            record[name] = [plain_value(cell) for cell in arguments.get("Matrix", name)]
        elif kind == "field" and definition.allowMultiple():
            record[name] = arguments.get("Strings", name)
        else:
            record[name] = arguments.get("String", name)
    if record.get("LABELS"):
        record["LABELS_MARK"] = layer_mark(arguments, "LABELS")
    return record
