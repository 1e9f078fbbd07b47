"""The realisations parameters, and the draws that they describe."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from qgis.core import (
    QgsProcessingAlgorithm,
    QgsProcessingParameterBoolean,
    QgsProcessingParameterFile,
    QgsProcessingParameterFileDestination,
)

from ..engine.job import Job
from ..engine.staging import Staging
from ..engine.text import tr
from .parameters import Arguments, add

if TYPE_CHECKING:
    from ..engine.raster.stack import Stack
    from ..engine.workflows.draws import Draws


def realisations_filter() -> str:
    return tr("BayesCover realisations (*.json)")


def add_realisations(algorithm: QgsProcessingAlgorithm) -> None:
    add(
        algorithm,
        QgsProcessingParameterBoolean(
            "PRODUCT_AEROSOL", tr("Account for an imported product's aerosol error"), True
        ),
        tr("Applies where the imagery records its aerosol depth and no realisations are given."),
        advanced=True,
    )
    add(
        algorithm,
        QgsProcessingParameterFile(
            "REALISATIONS", tr("Realisations"), optional=True, fileFilter=realisations_filter()
        ),
        tr("This imagery's input error, from 'Draw aerosol error' or 'Collect realisations'."),
        advanced=True,
    )


def add_realisations_output(algorithm: QgsProcessingAlgorithm) -> None:
    add(
        algorithm,
        QgsProcessingParameterFileDestination(
            "REALISATIONS", tr("Realisations"), realisations_filter()
        ),
        tr("A small file to give to 'Classify', 'Train a model' or 'Predict with a model'."),
    )


class Realisations:
    """Made on the main thread, opened on any."""

    def __init__(self, arguments: Arguments) -> None:
        self._path = arguments.get("File", "REALISATIONS")
        self._from_product = arguments.get("Boolean", "PRODUCT_AEROSOL")
        self._seed = arguments.get("Int", "SEED")

    def open(self, stack: Stack, staging: Staging, job: Job, *, needed: bool) -> Draws | None:
        from ..engine.atmosphere.realisation_file import load_realisations
        from ..engine.workflows.draws import Stored, fit_draws, product_draws

        staging.protect([self._path])
        if not needed:
            if self._path:
                job.note(
                    tr(
                        "Realisations do not change these maps. Ask for SPREAD or AREAS to use "
                        "them."
                    )
                )
            return None
        if not self._path:
            return product_draws(stack, self._seed, job) if self._from_product else None
        draws = fit_draws(load_realisations(Path(self._path)), stack, job)
        if isinstance(draws, Stored):
            staging.protect(file for own, _ in draws.files for file in own.files)
        return draws
