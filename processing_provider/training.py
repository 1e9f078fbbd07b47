"""The training parameters and outputs, shared by `train` and `classify`."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from qgis.core import (
    Qgis,
    QgsProcessingAlgorithm,
    QgsProcessingOutputNumber,
    QgsProcessingOutputString,
    QgsProcessingOutputVariant,
    QgsProcessingParameterFile,
    QgsProcessingParameterFileDestination,
    QgsProcessingParameterMatrix,
    QgsProcessingParameterNumber,
)

from ..engine.errors import InputError
from ..engine.job import Job
from ..engine.models.legend import spelling
from ..engine.staging import Staging, write_text
from ..engine.text import tr
from .algorithm import Results
from .features import plain_value
from .labels import Labels, add_labels
from .parameters import Arguments, add, add_report, add_seed, choice, model_filter
from .recipe import add_recipe, recipe_of
from .training_layers import add_training_layers, reserve_audit, reserve_vectors

if TYPE_CHECKING:
    from ..engine.models.model import Model
    from ..engine.models.scores import Scores
    from ..engine.raster.stack import Stack
    from ..engine.workflows.draws import Draws


def add_training(algorithm: QgsProcessingAlgorithm) -> None:
    add_labels(algorithm)
    add_recipe(algorithm, with_graph=True)
    fraction = Qgis.ProcessingNumberParameterType.Double
    for parameter, help_text in (
        (
            choice("PRIORS", tr("Class priors"), ["labels", "equal"]),
            tr("How common each class is taken to be: as among the labelled pixels, or all equal."),
        ),
        (
            QgsProcessingParameterMatrix(
                "GIVEN_PRIORS",
                tr("Given class priors"),
                1,
                headers=[tr("Class"), tr("Share")],
                optional=True,
            ),
            tr(
                "Each class's expected share of the area. If filled in, it replaces the choice "
                "above."
            ),
        ),
        (
            QgsProcessingParameterFile(
                "PRIOR_MODEL",
                tr("Earlier model to build on"),
                optional=True,
                fileFilter=model_filter(),
            ),
            tr(
                "A model from another scene or year. Its classes are kept, and the labels update "
                "it."
            ),
        ),
        (
            QgsProcessingParameterNumber(
                "PRIOR_WEIGHT",
                tr("Weight of the earlier model"),
                fraction,
                1,
                minValue=0,
                maxValue=1,
            ),
            tr(
                "What one of its pixels is worth beside a new one. Lower it if the imagery differs."
            ),
        ),
    ):
        add(algorithm, parameter, help_text, advanced=True)
    add_seed(algorithm)


def _figures() -> dict[str, tuple[str, Callable[[Scores], float]]]:
    return {
        "CV_ACCURACY": (tr("Cross-validated accuracy"), lambda s: s.accuracy),
        "CV_MACRO_F1": (tr("Cross-validated macro F1"), lambda s: s.macro_f(1)),
        "CV_MACRO_F2": (tr("Cross-validated macro F2"), lambda s: s.macro_f(2)),
        "CV_LOG_LOSS": (tr("Cross-validated log-loss"), lambda s: s.log_loss),
        "CV_BRIER": (tr("Cross-validated Brier score"), lambda s: s.brier),
        "CV_CALIBRATION_ERROR": (
            tr("Cross-validated calibration error"),
            lambda s: s.calibration_error,
        ),
    }


def add_training_outputs(algorithm: QgsProcessingAlgorithm, *, model_is_optional: bool) -> None:
    model = QgsProcessingParameterFileDestination(
        "MODEL",
        tr("Model"),
        model_filter(),
        optional=model_is_optional,
        createByDefault=not model_is_optional,
    )
    add(algorithm, model, tr("A JSON file with which 'Predict with a model' maps other imagery."))
    add_report(
        algorithm,
        tr("Training report"),
        tr("One page on how well the model did on labels that it had not seen."),
    )
    add_training_layers(algorithm)
    for name, (title, _) in _figures().items():
        algorithm.addOutput(QgsProcessingOutputNumber(name, title))
    algorithm.addOutput(QgsProcessingOutputNumber("SUSPECT_LABELS", tr("Suspect labels")))
    algorithm.addOutput(QgsProcessingOutputString("VERDICT", tr("Verdict")))
    algorithm.addOutput(QgsProcessingOutputVariant("RELIABILITY", tr("Reliability diagram")))


class Training:
    """Made on the main thread, run on any."""

    def __init__(self, arguments: Arguments) -> None:
        self._labels = Labels(arguments)
        cells = arguments.get("Matrix", "GIVEN_PRIORS") if arguments.has("GIVEN_PRIORS") else []
        cells = [plain_value(cell) for cell in cells]
        recipe = recipe_of(arguments)
        self._settings = {
            "recipe": recipe,
            "equal_priors": arguments.get("EnumString", "PRIORS") == "equal",
            "given_priors": cells if any(map(spelling, cells)) else [],
            "prior_weight": arguments.get("Double", "PRIOR_WEIGHT"),
            "trust_scale": arguments.has("SCALE"),
            "trust_offset": arguments.has("OFFSET"),
        }
        self._prior_path = arguments.get("File", "PRIOR_MODEL")
        self._paths = {
            n: arguments.get("FileOutput", n) for n in ("MODEL", "REPORT") if arguments.has(n)
        }
        self._layers = {
            n: arguments.output_layer(n) for n in ("AUDIT", "VECTORS") if arguments.has(n)
        }
        if "VECTORS" in self._layers and not recipe.has_vectors:
            message = tr(
                "Only rvm and ensemble have relevance vectors, and not with the linear basis. "
                "Choose one of them, or unset VECTORS."
            )
            raise InputError(message)

    def run(
        self, stack: Stack, draws: Draws | None, staging: Staging, job: Job
    ) -> tuple[Model, Results]:
        from ..engine.models.model_file import load_model, save_model
        from ..engine.reports.training import headline, training_report
        from ..engine.workflows.train import TrainingRequest, train

        staging.protect([self._prior_path])
        layer = self._labels.read(stack.grid.crs, staging, job)
        drafts = {name: staging.draft(Path(path)) for name, path in self._paths.items()}
        writers = []
        if path := self._layers.get("AUDIT"):
            writers.append(
                reserve_audit(Path(path), stack.grid.crs, self._labels.geometry, staging)
            )
        if path := self._layers.get("VECTORS"):
            writers.append(reserve_vectors(Path(path), stack.grid, staging))
        earlier = load_model(Path(self._prior_path)) if self._prior_path else None

        request = TrainingRequest(
            prior_model=earlier,
            draws=draws,
            compare_without_draws="REPORT" in drafts,
            **self._settings,
        )
        trained = train(stack, layer, request, job)
        if "MODEL" in drafts:
            save_model(trained.model, drafts["MODEL"])
        if "REPORT" in drafts:
            write_text(drafts["REPORT"], training_report(trained.summary))
        for write in writers:
            write(trained)
        scores = trained.summary.scores
        figures = {name: scores and figure(scores) for name, (_, figure) in _figures().items()}
        findings = {
            "SUSPECT_LABELS": len(trained.summary.suspects),
            "VERDICT": headline(trained.summary),
            "RELIABILITY": scores.reliability.tolist() if scores else [],
        }
        return trained.model, self._paths | self._layers | figures | findings
