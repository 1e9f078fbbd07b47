"""Probability maps, other layers and tables in, maps that weigh them all out."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import replace

import numpy as np

from ..arrays import Array, Floats, Ints
from ..evidence.learning import map_weights
from ..evidence.network import HardEvidence, Network, SoftEvidence
from ..evidence.states import States
from ..evidence.steps import stored_steps
from ..evidence.tables import Table
from ..job import Job
from ..models.opinion import Opinion
from ..raster.grid import Window
from ..raster.pipeline import Worker, for_each_window
from ..raster.plan import plan_windows
from ..raster.sampling import spread_places
from ..text import listing, tr
from .evidence_layers import Sources
from .evidence_links import direct_links, table_links
from .evidence_tables import Knowledge, find_tables
from .map_files import MapFiles, MapRequest


def combine(
    sources: Sources, known: Knowledge, request: MapRequest, job: Job
) -> tuple[list[Table], int]:
    """Returns the tables that were used, and the number of pixels that rule out every class."""
    probe = sources.at(spread_places(sources.stack.grid), job.part(0, 0.03))
    for own, start in zip(sources.maps, sources.starts, strict=False):
        own.check(probe[start : start + len(own.stack.layers)])
    tables = find_tables(sources, known, probe, job.part(0.03, 0.1))
    network = _network(sources, tables, job, is_tempered=known.is_tempered)
    if known.is_tempered:
        network = _weighted(network, sources, probe, job)

    contradictions, *unlisted = _write_maps(sources, network, request, job.part(0.1, 1)).tolist()
    for layer, count in zip(sources.layers, unlisted, strict=True):
        if count:
            message = tr(
                "'{name}' says nothing at {count:,} pixels, whose values lie under no label or "
                "have no row in its table."
            )
            job.warn(message.format(name=layer.title, count=count))
    if contradictions:
        message = tr(
            "At {count:,} pixels, certainties contradict each other and rule out every class. "
            "Their vacuity is set to 1. Look there, and soften any 0 in the tables."
        )
        job.warn(message.format(count=contradictions))
    return list(tables.values()), contradictions


def _network(
    sources: Sources, tables: Mapping[str, Table], job: Job, *, is_tempered: bool
) -> Network:
    first, maps, layers = sources.maps[0], [], []
    for own, start in zip(sources.maps, sources.starts, strict=False):
        table, stop = tables.get(own.title), start + own.class_count
        links = table_links(own, first, table) if table else direct_links(own, first, job)
        maps.append(
            SoftEvidence(slice(start, stop), stop if own.has_vacuity else None, links, not table)
        )
    for layer in sources.layers:
        table = tables[layer.title]
        states = States.of(table.states, layer)
        layers.append(HardEvidence(layer.row, states, table.factors(first.scheme.priors)))
    if tables:
        roles = listing(f"{title} = {table.role}" for title, table in tables.items())
        job.note(tr("The layers' roles: {pairs}.").format(pairs=roles))
    return Network(first.scheme.priors, maps, layers, is_tempered)


def _weighted(network: Network, sources: Sources, probe: Floats, job: Job) -> Network:
    maps = list(network.maps)
    pooled = [index for index, own in enumerate(maps) if own.is_direct]
    if len(pooled) > 1:
        weights = map_weights([maps[index] for index in pooled], probe, network.priors)
        for index, weight in zip(pooled, weights.tolist(), strict=True):
            maps[index] = replace(maps[index], weight=weight)
        pairs = listing(f"{sources.titles[i]} = {maps[i].weight:.2f}" for i in pooled)
        job.note(tr("The maps' weights: {pairs}.").format(pairs=pairs))
    return replace(network, maps=maps)


def _write_maps(sources: Sources, network: Network, request: MapRequest, job: Job) -> Ints:
    """Returns counts of pixels: the contradictions, and then each layer's that have no row."""
    first, wants_steps = sources.maps[0], "steps" in request.paths
    files = MapFiles(sources.stack.grid, first.scheme, request, sources.titles)
    plan = plan_windows(sources.stack, files.pixel_bytes + 12 * len(sources.titles))
    earlier = network.stages()[:-1] if wants_steps else []

    def map_window(worker: Worker, window: Window) -> tuple[Floats, Ints]:
        block, steps = sources.read(worker, window), list[Array]()
        counts = np.zeros(1 + len(network.layers), int)

        def opinions() -> Iterator[Opinion]:
            for run in block.runs(depth=first.class_count * (1 + len(earlier))):
                values = block.pixels(run)
                found = network.infer(values)
                counts[:] += found.contradictions, *found.unlisted
                if wants_steps:
                    stages = [*(stage.infer(values) for stage in earlier), found]
                    steps.append(stored_steps([own.opinion.probabilities for own in stages]))
                yield found.opinion

        areas = files.write(worker, window, opinions())
        if steps:
            files.write_one("steps", window, np.concatenate(steps, axis=1))
        return areas, counts

    with files.open(first.origin, job):
        parts = for_each_window(plan, plan.windows(request.area), map_window, job)
    areas, counts = (np.sum(column, axis=0) for column in zip(*parts, strict=True))
    files.write_areas(areas)
    return counts
