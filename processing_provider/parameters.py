"""Declaring parameters, and reading their values."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from qgis.core import (
    Qgis,
    QgsProcessingAlgorithm,
    QgsProcessingContext,
    QgsProcessingParameterDefinition,
    QgsProcessingParameterEnum,
    QgsProcessingParameterFileDestination,
    QgsProcessingParameterNumber,
)

from ..engine.errors import InputError
from ..engine.text import tr
from ..engine.typed_lists import numbers, words
from .loading import LayersToLoad


class _Choice(QgsProcessingParameterEnum):
    """Processing would refuse a wrong value without naming the options, so `Arguments` does."""

    def checkValueIsAcceptable(self, value: object, context: object = None) -> bool:
        return isinstance(value, str | list) or super().checkValueIsAcceptable(value, context)

    def require_option(self, value: object, context: QgsProcessingContext) -> None:
        if not super().checkValueIsAcceptable(value, context):
            message = tr("{name} cannot be '{value}'. Choose from: {options}.")
            options = ", ".join(self.options())
            raise InputError(message.format(name=self.name(), value=value, options=options))


@dataclass(frozen=True)
class Arguments:
    """One run's parameter values. For the main thread only."""

    algorithm: QgsProcessingAlgorithm
    values: dict[str, Any]
    context: QgsProcessingContext
    to_load: LayersToLoad

    def __post_init__(self) -> None:
        for name, value in self.values.items():
            if isinstance(definition := self.algorithm.parameterDefinition(name), _Choice):
                definition.require_option(value, self.context)

    def get(self, kind: str, name: str) -> Any:
        """The value through Processing's `parameterAs<kind>`."""
        return getattr(self.algorithm, f"parameterAs{kind}")(self.values, name, self.context)

    def has(self, name: str) -> bool:
        value = self.values.get(name)
        return value == 0 or bool(value)

    def number(self, name: str) -> float | None:
        return self.get("Double", name) if self.has(name) else None

    def text(self, name: str) -> str:
        """Scripts may give a list where people type one."""
        if isinstance(value := self.values.get(name), list | tuple):
            return ", ".join(map(str, value))
        return self.get("String", name) if self.has(name) else ""

    def words(self, name: str) -> list[str]:
        return words(self.text(name))

    def numbers(self, name: str) -> list[float]:
        return numbers(self.text(name), name)

    def output_layer(self, name: str) -> str:
        path = self.get("OutputLayer", name)
        self.to_load.adopt(path, self.context)
        return path

    def load_output(self, name: str, path: str) -> None:
        """Add a layer that is no destination, such as one in an output folder, to the project."""
        if project := self.context.project():
            title = self.algorithm.outputDefinition(name).description()
            details = QgsProcessingContext.LayerDetails(title, project, name)
            details.forceName = True
            self.to_load.add(path, details)


def unmet_limits(
    algorithm: QgsProcessingAlgorithm, values: dict[str, Any], context: QgsProcessingContext
) -> str:
    """What is wrong with the first number that Processing refuses, which it would not say."""
    for name, value in values.items():
        number = algorithm.parameterDefinition(name)
        if isinstance(number, QgsProcessingParameterNumber) and not number.checkValueIsAcceptable(
            value, context
        ):
            least, most = map(_limit_text, (number.minimum(), number.maximum()))
            message = tr(
                "{name} cannot be '{value}'. Give a number from {least} to {most}, with no "
                "decimal comma."
            )
            return (
                f"{message.format(name=name, value=value, least=least, most=most)} {number.help()}"
            )
    return ""


def _limit_text(limit: float) -> str:
    """Processing stands the largest float in for no limit."""
    if abs(limit) < 1e300:
        return f"{limit:.12g}"
    return "∞" if limit > 0 else "-∞"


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


def choice(
    name: str, title: str, options: Sequence[str], *, optional: bool = False
) -> QgsProcessingParameterEnum:
    """The first option is the default, unless the parameter is optional."""
    default = None if optional else options[0]
    return _Choice(name, title, list(options), False, default, optional, True)


def choices(name: str, title: str, options: Sequence[str]) -> QgsProcessingParameterEnum:
    """Any number of the options, and by default none."""
    return _Choice(name, title, list(options), True, None, True, True)


def optional_number(
    name: str, title: str, least: float | None = None, most: float | None = None, decimals: int = 3
) -> QgsProcessingParameterNumber:
    kind = Qgis.ProcessingNumberParameterType.Double
    number = QgsProcessingParameterNumber(name, title, kind, optional=True)
    number.setMetadata({"widget_wrapper": {"decimals": decimals}})
    if least is not None:
        number.setMinimum(least)
    if most is not None:
        number.setMaximum(most)
    return number


def whole_number(
    name: str, title: str, default: int | None, least: int, most: int
) -> QgsProcessingParameterNumber:
    """Optional if it has no default."""
    kind = Qgis.ProcessingNumberParameterType.Integer
    return QgsProcessingParameterNumber(name, title, kind, default, default is None, least, most)


def model_filter() -> str:
    return tr("BayesCover model (*.json)")


def add_report(algorithm: QgsProcessingAlgorithm, title: str, help_text: str) -> None:
    kinds = tr("HTML files (*.html)")
    add(
        algorithm,
        QgsProcessingParameterFileDestination("REPORT", title, kinds, None, True),
        help_text,
    )


def add_seed(algorithm: QgsProcessingAlgorithm) -> None:
    kind = Qgis.ProcessingNumberParameterType.Integer
    seed = QgsProcessingParameterNumber("SEED", tr("Random seed"), kind, 0, minValue=0)
    add(algorithm, seed, tr("The same seed gives the same result."), advanced=True)
