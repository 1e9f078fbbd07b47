"""`bayescover:combine`."""

from __future__ import annotations

from qgis.core import (
    Qgis,
    QgsProcessingOutputNumber,
    QgsProcessingParameterBoolean,
    QgsProcessingParameterNumber,
    QgsProcessingParameterVectorLayer,
)

from ...engine.file_types import typed_path
from ...engine.job import Job
from ...engine.staging import Staging
from ...engine.text import tr
from ..algorithm import Algorithm, Results, Work
from ..destinations import TableDestination
from ..evidence import Evidence, InputMaps, add_evidence, add_input_maps, table_rows
from ..features import layer_files
from ..labels import Labels, add_label_layer
from ..maps import MapOutputs, add_revised_maps
from ..parameters import Arguments, add, whole_number


class Combine(Algorithm):
    def name(self) -> str:
        return "combine"

    def displayName(self) -> str:
        return tr("Combine with other layers")

    def shortDescription(self) -> str:
        return tr("Updates probabilities with other dates, sensors and maps, by Bayes's rule.")

    def help_paragraphs(self) -> list[str]:
        return [
            tr(
                "Other probability maps count as far as their vacuity allows. Rasters and vector "
                "layers count through tables, which are given or learned from the labels. Where a "
                "layer has no data it says nothing, so a second date fills a gap in the first."
            ),
            tr(
                "A table has the columns layer, role and state, and one for each class. A parent's "
                "rows give each class's probability in that state, and sum to 1. A child's columns "
                "give each state's probability in that class, and sum to 1."
            ),
        ]

    def initAlgorithm(self, _: object = None) -> None:
        add_input_maps(self)
        add_evidence(self)
        table, number = Qgis.ProcessingSourceType.Vector, Qgis.ProcessingNumberParameterType.Double
        add(
            self,
            QgsProcessingParameterVectorLayer("TABLES", tr("Tables"), [table], optional=True),
            tr("A layer that has no rows here, or only empty cells, is learned from the labels."),
        )
        add_label_layer(self, tr("To learn the tables from."), optional=True)
        add(
            self,
            QgsProcessingParameterBoolean("TEMPERING", tr("The sources repeat each other"), True),
            tr("As dates of one place do. Untick it to multiply them as independent evidence."),
            advanced=True,
        )
        add(
            self,
            whole_number("BINS", tr("Ranges of a measurement"), 6, 2, 100),
            tr("A learned table parts a layer such as slope into this many."),
            advanced=True,
        )
        add(
            self,
            QgsProcessingParameterNumber(
                "PSEUDOCOUNT", tr("Pseudocount"), number, 2, minValue=0.001
            ),
            tr("Pixels added to each cell of a learned table. More make it more cautious."),
            advanced=True,
        )
        add_revised_maps(self)
        add(
            self,
            TableDestination("OUTPUT_TABLES", tr("Tables used"), table, None, True, False),
            tr("To edit, and to give as the tables of another run."),
        )
        self.addOutput(QgsProcessingOutputNumber("CONTRADICTIONS", tr("Contradictory pixels")))

    def plan(self, arguments: Arguments) -> Work:
        given, evidence, maps = InputMaps(arguments), Evidence(arguments), MapOutputs(arguments)
        labels = Labels(arguments) if arguments.has("LABELS") else None
        cells, table_files, target = None, [], None
        if arguments.has("TABLES"):
            layer = arguments.get("VectorLayer", "TABLES")
            cells, table_files = table_rows(layer, "TABLES"), layer_files(layer)
        if arguments.has("OUTPUT_TABLES"):
            target = typed_path(arguments.output_layer("OUTPUT_TABLES"), TableDestination.SUFFIXES)
        learning = arguments.get("Int", "BINS"), arguments.get("Double", "PSEUDOCOUNT")
        is_tempered = arguments.get("Boolean", "TEMPERING")

        def work(staging: Staging, job: Job) -> Results:
            from ...engine.raster.vectors import require_own_file
            from ...engine.workflows.combine import combine
            from ...engine.workflows.evidence_tables import Knowledge, write_tables

            staging.protect(table_files)
            first = given.open(staging, job)
            sources = evidence.open(first, staging, job)
            labelled = labels.read(first.stack.grid.crs, staging, job) if labels else None
            request, draft = maps.request(sources.stack, staging), None
            if target:
                draft = staging.draft(target)
                require_own_file(target)
            known = Knowledge(cells, labelled, *learning, is_tempered)
            tables, contradictions = combine(sources, known, request, job)
            results: Results = maps.paths | {"CONTRADICTIONS": contradictions}
            if draft:
                write_tables(draft, tables, first.scheme.classes)
                results["OUTPUT_TABLES"] = str(target)
            return results

        return work
