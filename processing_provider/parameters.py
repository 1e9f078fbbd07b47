"""Declaring parameters, and reading their values."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from qgis.core import (
    Qgis,
    QgsProcessingAlgorithm,
    QgsProcessingContext,
    QgsProcessingParameterDefinition,
    QgsProcessingParameterNumber,
)

from ..engine.text import tr
from .loading import LayersToLoad


@dataclass(frozen=True)
class Arguments:
    """One run's parameter values. For the main thread only."""

    algorithm: QgsProcessingAlgorithm
    values: dict[str, Any]
    context: QgsProcessingContext
    to_load: LayersToLoad

    def get(self, kind: str, name: str) -> Any:
        """The value through Processing's `parameterAs<kind>`."""
        return getattr(self.algorithm, f"parameterAs{kind}")(self.values, name, self.context)

    def has(self, name: str) -> bool:
        value = self.values.get(name)
        return value == 0 or bool(value)

    def number(self, name: str) -> float | None:
        return self.get("Double", name) if self.has(name) else None

    def output_layer(self, name: str) -> str:
        path = self.get("OutputLayer", name)
        self.to_load.adopt(path, self.context)
        return path


def add(
    algorithm: QgsProcessingAlgorithm,
    parameter: QgsProcessingParameterDefinition,
    help_text: str,
    *,
    advanced: bool = False,
) -> None:
    parameter.setHelp(help_text)
    if advanced:
        parameter.setFlags(parameter.flags() | Qgis.ProcessingParameterFlag.Advanced)
    algorithm.addParameter(parameter)


def model_filter() -> str:
    return tr("BayesCover model (*.json)")


def add_seed(algorithm: QgsProcessingAlgorithm) -> None:
    kind = Qgis.ProcessingNumberParameterType.Integer
    seed = QgsProcessingParameterNumber("SEED", tr("Random seed"), kind, 0, minValue=0)
    add(algorithm, seed, tr("The same seed gives the same result."), advanced=True)
