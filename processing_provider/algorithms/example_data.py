"""`bayescover:exampledata`."""

from __future__ import annotations

from pathlib import Path

from qgis.core import (
    Qgis,
    QgsProcessingOutputRasterLayer,
    QgsProcessingOutputVectorLayer,
    QgsProcessingParameterBoolean,
    QgsProcessingParameterFolderDestination,
)

from ...engine.job import Job
from ...engine.raster.styles import style_path
from ...engine.staging import Staging
from ...engine.text import tr
from ...engine.workflows.output_names import EXAMPLE_FILES
from ..algorithm import Algorithm, Results, Work
from ..parameters import Arguments, add, add_seed
from ..styles import save_categories


class ExampleData(Algorithm):
    def name(self) -> str:
        return "exampledata"

    def displayName(self) -> str:
        return tr("Create example data (simulated)")

    def shortDescription(self) -> str:
        return tr("Writes a simulated Sentinel-2 scene with training polygons and the true map.")

    def help_paragraphs(self) -> list[str]:
        return [
            tr(
                "Simulates a Sentinel-2 scene of forest, mixed crops, grass, a town and a river, "
                "with training polygons (class field: 'class') and the true map. It is not a real "
                "place."
            ),
            tr("No polygon covers the cloud or the quarry. Look for them in the vacuity map."),
        ]

    def initAlgorithm(self, _: object = None) -> None:
        add_seed(self)
        add(
            self,
            QgsProcessingParameterBoolean("LOAD", tr("Add the layers to the project"), True),
            tr("Adds the simulated scene, its labels and its true map."),
        )
        add(
            self,
            QgsProcessingParameterFolderDestination("FOLDER", tr("Folder")),
            tr("Receives the scene, the labels and the true map."),
        )
        self.addOutput(QgsProcessingOutputRasterLayer("TRUTH", tr("Simulated true map")))
        self.addOutput(QgsProcessingOutputRasterLayer("IMAGERY", tr("Simulated scene")))
        self.addOutput(QgsProcessingOutputVectorLayer("LABELS", tr("Simulated labels")))

    def plan(self, arguments: Arguments) -> Work:
        folder, seed = Path(arguments.get("FileOutput", "FOLDER")), arguments.get("Int", "SEED")
        paths = {name: folder / file for name, file in EXAMPLE_FILES.items()}
        if arguments.get("Boolean", "LOAD"):
            for name, path in paths.items():
                arguments.load_output(name, str(path))

        def work(staging: Staging, job: Job) -> Results:
            from ...engine.workflows.example import CLASS_FIELD, CLASSES, write_example

            style = staging.draft(style_path(paths["LABELS"]))
            write_example(paths["IMAGERY"], paths["LABELS"], paths["TRUTH"], seed, staging, job)
            categories = [(c.name, c.name, c.colour) for c in CLASSES[:-1]]  # all but the quarry
            save_categories(CLASS_FIELD, Qgis.GeometryType.Polygon, categories, style)
            return {"FOLDER": str(folder)} | {name: str(path) for name, path in paths.items()}

        return work
