"""`bayescover:assess`."""

from __future__ import annotations

import math
from pathlib import Path

from qgis.core import (
    Qgis,
    QgsProcessingOutputNumber,
    QgsProcessingOutputString,
    QgsProcessingParameterFeatureSource,
    QgsProcessingParameterField,
)

from ...engine.file_types import typed_path
from ...engine.job import Job
from ...engine.staging import Staging, write_text
from ...engine.survey.fields import OBSERVED, RECORD, Design
from ...engine.text import tr
from ..algorithm import Algorithm, Results, Work
from ..destinations import TableDestination
from ..features import plain_value
from ..imagery import RasterParameter, add_class_map, given_raster, optional_raster
from ..parameters import Arguments, add, add_report, choice
from ..snapshot import Snapshot, layer_mark


def _figures() -> dict[str, str]:
    """In the order of an `Estimate`'s fields."""
    return {
        "OVERALL_ACCURACY": tr("Overall accuracy"),
        "OVERALL_CI95": tr("Its standard half-width"),
        "OVERALL_LOW": tr("The low end of its 95 % interval"),
        "OVERALL_HIGH": tr("The high end of its 95 % interval"),
    }


class Assess(Algorithm):
    def name(self) -> str:
        return "assess"

    def displayName(self) -> str:
        return tr("Assess a map")

    def shortDescription(self) -> str:
        return tr("Estimates a map's accuracy and its classes' true areas, with 95 % intervals.")

    def help_paragraphs(self) -> list[str]:
        return [
            tr(
                "Compares any class map with labelled points. From a random sample it estimates "
                "overall, user's and producer's accuracy, and each class's true area."
            ),
            tr(
                "A sample from 'Draw a sample for accuracy' records its design. For another, state "
                "the design, or only counts are given. Field sites never enter an estimate."
            ),
        ]

    def initAlgorithm(self, _: object = None) -> None:
        add_class_map(self)
        points = [Qgis.ProcessingSourceType.VectorPoint]
        add(
            self,
            QgsProcessingParameterFeatureSource("SAMPLE", tr("Sample"), points),
            tr("Points at which the true class was found."),
        )
        add(
            self,
            QgsProcessingParameterField("FIELD", tr("Class field"), OBSERVED, "SAMPLE"),
            tr("Each point's true class, as the map's name or number for it."),
        )
        designs = [design.value for design in (Design.NONE, Design.STRATIFIED, Design.SIMPLE)]
        add(
            self,
            choice("DESIGN", tr("Sampling design"), designs),
            tr(
                "For points that record none. 'stratified' means at random within each of this "
                "map's classes."
            ),
        )
        add(
            self,
            RasterParameter("PROBABILITIES", tr("Probabilities"), optional=True),
            tr("With them, the report also checks their calibration."),
        )
        table = Qgis.ProcessingSourceType.Vector
        add(
            self,
            TableDestination("TABLE", tr("Areas and accuracy"), table, None, True),
            tr("One row for each class."),
        )
        add_report(
            self,
            tr("Accuracy report"),
            tr("One page, with the error matrix and a chart of the areas."),
        )
        for name, title in _figures().items():
            self.addOutput(QgsProcessingOutputNumber(name, title))
        self.addOutput(QgsProcessingOutputString("VERDICT", tr("Verdict")))

    def plan(self, arguments: Arguments) -> Work:
        classes = given_raster(arguments, "CLASSES")
        probabilities = optional_raster(arguments, "PROBABILITIES")
        layer, design = Snapshot(arguments, "SAMPLE"), Design(arguments.get("EnumString", "DESIGN"))
        layer.require_points()
        mark = layer_mark(arguments, "SAMPLE")
        column = layer.column(arguments.get("String", "FIELD"))
        record = {name: index for name in RECORD if (index := layer.fields.lookupField(name)) >= 0}
        paths = {}
        if arguments.has("TABLE"):
            paths["TABLE"] = typed_path(arguments.output_layer("TABLE"), TableDestination.SUFFIXES)
        if arguments.has("REPORT"):
            paths["REPORT"] = Path(arguments.get("FileOutput", "REPORT"))

        def work(staging: Staging, job: Job) -> Results:
            from ...engine.raster.class_map import open_class_map
            from ...engine.raster.stack import open_stack
            from ...engine.raster.vectors import require_own_file
            from ...engine.reports.assessment import assessment_report, headline
            from ...engine.survey.estimates import Estimate
            from ...engine.workflows.assess import assess, require_unseen, write_assessment
            from ...engine.workflows.reference import Point

            class_map = open_class_map(classes)
            require_unseen(class_map, layer.name, mark, layer.fields.at(column).name())
            chances = open_stack([probabilities], job) if probabilities else None
            staging.protect([*class_map.stack.files, *(chances.files if chances else [])])
            points = [
                Point(
                    f.id(),
                    plain_value(f[column]),
                    shape,
                    {n: plain_value(f[i]) for n, i in record.items()},
                )
                for f, shape in layer.read(class_map.stack.grid.crs, staging, job)
            ]
            drafts = {name: staging.draft(path) for name, path in paths.items()}
            found = assess(class_map, points, design, chances, job)
            if "TABLE" in paths:
                require_own_file(paths["TABLE"])
                write_assessment(found, drafts["TABLE"])
            if "REPORT" in paths:
                write_text(drafts["REPORT"], assessment_report(found))
            overall = vars(found.accuracy.overall if found.accuracy else Estimate()).values()
            figures = (None if math.isnan(value) else float(value) for value in overall)
            results: Results = dict(zip(_figures(), figures, strict=True))
            return (
                results | {n: str(path) for n, path in paths.items()} | {"VERDICT": headline(found)}
            )

        return work
