"""The training parameters and outputs, shared by `train` and `classify`."""

from __future__ import annotations

from typing import TYPE_CHECKING

from qgis.core import (
    QgsProcessingAlgorithm,
    QgsProcessingParameterEnum,
    QgsProcessingParameterFileDestination,
)

from ..engine.job import Job
from ..engine.staging import Staging
from ..engine.text import tr
from .algorithm import Results
from .labels import Labels, add_labels
from .parameters import Arguments, add, add_seed

if TYPE_CHECKING:
    from ..engine.models.model import Model
    from ..engine.raster.stack import Stack

METHODS = ["bqda", "bqda-classic"]


def add_training(algorithm: QgsProcessingAlgorithm) -> None:
    add_labels(algorithm)
    add(
        algorithm,
        QgsProcessingParameterEnum(
            "METHOD", tr("Method"), METHODS, defaultValue=METHODS[0], usesStaticStrings=True
        ),
        tr("bqda is the calibrated default. bqda-classic is the published, overconfident form."),
        advanced=True,
    )
    add_seed(algorithm)


def add_training_outputs(algorithm: QgsProcessingAlgorithm, *, model_is_optional: bool) -> None:
    add(
        algorithm,
        QgsProcessingParameterFileDestination(
            "MODEL",
            tr("Model"),
            tr("BayesCover model (*.json)"),
            optional=model_is_optional,
            createByDefault=not model_is_optional,
        ),
        tr("A JSON file with which 'Predict with a model' maps other imagery."),
    )


class Training:
    """Made on the main thread, run on any."""

    def __init__(self, arguments: Arguments) -> None:
        self._labels = Labels(arguments)
        self._method = arguments.get("EnumString", "METHOD")
        self._seed = arguments.get("Int", "SEED")
        self._model_path = arguments.output_file("MODEL")

    def run(self, stack: Stack, staging: Staging, job: Job) -> tuple[Model, Results]:
        from ..engine.models.model_file import save_model
        from ..engine.workflows.train import train

        draft = self._model_path and staging.draft(self._model_path)
        layer = self._labels.read(stack.grid.crs, staging, job)
        model = train(stack, layer, self._method, self._seed, job)
        if draft:
            save_model(model, draft)
        return model, {"MODEL": str(self._model_path)} if draft else {}
