"""`bayescover:predict`."""

from __future__ import annotations

from pathlib import Path

from qgis.core import QgsProcessingParameterFile

from ...engine.job import Job
from ...engine.staging import Staging
from ...engine.text import tr
from ..algorithm import Algorithm, Results, Work
from ..imagery import Imagery, add_imagery, add_imagery_options
from ..maps import MapOutputs, add_maps
from ..parameters import Arguments, add, model_filter
from ..realisations import Realisations, add_realisations


class Predict(Algorithm):
    def name(self) -> str:
        return "predict"

    def displayName(self) -> str:
        return tr("Predict with a model")

    def shortDescription(self) -> str:
        return tr("Maps classes, probabilities and uncertainty with a saved model.")

    def help_paragraphs(self) -> list[str]:
        return [
            tr(
                "Applies a saved model to imagery, and maps the classes, their probabilities, what "
                "is unlike anything labelled, what is torn between classes, and where to check."
            ),
            tr(
                "The model's bands are found by wavelength, then by name, then by position. "
                "Imagery that is clearly scaled otherwise than the model's is refused, with the "
                "scale or offset to set."
            ),
        ]

    def initAlgorithm(self, _: object = None) -> None:
        add_imagery(self)
        add(
            self,
            QgsProcessingParameterFile("MODEL", tr("Model"), fileFilter=model_filter()),
            tr("The file that 'Train a model' or 'Classify' saved."),
        )
        add_imagery_options(self)
        add_realisations(self)
        add_maps(self)

    def plan(self, arguments: Arguments) -> Work:
        imagery, maps = Imagery(arguments), MapOutputs(arguments)
        model_path = Path(arguments.get("File", "MODEL"))
        has_scale, has_offset = arguments.has("SCALE"), arguments.has("OFFSET")
        realisations = Realisations(arguments)

        def work(staging: Staging, job: Job) -> Results:
            from ...engine.models.model_file import load_model

            model, stack = load_model(model_path), imagery.open(staging, job)
            staging.protect([model_path])
            draws = realisations.open(stack, staging, job.part(0, 0), needed=maps.need_draws)
            write_maps = maps.reserve(
                stack, draws, staging, trust_scale=has_scale, trust_offset=has_offset
            )
            write_maps(model, job)
            return dict(maps.paths)

        return work
