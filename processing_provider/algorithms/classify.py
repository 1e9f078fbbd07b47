"""`bayescover:classify`."""

from __future__ import annotations

from ...engine.job import Job
from ...engine.staging import Staging
from ...engine.text import tr
from ..algorithm import Algorithm, Results, Work
from ..imagery import Imagery, add_imagery, add_imagery_options
from ..maps import MapOutputs, add_maps
from ..parameters import Arguments
from ..realisations import Realisations, add_realisations
from ..training import Training, add_training, add_training_outputs


class Classify(Algorithm):
    def name(self) -> str:
        return "classify"

    def displayName(self) -> str:
        return tr("Classify")

    def shortDescription(self) -> str:
        return tr("From imagery and labels to land-cover and uncertainty maps, in one step.")

    def help_paragraphs(self) -> list[str]:
        return [
            tr("Learns the classes under the labels, then maps the whole imagery."),
            tr(
                "Beside the classes and their probabilities, it maps vacuity (unlike anything "
                "labelled: add a class or a label there), dissonance (torn between classes: "
                "another band or date may help) and priority (where to check first)."
            ),
            tr("To try it, run 'Create example data' first."),
        ]

    def initAlgorithm(self, _: object = None) -> None:
        add_imagery(self)
        add_training(self)
        add_imagery_options(self)
        add_realisations(self)
        add_maps(self)
        add_training_outputs(self, model_is_optional=True)

    def plan(self, arguments: Arguments) -> Work:
        imagery, training, maps = Imagery(arguments), Training(arguments), MapOutputs(arguments)
        realisations = Realisations(arguments)

        def work(staging: Staging, job: Job) -> Results:
            stack = imagery.open(staging, job)
            draws = realisations.open(stack, staging, job.part(0, 0), needed=True)
            write_maps = maps.reserve(stack, draws, staging, trust_scale=True, trust_offset=True)
            model, results = training.run(stack, draws, staging, job.part(0, 0.3))
            write_maps(model, job.part(0.3, 1))
            return results | maps.paths

        return work
