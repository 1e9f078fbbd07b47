"""A table for each layer of evidence: the user's own, or one learned from the labels."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from ..arrays import Bools, Floats, Ints
from ..errors import InputError
from ..evidence.learning import Tally, fitted_power, updated
from ..evidence.states import Layer, States, choose_states
from ..evidence.tables import (
    KEY_COLUMNS,
    MOST_STATES,
    PARENT,
    Cells,
    Table,
    read_tables,
    table_cells,
)
from ..job import Job
from ..models.folds import evidence_of
from ..models.legend import LandClass, class_indices, class_key, spelling
from ..raster.sampling import sample_labels
from ..raster.vectors import write_table
from ..text import listing, tr
from .evidence_layers import Sources
from .labels import LabelLayer

_MOST_VALUES = 500_000  # labelled pixels × classes
_DIGITS = 4
_ROUNDED = 2.5e-5  # what a stored probability of 0 stands for


@dataclass(frozen=True)
class Knowledge:
    """What the tables come from, and whether sources are taken to repeat each other."""

    cells: Cells | None
    labels: LabelLayer | None
    bins: int
    pseudocount: float
    is_tempered: bool


def find_tables(sources: Sources, known: Knowledge, probe: Floats, job: Job) -> dict[str, Table]:
    """By title: every layer's, and those that were given for probability maps."""
    tables = _given_tables(sources, known.cells, job)
    unlearned = [
        layer
        for layer in sources.layers
        if layer.title not in tables or tables[layer.title].is_blank
    ]
    if unlearned:
        if known.labels is None:
            message = tr(
                "There is no table for: {names}. Give labels to learn it from, or a table with "
                "that name in its column 'layer'."
            )
            raise InputError(message.format(names=listing(layer.title for layer in unlearned)))
        learner = _Learner(sources, known.labels, known, job)
        for layer in unlearned:
            states = tables[layer.title].states if layer.title in tables else ()
            tables[layer.title] = learner.learn(layer, states, probe[layer.row], job)
    return {title: tables[title] for title in sources.titles if title in tables}


def write_tables(path: Path, tables: Sequence[Table], classes: Sequence[LandClass]) -> None:
    headings, *rows = table_cells(tables, classes)
    write_table(path, {str(h): str if h in KEY_COLUMNS else float for h in headings}, rows)


def _given_tables(sources: Sources, cells: Cells | None, job: Job) -> dict[str, Table]:
    if cells is None:
        return {}
    others = sources.titles[1:]
    candidates = [layer.title for layer in sources.layers] or others
    only_layer = candidates[0] if len(candidates) == 1 else ""
    given = read_tables(cells, sources.maps[0].scheme.classes, only_layer)
    titles = {class_key(title): title for title in others}
    if spare := [table.layer for table in given if class_key(table.layer) not in titles]:
        message = tr("The rows for {names} are not used, as the layers are called: {all}.")
        job.warn(message.format(names=listing(spare), all=listing(others)))
    return {titles[key]: table for table in given if (key := class_key(table.layer)) in titles}


class _Learner:
    """Learns one layer's table after another. Its arrays are (pixel,), of the labelled pixels."""

    def __init__(self, sources: Sources, layer: LabelLayer, known: Knowledge, job: Job) -> None:
        scheme = sources.maps[0].scheme
        shapes, kinds = _usable_labels(layer, scheme.classes, job)
        ranks, first = scheme.lineages.precedence[:, kinds], sources.stack.select([0])
        sample = sample_labels(
            first, shapes, ranks, 0, job.part(0, 0.5), _MOST_VALUES // len(scheme.classes)
        )
        self._known, self._priors = known, scheme.priors
        self._labels, self._classes = sample.owners, kinds[sample.owners]
        self._weights = sample.covered[sample.owners] / np.bincount(sample.owners)[sample.owners]
        self._sources, self._places = sources, sample.places
        mapped = sources.map_at(0, sample.places, job.part(0.5, 1))[: len(scheme.classes)].T
        has_map = mapped.sum(axis=1, keepdims=True) > 0
        self._beliefs = updated(np.where(has_map, mapped.clip(_ROUNDED), scheme.priors), np.ones(1))

    def learn(self, layer: Layer, texts: Sequence[str], probe: Floats, job: Job) -> Table:
        """`texts` are the states, if the user chose them."""
        values = self._sources.layer_at(layer, self._places, job.part(1, 1))
        texts = texts or self._states(layer, values, probe)
        rows = States.of(texts, layer).find(values).astype(int)
        kept = self._require_classes(rows < len(texts), layer)
        labels, classes, weights = self._labels[kept], self._classes[kept], self._weights[kept]
        evidence, shape = evidence_of(weights, labels), (len(texts), len(self._priors))
        tally = Tally(rows[kept], classes, labels, evidence, shape, self._known.pseudocount)
        power = 1.0
        if self._known.is_tempered:
            beliefs, held_out = self._beliefs[kept], tally.held_out()
            # By area, as the priors are, but worth no more than the labels' evidence in all.
            power = fitted_power(
                beliefs, held_out, classes, weights * evidence.sum() / weights.sum()
            )
            self._beliefs[kept] = updated(beliefs, held_out**power)
        message = tr(
            "The table of '{name}' is learned from the labels, with the power {power:.2f}."
        )
        job.note(message.format(name=layer.title, power=power))
        cells = updated(self._priors, tally.likelihoods() ** power)
        as_saved = [[float(f"{cell:.{_DIGITS}g}") for cell in row] for row in cells]
        return Table(layer.title, PARENT, tuple(texts), np.array(as_saved))

    def _states(self, layer: Layer, labelled: Floats, probe: Floats) -> list[str]:
        kept = self._require_classes(np.isfinite(labelled), layer)
        values = labelled[kept]
        evidence = evidence_of(self._weights[kept], self._labels[kept])
        seen = np.r_[values, probe[np.isfinite(probe)]]
        texts = choose_states(seen, values, evidence, layer.names, self._known.bins)
        if len(texts) > MOST_STATES:
            message = tr(
                "'{name}' has {count} values, and the limit is {most}. Is it the right field?"
            )
            raise InputError(message.format(name=layer.title, count=len(texts), most=MOST_STATES))
        return texts

    def _require_classes(self, kept: Bools, layer: Layer) -> Bools:
        if len(np.unique(self._classes[kept])) < 2:
            message = tr(
                "'{name}' needs data under labels of two or more of the map's classes for its "
                "table to be learned. Check the labels' CRS and class field."
            )
            raise InputError(message.format(name=layer.title))
        return kept


def _usable_labels(
    layer: LabelLayer, classes: Sequence[LandClass], job: Job
) -> tuple[list[bytes], Ints]:
    """Their shapes, and their classes' indices."""
    indices = class_indices(classes)
    found = [(own, indices.get(class_key(own.values[-1]), -1)) for own in layer.labels]
    if strangers := {spelling(own.values[-1]) for own, index in found if index < 0} - {""}:
        if len({index for _, index in found} - {-1}) < 2:
            message = tr(
                "The labels' classes ({theirs}) are not the map's ({ours}). Set FIELD to the "
                "field that holds those: for a map of parent classes, the parent field."
            )
            ours = listing(c.name for c in classes)
            raise InputError(message.format(theirs=listing(sorted(strangers)), ours=ours))
        message = tr("Labels of classes that the map lacks are skipped: {names}.")
        job.warn(message.format(names=listing(sorted(strangers))))
    usable = [(own.geometry, index) for own, index in found if own.geometry and index >= 0]
    return [shape for shape, _ in usable], np.array([index for _, index in usable], int)
