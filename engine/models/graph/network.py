"""The two layers that every variant shares, forward and backward.

    outputs = Â drop(relu(Â drop(features) W₁ + b₁)) W₂ + b₂

A pass takes the nodes in runs that fit the processor's cache. Only what Â must gather from other
runs is kept for all nodes, in tables of `UNITS` columns.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple, TypeVar

import numpy as np

from ...arrays import Floats
from ...job import Job
from ...kernels.hashing import scramble
from ...kernels.jit import kernel
from ...kernels.products import dots
from ...threads import runs, share_out
from ..band_space import project
from .adjacency import UNITS, Adjacency, unit_table

Result = TypeVar("Result")
LEAST_SHARED_NODES = 150_000  # a pass over fewer is too brief to be worth starting threads for
_WORD = 64  # nodes whose dropout comes from one hash
_RUN = 63 * _WORD  # rows a power of two apart would compete for the same cache lines


class Weights(NamedTuple):
    first: Floats  # (unit, feature)
    first_bias: Floats  # (unit, 1)
    second: Floats  # (class, unit)
    second_bias: Floats  # (class, 1)

    @classmethod
    def random(cls, features: int, classes: int, rng: np.random.Generator) -> Weights:
        """Glorot's uniform start."""

        def layer(outputs: int, inputs: int) -> tuple[Floats, Floats]:
            matrix = rng.uniform(-1, 1, (outputs, inputs)) * np.sqrt(6 / (inputs + outputs))
            return matrix.astype(np.float32), np.zeros((outputs, 1), np.float32)

        return cls(*layer(UNITS, features), *layer(classes, UNITS))


class Network:
    """A graph, and the memory for one pass at a time. `draw` numbers a pattern of dropout."""

    def __init__(self, adjacency: Adjacency, features: Floats, job: Job) -> None:
        """`features` are (feature, node)."""
        self.feature_count, self.size = features.shape
        threads = job.threads if self.size >= LEAST_SHARED_NODES else 1
        self._adjacency = adjacency
        self._job = replace(job, threads=threads, progress=lambda _: None)
        self._runs = runs(self.size, _RUN)
        self._features = [np.ascontiguousarray(features[:, run], np.float32) for run in self._runs]
        self._tables = unit_table(self.size), unit_table(self.size)

    def outputs(self, weights: Weights, draw: int | None) -> Floats:
        """(class, node). Without a `draw`, nothing is dropped."""
        self._hidden_layer(weights, draw)
        return np.hstack(self._each_run(lambda run: self._output_layer(weights, run)[1]))

    def gradient(
        self, weights: Weights, draw: int | None, slopes: Callable[[slice, Floats], Floats]
    ) -> Weights:
        """Of a loss whose derivatives by a run's outputs `slopes` gives."""
        gates = self._hidden_layer(weights, draw)
        # Â is symmetric, so slopes travel back by the same convolution, and reuse the tables.
        spare, hidden = self._tables

        def second_layer(run: slice) -> tuple[Floats, Floats]:
            gathered, outputs = self._output_layer(weights, run)
            by_output = slopes(run, outputs)
            spare[run] = project(weights.second.T, by_output).T
            return dots(by_output, gathered), by_output.sum(axis=1, keepdims=True)

        def activation(run: slice) -> Floats:
            by_unit = self._adjacency.convolve(spare, run)
            by_unit *= gates[run.start // _RUN]
            hidden[run] = by_unit.T
            return by_unit.sum(axis=1, keepdims=True)

        def first_layer(run: slice) -> Floats:
            return dots(self._adjacency.convolve(hidden, run), self._inputs(run, draw))

        second, second_bias = zip(*self._each_run(second_layer), strict=True)
        first_bias = self._each_run(activation)
        parts = self._each_run(first_layer), first_bias, second, second_bias
        return Weights(*(np.array(part).sum(axis=0).astype(np.float32) for part in parts))

    def _hidden_layer(self, weights: Weights, draw: int | None) -> list[Floats]:
        """Fill the second table. Returns, by run, the factors that ReLU and dropout applied."""
        mixed, hidden = self._tables

        def mix(run: slice) -> None:
            mixed[run] = project(weights.first, self._inputs(run, draw)).T

        def activate(run: slice) -> Floats:
            sums = self._adjacency.convolve(mixed, run)
            sums += weights.first_bias
            gates = _dropped((sums > 0).astype(np.float32), run, draw, layer=1)
            sums *= gates
            hidden[run] = sums.T
            return gates

        self._each_run(mix)
        return self._each_run(activate)

    def _output_layer(self, weights: Weights, run: slice) -> tuple[Floats, Floats]:
        gathered = self._adjacency.convolve(self._tables[1], run)
        outputs = project(weights.second, gathered)
        outputs += weights.second_bias
        return gathered, outputs

    def _inputs(self, run: slice, draw: int | None) -> Floats:
        return _dropped(self._features[run.start // _RUN], run, draw, layer=0)

    def _each_run(self, task: Callable[[slice], Result]) -> list[Result]:
        return share_out(task, self._runs, self._job)


def _dropped(values: Floats, run: slice, draw: int | None, layer: int) -> Floats:
    """Half of the values zeroed and the rest doubled. The same draw drops the same ones again."""
    if draw is None:
        return values
    kept = np.empty_like(values)
    _drop(values, 2 * draw + layer, run.start, kept)
    return kept


@kernel
def _drop(values: Floats, pattern: int, first_node: int, kept: Floats) -> None:
    key = scramble(scramble(np.uint64(pattern)) + np.uint64(first_node))
    for row in range(len(values)):
        row_key = scramble(key + np.uint64(row))
        for start in range(0, values.shape[1], _WORD):
            bits = scramble(row_key + np.uint64(start))
            for bit in range(np.uint64(min(_WORD, values.shape[1] - start))):
                node = np.uint64(start) + bit
                is_kept = bits >> bit & np.uint64(1)
                kept[row, node] = values[row, node] * np.float32(2 if is_kept else 0)
