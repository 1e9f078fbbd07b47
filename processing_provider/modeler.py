"""Algorithms that run one of the Modeler graphs in resources/models.

A graph cannot be read until its steps' provider is registered, and reading it would slow every
start of QGIS. So each has a light algorithm that borrows its steps' parameters, which also gives it
our names and translations. tools/modeler_graphs.py draws the files to match.
"""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any

from qgis.core import (
    Qgis,
    QgsApplication,
    QgsProcessing,
    QgsProcessingContext,
    QgsProcessingFeedback,
    QgsProcessingModelAlgorithm,
    QgsProcessingParameterDefinition,
    QgsProcessingProvider,
)
from qgis.PyQt.QtGui import QIcon

from ..engine.errors import Cancelled, InputError
from ..engine.job import Job
from ..engine.staging import Staging
from ..engine.text import tr
from ..engine.version import ROOT
from .algorithm import Algorithm, Results, Work
from .features import layer_files
from .imagery import given_raster
from .parameters import Arguments
from .snapshot import layer_behind

_OPTIONAL = Qgis.ProcessingParameterFlag.Optional


def graph_path(name: str) -> Path:
    return ROOT / "resources" / "models" / f"{name}.model3"


def read_graph(name: str) -> QgsProcessingModelAlgorithm:
    """It is tied to no file, so the Modeler saves it as a copy."""
    graph, path = QgsProcessingModelAlgorithm(), graph_path(name)
    if not graph.fromFile(str(path)):
        message = tr("The Modeler graph '{path}' is missing or damaged. Install the plugin again.")
        raise InputError(message.format(path=path))
    return graph


def _set_flag(
    parameter: QgsProcessingParameterDefinition, flag: Qgis.ProcessingParameterFlag, is_on: bool
) -> None:
    parameter.setFlags(parameter.flags() | flag if is_on else parameter.flags() & ~flag)


class ModelerGraph(Algorithm):
    """In the file, the parameters have the same names in lower case, as the Modeler makes them."""

    def __init__(self, steps: QgsProcessingProvider) -> None:
        super().__init__()
        self._steps = steps

    def createInstance(self) -> ModelerGraph:
        return type(self)(self._steps)

    def group(self) -> str:
        return tr("Modeler graphs")

    def groupId(self) -> str:
        return "modeler"

    def icon(self) -> QIcon:
        return QIcon(self.svgIconPath())

    def svgIconPath(self) -> str:
        return QgsApplication.iconPath("processingModel.svg")

    def borrow(self, step: str, *names: str, advanced: bool = False, **renamed: str) -> None:
        """Take parameters from a step. Keywords give one another name here."""
        algorithm = self._steps.algorithm(step)
        for own, theirs in (dict(zip(names, names, strict=True)) | renamed).items():
            original = algorithm.parameterDefinition(theirs)
            parameter = type(original)(original)  # `clone` would lose our subclasses
            parameter.setName(own)
            _set_flag(parameter, Qgis.ProcessingParameterFlag.Advanced, advanced)
            self.addParameter(parameter)

    def set_optional(self, name: str, is_optional: bool) -> None:
        _set_flag(self.parameterDefinition(name), _OPTIONAL, is_optional)

    def plan(self, arguments: Arguments) -> Work:
        graph, (paths, inputs) = read_graph(self.name()), _files(arguments)
        values = {name.lower(): value for name, value in (arguments.values | paths).items()}
        for output in graph.destinationParameterDefinitions():
            if output.name().upper() not in paths and not output.flags() & _OPTIONAL:
                values[output.name()] = QgsProcessing.TEMPORARY_OUTPUT  # a later step reads it

        def work(_: Staging, job: Job) -> Results:
            _check_outputs(paths.values(), inputs)
            graph.run(values, self._context, self._feedback, catchExceptions=False)
            if job.is_cancelled():  # between two steps, where a graph just stops
                raise Cancelled(tr("Cancelled. The steps that had finished kept their outputs."))
            return paths

        return work

    def processAlgorithm(
        self, values: dict[str, Any], context: QgsProcessingContext, feedback: QgsProcessingFeedback
    ) -> Results:
        """In the background, this is another context than the one that `plan` saw."""
        self._context, self._feedback = context, feedback
        return super().processAlgorithm(values, context, feedback)


def _files(arguments: Arguments) -> tuple[dict[str, str], list[str | Path]]:
    """The outputs by name, and the inputs that only some steps see."""
    outputs: dict[str, str] = {}
    inputs: list[str | Path] = []
    for parameter in arguments.algorithm.parameterDefinitions():
        name, kind = parameter.name(), parameter.type()
        if not arguments.has(name):
            continue
        if kind == "fileDestination":
            outputs[name] = arguments.get("FileOutput", name)
        elif parameter.isDestination():
            outputs[name] = arguments.output_layer(name)
        elif kind == "source":
            inputs += layer_files(layer_behind(arguments, name))
        elif kind == "raster":
            inputs.append(given_raster(arguments, name).path)
    return outputs, inputs


def _check_outputs(outputs: Iterable[str], inputs: Iterable[str | Path]) -> None:
    """Each step guards only its own files, and would not see that it replaces another's."""
    with suppress(Cancelled), Staging() as rehearsal:
        rehearsal.protect(inputs)
        for path in outputs:
            rehearsal.draft(Path(path))
        raise Cancelled  # so that nothing is committed
