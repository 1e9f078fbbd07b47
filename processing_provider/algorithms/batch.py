"""`bayescover:batch`."""

from __future__ import annotations

from collections import Counter
from pathlib import Path

from qgis.core import (
    Qgis,
    QgsProcessingOutputNumber,
    QgsProcessingOutputRasterLayer,
    QgsProcessingOutputVectorLayer,
    QgsProcessingParameterBoolean,
    QgsProcessingParameterFile,
    QgsProcessingParameterFolderDestination,
    QgsProcessingParameterString,
)

from ...engine.job import Job
from ...engine.staging import Staging
from ...engine.text import tr
from ...engine.workflows.output_names import MODEL_MAPS, USUAL_MAPS
from ..algorithm import Algorithm, Results, Work
from ..imagery import GivenMask, add_imagery_options, add_rasters, given_rasters
from ..parameters import Arguments, add, choices, model_filter


class Batch(Algorithm):
    def name(self) -> str:
        return "batch"

    def displayName(self) -> str:
        return tr("Map many scenes")

    def shortDescription(self) -> str:
        return tr("Applies one model to a folder or list of scenes, with mosaics and total areas.")

    def help_paragraphs(self) -> list[str]:
        return [
            tr(
                "Maps every raster and every Sentinel-2 or Landsat download in a folder or a list. "
                "It joins the maps in virtual mosaics, and counts each class's area with overlaps "
                "counted once. Where scenes overlap, the first that has data wins."
            ),
            tr(
                "Run it again to go on after a stop or to add scenes: those finished with the same "
                "model and inputs are skipped. A bad scene is named, and the others are mapped."
            ),
            tr("With a Dask scheduler, its workers share the scenes out."),
        ]

    def initAlgorithm(self, _: object = None) -> None:
        folder = Qgis.ProcessingFileParameterBehavior.Folder  # a file's path is taken too
        add(
            self,
            QgsProcessingParameterFile("SCENES", tr("Scenes (a folder, or a list file)"), folder),
            tr(
                "A folder, which is searched with its subfolders, or a text file with a scene on "
                "each line. Several rasters on one line are stacked."
            ),
        )
        add(
            self,
            QgsProcessingParameterFile("MODEL", tr("Model"), fileFilter=model_filter()),
            tr("The file that 'Train a model' or 'Classify' saved."),
        )
        maps = choices("MAPS", tr("Maps"), [name.upper() for name in MODEL_MAPS])
        maps.setDefaultValue([name.upper() for name in USUAL_MAPS])
        help_text = tr("CLASSES is always made. SPREAD adds aerosol intervals to the areas.")
        add(self, maps, help_text, advanced=True)
        add_rasters(
            self,
            tr("Rasters for every scene"),
            tr("Such as elevation. Their bands follow each scene's own, on the scene's grid."),
            "EXTRA",
            optional=True,
            advanced=True,
        )
        add_imagery_options(self)
        add(
            self,
            QgsProcessingParameterBoolean("MASK_CLOUDS", tr("Mask cloud and shadow"), True),
            tr("In Sentinel-2 and Landsat downloads, by their own quality bands."),
            advanced=True,
        )
        add(
            self,
            QgsProcessingParameterBoolean("ZERO_IS_EMPTY", tr("0 in every band is nodata"), True),
            tr("For scenes of three or more bands that state no nodata value."),
            advanced=True,
        )
        add(
            self,
            QgsProcessingParameterString("SCHEDULER", tr("Dask scheduler"), optional=True),
            tr(
                "Its address, such as tcp://127.0.0.1:8786, or its scheduler file. Workers must "
                "see all files under the same paths. Unset, this computer does the work."
            ),
            advanced=True,
        )
        add(
            self,
            QgsProcessingParameterFolderDestination("FOLDER", tr("Folder")),
            tr("Receives the mosaics, areas.csv, scenes.csv, and a folder of maps for each scene."),
        )
        self.addOutput(QgsProcessingOutputRasterLayer("CLASSES", tr("Mosaic of classes")))
        self.addOutput(QgsProcessingOutputVectorLayer("AREAS", tr("Mapped areas")))
        self.addOutput(QgsProcessingOutputNumber("MAPPED", tr("Scenes mapped")))
        self.addOutput(QgsProcessingOutputNumber("SKIPPED", tr("Scenes finished already")))

    def plan(self, arguments: Arguments) -> Work:
        scenes, model = (Path(arguments.get("File", name)) for name in ("SCENES", "MODEL"))
        folder, mask = Path(arguments.get("FileOutput", "FOLDER")), GivenMask(arguments)
        maps = [name.lower() for name in arguments.get("EnumStrings", "MAPS")] or USUAL_MAPS
        extra = list(given_rasters(arguments, "EXTRA")) if arguments.has("EXTRA") else []
        scaling = arguments.number("SCALE"), arguments.number("OFFSET")
        scheduler, clouds = arguments.text("SCHEDULER"), arguments.get("Boolean", "MASK_CLOUDS")
        zeros = arguments.get("Boolean", "ZERO_IS_EMPTY")
        layers = {"AREAS": str(folder / "areas.csv"), "CLASSES": str(folder / "classes.vrt")}
        for name, path in layers.items():
            arguments.load_output(name, path)

        def work(_: Staging, job: Job) -> Results:
            from ...engine.workflows.batch.orders import Polygons, Settings
            from ...engine.workflows.batch.run import BatchRequest, run_batch

            settings = Settings(maps, extra, mask.raster, mask.inverted, clouds, *scaling, zeros)
            polygons = Polygons(mask.polygons(mask.crs), mask.crs) if mask.has_polygons else None
            request = BatchRequest(scenes, model, folder, settings, polygons, scheduler)
            counts = Counter(outcome.status for outcome in run_batch(request, job))
            numbers = {"MAPPED": counts["mapped"], "SKIPPED": counts["skipped"]}
            return {"FOLDER": str(folder), **layers, **numbers}

        return work
