"""`bayescover:train`."""

from __future__ import annotations

from ...engine.job import Job
from ...engine.staging import Staging
from ...engine.text import tr
from ..algorithm import Algorithm, Results, Work
from ..imagery import Imagery, add_imagery, add_imagery_options
from ..parameters import Arguments
from ..realisations import Realisations, add_realisations
from ..training import Training, add_training, add_training_outputs


class Train(Algorithm):
    def name(self) -> str:
        return "train"

    def displayName(self) -> str:
        return tr("Train a model")

    def shortDescription(self) -> str:
        return tr("Learns land-cover classes from imagery and labels.")

    def help_paragraphs(self) -> list[str]:
        return [
            tr(
                "Learns each class from the pixels under its labels, and saves a model that "
                "'Predict with a model' applies to this imagery or to more of the same kind."
            ),
            tr(
                "Many small labels spread over the scene teach more than a few large ones. Give "
                "each class five or more."
            ),
        ]

    def initAlgorithm(self, _: object = None) -> None:
        add_imagery(self)
        add_training(self)
        add_imagery_options(self)
        add_realisations(self)
        add_training_outputs(self, model_is_optional=False)

    def plan(self, arguments: Arguments) -> Work:
        imagery, training = Imagery(arguments), Training(arguments)
        realisations = Realisations(arguments)

        def work(staging: Staging, job: Job) -> Results:
            stack = imagery.open(staging, job)
            draws = realisations.open(stack, staging, job.part(0, 0), needed=True)
            return training.run(stack, draws, staging, job)[1]

        return work
