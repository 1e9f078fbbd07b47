"""The training report's account of how a model is built: its levels, machines or graph."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

import numpy as np

from ..models.graph.method import Networked
from ..models.hierarchy import Tree
from ..models.model import Model
from ..models.problem import Classifier
from ..models.rvm.machine import Machine
from ..models.rvm.pooled import Pooled
from ..models.scores import Scores
from ..text import listing, tr
from .page import Markup, decimal, join, percent, section, swatch, table, tag


def level_section(model: Model, scores: Sequence[Scores | None]) -> Markup:
    levels, rows = model.scheme.levels, []
    for number, (classes, own) in enumerate(zip(levels, scores, strict=True), 1):
        figures = (own.accuracy, own.macro_f(1), own.log_loss) if own else (np.nan,) * 3
        cells = percent(figures[0]), decimal(figures[1]), decimal(figures[2], 3)
        rows.append([number, len(classes), *cells])
    headings = [tr("Level"), tr("Classes"), tr("Accuracy"), tr("Macro F1"), tr("Log-loss")]
    lineages = sorted(model.lineages.indices[: len(model.classes)].tolist())
    members = (
        [swatch(classes[index]) for classes, index in zip(levels, lineage, strict=True)]
        for lineage in lineages
    )
    return section(
        tr("Levels of classes"),
        tr(
            "Each branching has a model of its own, and a parent's probability is the sum of its "
            "children's. Every level is scored on the held-out labels that name a class there."
        ),
        table(headings, rows),
        table([level_name(level) for level in range(len(levels))], members, is_text=True),
    )


def level_name(level: int) -> str:
    return tr("Level {number}").format(number=level + 1)


def graph_section(model: Model) -> Markup:
    if not isinstance(model.classifier, Networked):
        return join()
    network = model.classifier.network
    nodes, axes = network.graph.points.shape
    return section(
        tr("Graph network"),
        tr(
            "Labelled and unlabelled pixels were joined to those most like them. The model keeps "
            "nodes of that graph, and any other pixel takes the evidence of the nearest."
        ),
        table(
            [tr("Variant"), tr("Nodes kept"), tr("Axes"), tr("Temperature")],
            [[network.variant, f"{nodes:,}", axes, decimal(network.temperature)]],
            is_text=True,
        ),
    )


def machine_section(model: Model) -> Markup:
    pools = [(names, own) for names, own in _branchings(model) if isinstance(own, Pooled)]
    if not pools:
        return join()
    if pools[0][1].machine.basis.degree == 1:
        return _band_section(model, [(names, own.machine) for names, own in pools])
    headings = [tr("Classes"), tr("Basis"), tr("Vectors"), tr("Temperature"), tr("Weight")]
    rows = (
        [
            listing(names),
            _basis_name(own.machine),
            len(np.unique(own.machine.basis.centres, axis=0)),
            decimal(own.blend.temperature),
            percent(own.blend.share, 0),
        ]
        for names, own in pools
    )
    return section(
        tr("Relevance vector machine"),
        tr(
            "The machine rests on a few labelled pixels, its vectors. Its basis, temperature and "
            "weight beside BQDA were chosen by cross-validation."
        ),
        table(headings, rows, is_text=True),
    )


def _basis_name(machine: Machine) -> str:
    basis = machine.basis
    if basis.degree:
        return tr("Polynomial of degree {degree}").format(degree=basis.degree)
    width = np.median(basis.widths) if len(basis.widths) else np.nan
    return tr("Gaussians of width {width}").format(width=decimal(float(width)))


def _band_section(model: Model, machines: Sequence[tuple[Sequence[str], Machine]]) -> Markup:
    bands, parts = [band.name for band in model.used_bands], []
    for names, machine in machines:
        weights = machine.band_weights()
        kept = np.flatnonzero(weights.any(axis=0))
        kept = kept[np.argsort(-np.abs(weights[:, kept]).max(axis=0))]
        scored = [k for k, score in enumerate(machine.scores) if len(names) > 2 or k]
        rows = ([bands[b], *(f"{w:+.1f}" if w else "" for w in weights[scored, b])] for b in kept)
        text = tr("{classes}: {kept} of {count} bands were kept. Pruned: {pruned}.").format(
            classes=listing(names),
            kept=len(kept),
            count=len(bands),
            pruned=listing((b for i, b in enumerate(bands) if i not in kept), most=30) or "–",
        )
        parts += [tag("p", text), table([tr("Band"), *(names[k] for k in scored)], rows)]
    return section(
        tr("Bands that the machine kept"),
        tr(
            "A weight is the change in a class's log odds for one standard deviation of the band. "
            "A pruned band adds nothing to the kept ones, which is not to say that it is useless "
            "alone. Vacuity still uses every band."
        ),
        *parts,
    )


def _branchings(model: Model) -> Iterator[tuple[list[str], Classifier]]:
    """Each classifier, with the names of what it tells apart."""
    if not isinstance(model.classifier, Tree):
        yield [land_class.name for land_class in model.classes], model.classifier
        return
    levels = model.scheme.levels
    for branching in model.classifier.branchings:
        under = model.lineages.indices[np.flatnonzero(branching.routes >= 0)]
        level = int((under != under[0]).any(axis=0).argmax())
        yield [levels[level][k].name for k in np.unique(under[:, level])], branching.classifier
