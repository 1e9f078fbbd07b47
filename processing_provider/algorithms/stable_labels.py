"""`bayescover:stablelabels`."""

from __future__ import annotations

from qgis.core import Qgis, QgsProcessingParameterNumber, QgsProcessingParameterVectorDestination

from ...engine.file_types import typed_path
from ...engine.job import Job
from ...engine.staging import Staging
from ...engine.survey.fields import MOST_POINTS
from ...engine.text import tr
from ..algorithm import Algorithm, Results, Work
from ..imagery import add_rasters, given_rasters
from ..parameters import Arguments, add, add_seed, whole_number


class StableLabels(Algorithm):
    def name(self) -> str:
        return "stablelabels"

    def displayName(self) -> str:
        return tr("Labels from stable pixels")

    def shortDescription(self) -> str:
        return tr("Draws training labels where several years' maps agree with confidence.")

    def help_paragraphs(self) -> list[str]:
        return [
            tr(
                "A pixel is stable if every year's map gives it the same class, each time with a "
                "confidence above the threshold. A random draw of such pixels trains a later year."
            ),
            tr(
                "The labels repeat whatever the maps always get wrong, and avoid hard pixels. So "
                "never use them to assess a map."
            ),
        ]

    def initAlgorithm(self, _: object = None) -> None:
        add_rasters(self, tr("Class maps"), tr("One for each year."), "CLASSES")
        add_rasters(
            self,
            tr("Confidence maps"),
            tr("In the same order. Maps of probabilities will do too."),
            "CONFIDENCE",
        )
        fraction = Qgis.ProcessingNumberParameterType.Double
        add(
            self,
            QgsProcessingParameterNumber("THRESHOLD", tr("Threshold"), fraction, 0.95, minValue=0),
            tr("The confidence that every year must exceed, in the maps' own units."),
        )
        add(
            self,
            whole_number("COUNT", tr("Points"), 5000, 2, MOST_POINTS),
            tr("Shared among the classes by their stable area, with enough for the rare ones."),
            advanced=True,
        )
        add_seed(self)
        points = Qgis.ProcessingSourceType.VectorPoint
        add(
            self,
            QgsProcessingParameterVectorDestination("LABELS", tr("Labels"), points),
            tr("Points with the fields 'class' and 'class_id'."),
        )

    def plan(self, arguments: Arguments) -> Work:
        classes, confidences = (
            list(given_rasters(arguments, n)) for n in ("CLASSES", "CONFIDENCE")
        )
        settings = (
            arguments.get("Double", "THRESHOLD"),
            arguments.get("Int", "COUNT"),
            arguments.get("Int", "SEED"),
        )
        path = typed_path(arguments.output_layer("LABELS"), ["gpkg"])

        def work(staging: Staging, job: Job) -> Results:
            from ...engine.raster.class_map import open_class_map
            from ...engine.raster.stack import open_stack
            from ...engine.raster.vectors import require_own_file
            from ...engine.workflows.stable_labels import StableRequest, stable_labels

            years = [open_class_map(raster) for raster in classes]
            stacks = [open_stack([raster], job) for raster in confidences]
            staging.protect(
                f for stack in (*stacks, *(y.stack for y in years)) for f in stack.files
            )
            require_own_file(path)
            stable_labels(years, stacks, StableRequest(*settings), staging.draft(path), job)
            return {"LABELS": str(path)}

        return work
