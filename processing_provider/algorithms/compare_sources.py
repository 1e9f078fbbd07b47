"""`bayescover:comparesources`."""

from __future__ import annotations

from pathlib import Path

from qgis.core import Qgis, QgsProcessingOutputString

from ...engine.file_types import typed_path
from ...engine.job import Job
from ...engine.staging import Staging, write_text
from ...engine.text import tr
from ..algorithm import Algorithm, Results, Work
from ..destinations import TableDestination
from ..imagery import Imagery, add_imagery, add_imagery_options
from ..labels import Labels, add_labels
from ..parameters import Arguments, add, add_report, add_seed
from ..recipe import add_recipe, recipe_of


class CompareSources(Algorithm):
    def name(self) -> str:
        return "comparesources"

    def displayName(self) -> str:
        return tr("Compare sources")

    def shortDescription(self) -> str:
        return tr("Finds which sensors, dates or features tell your classes apart.")

    def help_paragraphs(self) -> list[str]:
        return [
            tr(
                "Each raster is one source, such as a sensor, a date, elevation or texture. The "
                "report ranks each alone and in combination by cross-validated log-loss and "
                "accuracy, with intervals, and says which are worth keeping."
            ),
            tr("With parent fields, it ranks them at every level of the classes."),
        ]

    def initAlgorithm(self, _: object = None) -> None:
        add_imagery(self)
        add_labels(self)
        add_recipe(self, with_graph=False)
        add_seed(self)
        add_imagery_options(self)
        add_report(self, tr("Comparison report"), tr("The rankings, and what each source adds."))
        kind = Qgis.ProcessingSourceType.Vector
        add(
            self,
            TableDestination("TABLE", tr("Rankings"), kind, None, True, False),
            tr("One row for each combination at each level."),
        )
        self.addOutput(QgsProcessingOutputString("VERDICT", tr("Verdict")))

    def plan(self, arguments: Arguments) -> Work:
        imagery, labels, recipe = Imagery(arguments), Labels(arguments), recipe_of(arguments)
        paths = {}
        if arguments.has("REPORT"):
            paths["REPORT"] = Path(arguments.get("FileOutput", "REPORT"))
        if arguments.has("TABLE"):
            paths["TABLE"] = typed_path(arguments.output_layer("TABLE"), TableDestination.SUFFIXES)

        def work(staging: Staging, job: Job) -> Results:
            from ...engine.raster.vectors import require_own_file
            from ...engine.reports.comparison import comparison_report, verdict
            from ...engine.workflows.compare_sources import compare_sources, write_rankings

            stack = imagery.open(staging, job)
            layer = labels.read(stack.grid.crs, staging, job)
            drafts = {name: staging.draft(path) for name, path in paths.items()}
            if "TABLE" in paths:
                require_own_file(paths["TABLE"])
            comparison = compare_sources(stack, layer, recipe, job)
            if "REPORT" in drafts:
                write_text(drafts["REPORT"], comparison_report(comparison))
            if "TABLE" in drafts:
                write_rankings(comparison, drafts["TABLE"])
            job.note(text := verdict(comparison.rankings[-1]))
            return {name: str(path) for name, path in paths.items()} | {"VERDICT": text}

        return work
