"""`bayescover:collectrealisations`."""

from __future__ import annotations

from pathlib import Path

from ...engine.job import Job
from ...engine.staging import Staging
from ...engine.text import tr
from ..algorithm import Algorithm, Results, Work
from ..imagery import add_rasters, given_rasters
from ..parameters import Arguments
from ..realisations import add_realisations_output


class CollectRealisations(Algorithm):
    def name(self) -> str:
        return "collectrealisations"

    def displayName(self) -> str:
        return tr("Collect realisations")

    def shortDescription(self) -> str:
        return tr("Gathers your own corrections of one scene, to serve as its input error.")

    def help_paragraphs(self) -> list[str]:
        return [
            tr(
                "For those who ran an atmospheric correction such as Sen2Cor many times, each time "
                "with another draw of its inputs. Each image counts as equally likely."
            ),
            tr(
                "The result only lists the images, so keep them where they are. 'Draw aerosol "
                "error' gives realisations without such runs."
            ),
        ]

    def initAlgorithm(self, _: object = None) -> None:
        add_rasters(
            self,
            tr("Corrected images"),
            tr("Two or more, each one raster with the same bands and scaling."),
        )
        add_realisations_output(self)

    def plan(self, arguments: Arguments) -> Work:
        rasters = list(given_rasters(arguments))
        target = arguments.get("FileOutput", "REALISATIONS")

        def work(staging: Staging, job: Job) -> Results:
            from ...engine.atmosphere.realisation_file import save_realisations
            from ...engine.workflows.perturb import collect

            draft = staging.draft(Path(target))
            save_realisations(collect(rasters, staging, job), draft, Path(target).resolve().parent)
            return {"REALISATIONS": target}

        return work
