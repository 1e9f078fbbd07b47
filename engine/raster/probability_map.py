"""A map of probabilities with its vacuity, ours or another tool's."""

from __future__ import annotations

import re
from dataclasses import dataclass

import numpy as np

from ..arrays import Floats
from ..errors import InputError
from ..job import Job
from ..models.legend import LARGEST_ID, MOST_CLASSES, LandClass, class_colours, class_key, spelling
from ..models.lineage import Lineages
from ..models.opinion import MEASURES
from ..models.scheme import Scheme
from ..text import tr
from ..typed_lists import decimal
from .gdal_calls import gdal_reading
from .measures import open_measure, require_measure
from .provenance import Provenance, require_one_model
from .source import Raster, open_dataset
from .stack import Stack, open_stack

_USUAL_TOTALS = np.array([1, 100, 255, 1000, 10_000])


@dataclass(frozen=True)
class ProbabilityMap:
    title: str
    stack: Stack  # a band for each class, and then any vacuity
    scheme: Scheme
    is_named: bool  # and not numbered by band, for want of anything better
    provenance: Provenance
    level: str  # of a hierarchy, if its classes are parents

    @property
    def origin(self) -> dict[str, str]:
        return self.provenance.inheritance

    @property
    def class_count(self) -> int:
        return len(self.scheme.classes)

    @property
    def has_vacuity(self) -> bool:
        return len(self.stack.layers) > self.class_count

    def check(self, values: Floats) -> None:
        """Refuse what cannot be probabilities and vacuity, by some (band, pixel) values."""
        require_measure(values[self.class_count :], self.stack.sources[-1].name)
        totals = values[: self.class_count].sum(axis=0)
        totals = totals[np.abs(totals) > 0]
        is_whole = np.abs(totals / _USUAL_TOTALS[:, None] - 1) < 0.05
        if is_whole.sum(axis=1).max() < 0.9 * len(totals):
            message = tr(
                "The bands of '{name}' sum to about {sum:.3g}, so they are no probabilities."
            )
            raise InputError(message.format(name=self.title, sum=np.median(totals)))


def open_probabilities(raster: Raster, vacuity: Raster | None, job: Job) -> ProbabilityMap:
    stack, title = open_stack([raster], Job()), raster.title
    if not 2 <= len(stack.layers) <= MOST_CLASSES:
        message = tr("'{name}' must have a band of probabilities for each of 2 to {most} classes.")
        raise InputError(message.format(name=title, most=MOST_CLASSES))
    with gdal_reading(raster.path):
        dataset = open_dataset(raster.path)
        facts = [dataset.GetRasterBand(b.number).GetMetadata() for b in stack.sources[0].bands]

    provenance = Provenance.of(stack)
    is_named = all(band.named for band in stack.bands)
    names = [spelling(b.name) if is_named else str(n) for n, b in enumerate(stack.bands, 1)]
    if len(set(map(class_key, names))) < len(names):
        raise InputError(tr("Two bands of '{name}' name the same class.").format(name=title))
    styled = [own.get("COLOUR", "") for own in facts]
    colours = class_colours(
        names, [c if re.fullmatch("#[0-9a-fA-F]{6}", c) else "" for c in styled]
    )
    classes = tuple(
        map(LandClass, _ids([own.get("CLASS_ID") for own in facts], names), names, colours)
    )

    priors = np.array([decimal(own.get("PRIOR", "")) for own in facts])
    if not ((priors > 0) & (priors <= 1)).all():
        message = tr(
            "The bands of '{name}' state no PRIOR, so its classes count as equally common."
        )
        job.warn(message.format(name=title))
        priors = np.ones(len(classes))
    if vacuity is None:
        job.warn(
            tr("'{name}' is given no vacuity, so it is trusted everywhere.").format(name=title)
        )
    else:
        require_one_model(stack, measure := _open_vacuity(vacuity))
        stack = stack.joined(measure)
    scheme = Scheme(classes, priors / priors.sum(), Lineages.flat(len(classes)))
    return ProbabilityMap(title, stack, scheme, is_named, provenance, facts[0].get("LEVEL", ""))


def _open_vacuity(raster: Raster) -> Stack:
    stack = open_measure(raster)
    if (kind := stack.bands[0].name) != "vacuity" and kind in MEASURES:
        message = tr("'{name}' is a map of {kind}. Give the vacuity map instead.")
        raise InputError(message.format(name=raster.title, kind=kind))
    return stack


def _ids(stated: list[str | None], names: list[str]) -> list[int]:
    """Those that the bands state, or else those that are their names, or else their numbers."""
    for texts in stated, names:
        ids = [k for k in map(class_key, texts) if isinstance(k, int) and abs(k) <= LARGEST_ID]
        if len(set(ids)) == len(names):
            return ids
    return list(range(1, len(names) + 1))
