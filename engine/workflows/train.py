"""Imagery and labels in, a model out."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial

import numpy as np

from ..arrays import Floats, Ints
from ..errors import InputError
from ..job import Job
from ..models.audit import Verdict
from ..models.band_matching import match_bands
from ..models.graph.method import Unlabelled, affordable_nodes
from ..models.input_error import flipped_shares
from ..models.learning import Learnt, learn
from ..models.methods import Recipe
from ..models.model import Model
from ..models.priors import given_priors
from ..models.problem import Inheritance
from ..models.scaling_check import PROBE_PIXELS, check_scaling
from ..models.training_set import TrainingSet
from ..models.weighting import at_shares, totals
from ..raster.sampling import sample_stack
from ..raster.stack import Stack
from ..reports.input_error import ErrorEffect
from ..reports.labels import ClassTally, Suspect
from ..reports.training import TrainingSummary, headline
from ..text import listing, tr
from .draws import Draws, describe_draws
from .labels import Harvest, LabelLayer, harvest

_COMPARED_PIXELS = 5000


@dataclass(frozen=True)
class TrainingRequest:
    recipe: Recipe = field(default_factory=Recipe)
    equal_priors: bool = False
    given_priors: Sequence[object] = ()  # class, share, class, share...; wins over `equal_priors`
    prior_model: Model | None = None
    prior_weight: float = 1.0
    trust_scale: bool = False  # the user stated it, so do not hold it against the prior model's
    trust_offset: bool = False
    draws: Draws | None = None
    compare_without_draws: bool = False  # for the report


@dataclass(frozen=True)
class Trained:
    model: Model
    harvest: Harvest
    learnt: Learnt
    summary: TrainingSummary


def train(stack: Stack, layer: LabelLayer, request: TrainingRequest, job: Job) -> Trained:
    earlier, bands = request.prior_model if request.prior_weight else None, stack.bands
    read = 0.6 if request.recipe.method.startswith("bqda") else 0.1  # of the time
    if request.recipe.has_graph:
        _require_plain_labels(layer, earlier)
    if earlier is None:
        crop = harvest(stack, layer, None, request.recipe.seed, job.part(0, read))
        used, inheritance = crop.used_bands, None
    else:
        _require_same_method(earlier, request.recipe.method)
        used = match_bands(earlier.bands, earlier.used, bands).indices
        if spare := [band.name for index, band in enumerate(bands) if index not in used]:
            message = tr("The earlier model lacks these bands, so they are not used: {names}.")
            job.warn(message.format(names=listing(spare)))
        stack = stack.select(used)
        crop = harvest(stack, layer, earlier, request.recipe.seed, job.part(0, read))
        inherited, classes = crop.taxonomy.inherited, crop.taxonomy.classes
        if added := [c.name for k, c in enumerate(classes) if k not in inherited]:
            job.note(
                tr("New classes beside the prior model's: {names}.").format(names=listing(added))
            )
        inheritance = earlier.bequeath(request.prior_weight, inherited)
        # New classes are unlike the earlier model for a good reason.
        old = crop.training_set.pixels[:, np.isin(crop.training_set.classes, inherited)]
        if old.size:
            probe = old[:, :: old.shape[1] // PROBE_PIXELS + 1]
            check_scaling(
                earlier, probe, stack.bands, stack.name, request.trust_scale, request.trust_offset
            )

    classes = crop.taxonomy.classes
    fit = partial(
        learn,
        crop.training_set,
        request.recipe,
        priors=_priors(request, crop, inheritance),
        inheritance=inheritance,
        lineages=crop.taxonomy.lineages,
    )
    if request.recipe.has_graph:
        unlabelled = _unlabelled(stack, used, len(classes), request.recipe, job.part(read, 0.15))
        learnt, effect = fit(job.part(0.15, 1), unlabelled=unlabelled), None
    else:
        learnt, effect = _learn(fit, crop.training_set, stack, used, request, job.part(read, 1))
    model = Model(
        request.recipe.method,
        bands,
        used,
        classes,
        learnt.lineages,
        learnt.moments.first(len(classes)),
        learnt.evidence[: len(classes)],
        learnt.classifier,
    )
    summary = _summary(model, crop, learnt, stack, request, effect)
    job.note(headline(summary))
    if untested := summary.classes_with(range(1, 2)):
        message = tr("These classes have a single label, so they could not be validated: {names}.")
        job.warn(message.format(names=listing(untested)))
    return Trained(model, crop, learnt, summary)


def _learn(
    fit: Callable[..., Learnt],
    data: TrainingSet,
    stack: Stack,
    used: Sequence[int],
    request: TrainingRequest,
    job: Job,
) -> tuple[Learnt, ErrorEffect | None]:
    if request.draws is None:
        return fit(job), None
    draws = request.draws.select(used)
    places = (data.positions[1] * stack.grid.width + data.positions[0]).astype(int)

    def versions(chosen: Ints, job: Job) -> Iterator[Floats]:
        return draws.at_places(data.pixels.take(chosen, axis=1), places[chosen], job)

    learnt = fit(job.part(0.3, 0.6), draws=partial(versions, job=job.part(0, 0.3)))
    if not request.compare_without_draws:
        return learnt, None
    plain = fit(job.part(0.6, 0.8))
    chosen = at_shares(data.weights, (np.arange(_COMPARED_PIXELS) + 0.5) / _COMPARED_PIXELS)
    flips = flipped_shares(
        [plain.classifier, learnt.classifier],
        data.pixels[:, chosen],
        versions(chosen, job.part(0.8, 1)),
    )
    return learnt, ErrorEffect(describe_draws(draws), plain.scores(), *flips)


def _unlabelled(
    stack: Stack, used: Sequence[int], class_count: int, recipe: Recipe, job: Job
) -> Unlabelled:
    count = min(recipe.nodes, affordable_nodes(len(used), class_count))
    if count < min(recipe.nodes, stack.grid.window.size):
        message = tr("To stay within 6 GB, the graph is built on {count:,} pixels.")
        job.warn(message.format(count=count))
    pixels = sample_stack(stack.select(used), count, recipe.seed, job)
    return Unlabelled(pixels, np.take(stack.origins, used))


def _require_plain_labels(layer: LabelLayer, earlier: Model | None) -> None:
    if earlier or len(layer.fields) > 1:
        message = tr(
            "The graph network learns from one image and one level of classes. Unset PRIOR_MODEL "
            "and PARENTS, or choose another method."
        )
        raise InputError(message)


def _require_same_method(earlier: Model, method: str) -> None:
    if earlier.method != method:
        message = tr(
            "The prior model was trained with {earlier}. Set METHOD={earlier} to build on it."
        )
        raise InputError(message.format(earlier=earlier.method))


def _priors(
    request: TrainingRequest, crop: Harvest, inheritance: Inheritance | None
) -> Floats | None:
    classes, data = crop.taxonomy.classes, crop.training_set
    if request.given_priors:
        counts = totals(data.classes, data.weights, len(crop.kinds))
        if inherited := inheritance and inheritance.examples:
            counts += totals(inherited.classes, inherited.weights, len(counts))
        return given_priors(request.given_priors, classes, crop.taxonomy.lineages, counts)
    return np.full(len(classes), 1 / len(classes)) if request.equal_priors else None


def _summary(
    model: Model,
    crop: Harvest,
    learnt: Learnt,
    stack: Stack,
    request: TrainingRequest,
    effect: ErrorEffect | None,
) -> TrainingSummary:
    count = len(crop.kinds)
    columns = (
        crop.label_counts,
        learnt.group_counts,
        crop.pixel_counts,
        np.bincount(crop.label_classes, crop.nodata_pixels, count),
        np.bincount(crop.label_classes, crop.disputed_pixels, count),
    )
    priors = learnt.lineages.covers @ model.classifier.priors
    tallies = map(
        ClassTally, crop.kinds, *(np.rint(c).astype(int).tolist() for c in columns), priors
    )
    suspects = [
        Suspect(crop.labels[found.label].id, crop.kinds[crop.label_classes[found.label]], found)
        for found in learnt.findings
        if found.verdict is not Verdict.FINE
    ]
    prior_weight = request.prior_weight if request.prior_model else 0
    return TrainingSummary(
        model,
        stack.name,
        list(tallies),
        [learnt.scores(level) for level in range(learnt.lineages.depth)],
        suspects,
        crop.remarks,
        request.recipe.seed,
        prior_weight,
        effect,
    )
