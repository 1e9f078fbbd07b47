"""`bayescover:perturb`."""

from __future__ import annotations

from pathlib import Path

from qgis.core import (
    QgsProcessingParameterFolderDestination,
    QgsProcessingParameterRasterDestination,
)

from ...engine.file_types import GEOTIFF, typed_path
from ...engine.job import Job
from ...engine.staging import Staging
from ...engine.text import tr
from ..aerosol import add_aerosol, aerosol_settings
from ..algorithm import Algorithm, Results, Work
from ..imagery import Imagery, add_imagery, add_scaling
from ..parameters import Arguments, add, add_seed
from ..realisations import add_realisations_output


class Perturb(Algorithm):
    def name(self) -> str:
        return "perturb"

    def displayName(self) -> str:
        return tr("Draw aerosol error")

    def shortDescription(self) -> str:
        return tr("Works out what the imagery would be under other amounts of haze.")

    def help_paragraphs(self) -> list[str]:
        return [
            tr(
                "Surface reflectance depends on the aerosol depth that the atmospheric correction "
                "assumed. This draws other likely depths, and saves how to redo the correction "
                "with each, by a table made with 6S. No imagery is copied."
            ),
            tr(
                "An imported Sentinel-2 product needs no settings. For other imagery, give what "
                "its metadata lacks: sensor, scale and offset, depth and sun zenith. Elevation, "
                "radar and indices pass through unchanged."
            ),
        ]

    def initAlgorithm(self, _: object = None) -> None:
        add_imagery(self)
        add_aerosol(self)
        add_scaling(self, advanced=False)
        add_seed(self)
        add_realisations_output(self)
        on_request = {"optional": True, "createByDefault": False}
        add(
            self,
            QgsProcessingParameterRasterDestination("SPREAD", tr("Band uncertainty"), **on_request),
            tr("Each band's standard deviation over the draws, in the imagery's units."),
        )
        add(
            self,
            QgsProcessingParameterFolderDestination("FOLDER", tr("Folder of draws"), **on_request),
            tr("A GeoTIFF for each draw, for other programs. BayesCover does not need them."),
        )

    def plan(self, arguments: Arguments) -> Work:
        imagery, settings = Imagery(arguments), aerosol_settings(arguments)
        names = [name for name in ("REALISATIONS", "FOLDER") if arguments.has(name)]
        paths = {name: Path(arguments.get("FileOutput", name)) for name in names}
        if arguments.has("SPREAD"):
            paths["SPREAD"] = typed_path(arguments.output_layer("SPREAD"), GEOTIFF)

        def work(staging: Staging, job: Job) -> Results:
            from ...engine.atmosphere.realisation_file import save_realisations
            from ...engine.workflows.aerosol import AerosolRequest, draw_realisations
            from ...engine.workflows.draws import compute_draws, require_plausible
            from ...engine.workflows.perturb import draw_paths, write_draws, write_uncertainty

            stack, request = imagery.open(staging, job), AerosolRequest(**settings)
            staging.protect([request.depth_raster.path] if request.depth_raster else [])
            drawn = draw_realisations(stack, request, job)
            drafts = {name: staging.draft(path) for name, path in paths.items() if name != "FOLDER"}
            files = draw_paths(paths["FOLDER"], drawn.count) if "FOLDER" in paths else []
            file_drafts = [staging.draft(file) for file in files]
            require_plausible(compute_draws(drawn, stack), stack, job.part(0, 0.05))
            save_realisations(drawn, drafts["REALISATIONS"], paths["REALISATIONS"].parent)
            halfway = 0.2 if files else 1
            if "SPREAD" in drafts:
                write_uncertainty(drawn, stack, drafts["SPREAD"], job.part(0.05, halfway))
            write_draws(drawn, stack, file_drafts, job.part(halfway, 1))
            return {name: str(path) for name, path in paths.items()}

        return work
