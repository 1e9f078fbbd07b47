"""Trying the chosen inputs before a run, so that a problem shows beside the field that has it."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ..engine.atmosphere.acquisition import Acquisition
from ..engine.dependencies import require_packages
from ..engine.errors import InputError, MissingPackage
from ..engine.job import Job
from ..engine.models.legend import LandClass
from ..engine.staging import Staging
from ..engine.text import tr
from ..processing_provider.aerosol import aerosol_settings
from ..processing_provider.imagery import Imagery
from ..processing_provider.labels import Labels
from .choices import Choices
from .tasks import Session

if TYPE_CHECKING:
    from ..engine.raster.stack import Stack


@dataclass
class Checkup:
    """Problems and cautions are by "packages", "imagery", "labels" or "aerosol"."""

    problems: dict[str, str] = field(default_factory=dict)
    cautions: dict[str, list[str]] = field(default_factory=dict)
    classes: Sequence[tuple[LandClass, int, float]] = ()  # with their labels and pixels
    acquisition: Acquisition = field(default_factory=Acquisition)
    knows_sensor: bool = False
    knows_scaling: bool = False

    @contextmanager
    def trying(self, part: str, job: Job) -> Iterator[Job]:
        try:
            yield replace(job, warn=self.cautions.setdefault(part, []).append)
        except (InputError, MissingPackage) as error:
            self.problems[part] = str(error)


def prepare_checkup(choices: Choices, session: Session) -> Callable[[], Checkup]:
    """Reads the layers now, and returns the work for the background."""
    found, job = Checkup(), session.job
    imagery = hazy = labels = None
    with found.trying("imagery", job):
        imagery = Imagery(session.arguments("classify", choices.imagery))
        hazy = Imagery(session.arguments("perturb", choices.perturbing))
    if choices.is_complete and not choices.model:
        with found.trying("labels", job):
            labels = Labels(session.arguments("classify", choices.training))
    settings = aerosol_settings(session.arguments("perturb", choices.perturbing))

    def work() -> Checkup:
        with found.trying("packages", job):
            require_packages()
        if "packages" in found.problems or not imagery or not hazy:
            return found
        with found.trying("imagery", job) as own:
            stack = imagery.open(Staging(), own)
            _describe(stack, found)
            with found.trying("labels", job) as own:
                if choices.model:
                    _try_model(Path(choices.model), stack, found)
                elif labels:
                    _try_labels(labels, choices.training.get("PRIOR_MODEL"), stack, found, own)
            with found.trying("aerosol", job) as own:
                if choices.has_aerosol and "REALISATIONS" not in choices.imagery:
                    _try_aerosol(hazy.open(Staging(), job), settings, bool(choices.aerosol), own)
        return found

    return work


def _describe(stack: Stack, found: Checkup) -> None:
    known = (source.acquisition for source in stack.sources)
    found.acquisition = max(known, key=lambda facts: len(facts.metadata()))
    found.knows_sensor = any(band.wavelength for band in stack.bands)
    found.knows_scaling = any(stored.tagged_scaling[0] != 1 for _, stored in stack.layers)


def _try_labels(labels: Labels, prior: str | None, stack: Stack, found: Checkup, job: Job) -> None:
    from ..engine.models.model_file import load_model
    from ..engine.workflows.labels import harvest

    layer = labels.read(stack.grid.crs, Staging(), job)
    if len(layer.labels) < 2 and not prior:  # the user has only just begun, which is no problem
        job.warn(tr("Draw labels for at least two classes. Five or more of each is best."))
        return
    crop = harvest(stack, layer, load_model(Path(prior)) if prior else None, 0, job)
    found.classes = list(zip(crop.kinds, crop.label_counts, crop.pixel_counts, strict=True))


def _try_model(path: Path, stack: Stack, found: Checkup) -> None:
    from ..engine.models.band_matching import match_bands
    from ..engine.models.model_file import load_model

    model = load_model(path)
    found.classes = [(c, 0, n) for c, n in zip(model.classes, model.moments.counts, strict=True)]
    match_bands(model.bands, model.used, stack.bands)


def _try_aerosol(stack: Stack, settings: dict[str, Any], is_stated: bool, job: Job) -> None:
    from ..engine.workflows.aerosol import AerosolRequest, draw_realisations
    from ..engine.workflows.draws import compute_draws, product_draws, require_plausible

    if is_stated or product_draws(stack, 0, Job()) is None:
        drawn = draw_realisations(stack, AerosolRequest(**settings), job)
        require_plausible(compute_draws(drawn, stack), stack, job)
