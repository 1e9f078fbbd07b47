"""Several rasters and labels in, a ranking of the rasters and their combinations out."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path

import numpy as np

from ..arrays import Ints
from ..errors import InputError
from ..features.names import numbered
from ..job import Job
from ..models.comparison import MOST_SOURCES, Combination, Trial, explore, most_combinations
from ..models.learning import learn
from ..models.methods import Recipe
from ..raster.stack import Stack
from ..raster.vectors import write_table
from ..reports.comparison import Comparison, Ranking
from ..text import tr
from .labels import LabelLayer, harvest


def compare_sources(stack: Stack, layer: LabelLayer, recipe: Recipe, job: Job) -> Comparison:
    """Every combination meets the same pixels, those that all sources have, in the same folds."""
    if not 2 <= len(stack.sources) <= MOST_SOURCES:
        message = tr("Give from 2 to {most} rasters to compare, not {count}.")
        raise InputError(message.format(most=MOST_SOURCES, count=len(stack.sources)))
    crop = harvest(stack, layer, None, recipe.seed, job.part(0, 0.2))
    data, lineages = crop.training_set, crop.taxonomy.lineages
    names, rows = _usable_sources(stack, crop.band_rows, job)
    found: dict[Combination, list[Trial]] = {}
    step = 0.8 / most_combinations(len(names))

    def loss(combination: Combination) -> float:
        if combination not in found:
            own = np.unique(np.concatenate([rows[source] for source in combination]))
            part = job.part(0.2 + len(found) * step, 0.2 + (len(found) + 1) * step)
            learnt = learn(replace(data, pixels=data.pixels[own]), recipe, part, lineages=lineages)
            trials = [Trial.of(learnt, level) for level in range(lineages.depth)]
            found[combination] = [trial for trial in trials if trial]
            if not trials[0]:
                raise InputError(
                    tr("Nothing can be held out, because no class has two separate labels.")
                )
        return sum(trial.log_loss.value for trial in found[combination])

    explore(len(names), loss)
    levels = [*lineages.parents, crop.taxonomy.classes][: len(found[0,])]
    rankings = [
        Ranking(names, classes, {combination: own[level] for combination, own in found.items()})
        for level, classes in enumerate(levels)
    ]
    return Comparison(rankings, [len(own) for own in rows], recipe, crop.remarks)


def _usable_sources(stack: Stack, band_rows: Ints, job: Job) -> tuple[list[str], list[Ints]]:
    """Their names, and their rows among the training set's."""
    every_name = numbered(source.name for source in stack.sources)
    names, rows = [], []
    for index, name in enumerate(every_name):
        own = band_rows[np.equal(stack.origins, index)]
        if (own >= 0).any():
            names.append(name)
            rows.append(np.unique(own[own >= 0]))
        else:
            message = tr("'{name}' is empty or constant under the labels, so it is left out.")
            job.warn(message.format(name=name))
    if len(names) < 2:
        raise InputError(
            tr("Only one raster varies under the labels: there is nothing to compare.")
        )
    return names, rows


def write_rankings(comparison: Comparison, path: Path) -> None:
    figures = "log_loss", "accuracy", "excess_log_loss"
    fields = {"level": int, "rank": int, "sources": str}
    fields |= {figure + end: float for figure in figures for end in ("", "_low", "_high")}
    rows = []
    for level, ranking in enumerate(comparison.rankings, 1):
        for rank, combination in enumerate(ranking.ordered, 1):
            trial = ranking.trials[combination]
            intervals = trial.log_loss, trial.accuracy, ranking.excess(combination)
            cells = [value for interval in intervals for value in vars(interval).values()]
            rows.append([level, rank, ranking.name(combination), *cells])
    write_table(path, fields, rows)
