"""Outputs whose file type is not the provider's usual one."""

from __future__ import annotations

from qgis.core import (
    QgsProcessingContext,
    QgsProcessingParameterRasterDestination,
    QgsProcessingParameterVectorDestination,
)

from ..engine.file_types import TABLE_SUFFIXES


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
    SUFFIXES = TABLE_SUFFIXES

    def clone(self) -> TableDestination:
        return type(self)(self)

    def supportedOutputVectorLayerExtensions(self) -> list[str]:
        return list(self.SUFFIXES)


class PointsDestination(TableDestination):
    SUFFIXES = ("gpkg", "gpx")
