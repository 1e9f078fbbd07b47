"""The outputs that are taken into the field."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

from qgis.core import Qgis, QgsProcessingAlgorithm, QgsProcessingParameterFeatureSource

from ..engine.errors import InputError
from ..engine.file_types import typed_path
from ..engine.job import Job
from ..engine.models.legend import spelling
from ..engine.raster.styles import style_path
from ..engine.staging import Staging
from ..engine.survey.fields import NOTES, OBSERVED, STRATUM
from ..engine.text import listing, tr
from .destinations import PointsDestination
from .features import plain_value
from .parameters import Arguments, add
from .snapshot import Snapshot
from .styles import save_point_style


def add_points(algorithm: QgsProcessingAlgorithm, name: str, title: str) -> None:
    add(
        algorithm,
        PointsDestination(name, title, Qgis.ProcessingSourceType.VectorPoint),
        tr(
            "A GeoPackage to fill in, in QGIS or QField. End it with .gpx for a GPS receiver "
            "instead."
        ),
    )


def add_visited(algorithm: QgsProcessingAlgorithm, name: str, help_text: str) -> None:
    kinds = [Qgis.ProcessingSourceType.VectorPoint]
    sites = QgsProcessingParameterFeatureSource(
        name, tr("Visited field sites"), kinds, optional=True
    )
    add(algorithm, sites, help_text, advanced=True)


class VisitedSites:
    """Made on the main thread, read on any. The parameter may be unset."""

    def __init__(self, arguments: Arguments, name: str) -> None:
        self._layer = Snapshot(arguments, name) if arguments.has(name) else None
        if self._layer:
            self._layer.require_points()
            self._layer.column(OBSERVED)

    def read(
        self, crs_wkt: str, staging: Staging, job: Job
    ) -> Iterator[tuple[int, bytes, dict[str, object]]]:
        """The id, shape and fields of each site that has an observed class or a note."""
        lost = []
        for feature, shape in self._layer.read(crs_wkt, staging, job) if self._layer else ():
            row = {k.casefold(): plain_value(v) for k, v in feature.attributeMap().items()}
            if row.get(STRATUM):
                raise InputError(
                    tr(
                        "A sample for accuracy must not train the map that it judges. Give field "
                        "sites."
                    )
                )
            if spelling(row[OBSERVED]) or spelling(row.get(NOTES)):
                if shape:
                    yield feature.id(), shape, row
                else:
                    lost.append(feature.id())
        if lost:
            text = tr("Points with no position are left out ({count}): {ids}.")
            job.warn(text.format(count=len(lost), ids=listing(lost)))


class PointOutput:
    def __init__(self, arguments: Arguments, name: str) -> None:
        self.path = typed_path(arguments.output_layer(name), PointsDestination.SUFFIXES)

    def reserve(self, staging: Staging) -> Path:
        from ..engine.raster.vectors import require_own_file

        draft = staging.draft(self.path)
        require_own_file(self.path)
        if self.path.suffix.lower() == ".gpkg":
            save_point_style(staging.draft(style_path(self.path)))
        return draft
