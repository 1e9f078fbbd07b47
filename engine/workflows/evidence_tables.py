"""A table for each layer of evidence: the user's own, or one learned from the labels."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from ..arrays import Floats, Ints
from ..errors import InputError
from ..evidence.learning import learn_cells
from ..evidence.states import States, choose_states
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
from .evidence_layers import Layer, Sources
from .labels import LabelLayer


@dataclass(frozen=True)
class Knowledge:
    """What the tables come from."""

    cells: Cells | None
    labels: LabelLayer | None
    bins: int
    pseudocount: float


@dataclass(frozen=True)
class _Labelled:
    values: Floats  # (row, pixel)
    classes: Ints
    labels: Ints
    weights: Floats  # how many pixels each stands for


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
        labelled = _under_labels(sources, known.labels, job)
        priors = sources.maps[0].scheme.priors
        for layer in unlearned:
            states = tables[layer.title].states if layer.title in tables else ()
            tables[layer.title] = _learn(layer, states, labelled, probe, priors, known)
        job.note(tr("Tables learned: {names}.").format(names=listing(u.title for u in unlearned)))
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


def _under_labels(sources: Sources, layer: LabelLayer, job: Job) -> _Labelled:
    classes = sources.maps[0].scheme.classes
    indices = class_indices(classes)
    strangers = {
        spelling(own.values[-1]) for own in layer.labels if class_key(own.values[-1]) not in indices
    }
    if strangers - {""}:
        message = tr("Labels of classes that the map lacks are skipped: {names}.")
        job.warn(message.format(names=listing(sorted(strangers - {""}))))
    labels = [own for own in layer.labels if own.geometry and class_key(own.values[-1]) in indices]
    kinds = np.array([indices[class_key(own.values[-1])] for own in labels], int)
    ranks = sources.maps[0].scheme.lineages.precedence[:, kinds]
    shapes = [own.geometry for own in labels]
    sample = sample_labels(sources.stack.select([0]), shapes, ranks, 0, job.part(0, 0.5))
    weights = sample.covered / np.maximum(np.bincount(sample.owners, minlength=len(labels)), 1)
    values = sources.at(sample.places, job.part(0.5, 1))
    return _Labelled(values, kinds[sample.owners], sample.owners, weights[sample.owners])


def _learn(
    layer: Layer,
    texts: Sequence[str],
    labelled: _Labelled,
    probe: Floats,
    priors: Floats,
    known: Knowledge,
) -> Table:
    """`texts` are the states, if the user chose them."""
    has_data = np.isfinite(labelled.values[layer.row])
    values, classes = labelled.values[layer.row, has_data], labelled.classes[has_data]
    if len(np.unique(classes)) < 2:
        message = tr(
            "'{name}' has data under labels of fewer than two of the map's classes, so its table "
            "cannot be learned. Check the labels' CRS and class field."
        )
        raise InputError(message.format(name=layer.title))
    evidence = evidence_of(labelled.weights[has_data], labelled.labels[has_data])
    seen = np.r_[values, probe[layer.row]]
    texts = texts or choose_states(
        seen[np.isfinite(seen)], values, evidence, layer.names, known.bins
    )
    if len(texts) > MOST_STATES:
        message = tr("'{name}' has {count} values, and the limit is {most}. Is it the right field?")
        raise InputError(message.format(name=layer.title, count=len(texts), most=MOST_STATES))
    rows = States.of(texts, layer.names, layer.title).find(values)
    kept = rows < len(texts)
    cells = learn_cells(
        rows[kept], classes[kept], evidence[kept], len(texts), priors, known.pseudocount
    )
    return Table(layer.title, PARENT, tuple(texts), cells)
