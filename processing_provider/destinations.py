"""Outputs whose file type is not the provider's usual one."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

from qgis.core import (
    QgsProcessingContext,
    QgsProcessingParameterRasterDestination,
    QgsProcessingParameterVectorDestination,
)

from ..engine.errors import OutputError
from ..engine.text import tr

GEOTIFF = "tif", "tiff"


class _OfOwnTypes:
    """Processing would hold the name against the provider's types. `typed_path` checks it."""

    SUFFIXES: tuple[str, ...]

    def defaultFileExtension(self) -> str:
        return self.SUFFIXES[0]

    def createFileFilter(self) -> str:
        return ";;".join(f"{suffix.upper()} (*.{suffix})" for suffix in self.SUFFIXES)

    def isSupportedOutputValue(self, _: object, context: QgsProcessingContext) -> tuple[bool, str]:
        return True, ""


class VrtDestination(_OfOwnTypes, QgsProcessingParameterRasterDestination):
    SUFFIXES = ("vrt",)

    def clone(self) -> VrtDestination:
        return VrtDestination(self)

    def supportedOutputRasterLayerExtensions(self) -> list[str]:
        return list(self.SUFFIXES)


class TableDestination(_OfOwnTypes, QgsProcessingParameterVectorDestination):
    SUFFIXES = ("gpkg", "csv")

    def clone(self) -> TableDestination:
        return type(self)(self)

    def supportedOutputVectorLayerExtensions(self) -> list[str]:
        return list(self.SUFFIXES)


class PointsDestination(TableDestination):
    SUFFIXES = ("gpkg", "gpx")


def typed_path(path: str, suffixes: Sequence[str]) -> Path:
    if Path(path).suffix.lower()[1:] not in suffixes:
        message = tr("'{path}' cannot be written as that type of file. End it with {suffixes}.")
        endings = " / ".join(f".{suffix}" for suffix in suffixes)
        raise OutputError(message.format(path=path, suffixes=endings))
    return Path(path)
