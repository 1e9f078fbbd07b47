"""The graph's edges, and the convolution along them."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

import numpy as np
from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic
from scipy import sparse

from ...arrays import Floats, Ints
from ...kernels.jit import kernel

UNITS = 16  # in the hidden layer. A node's row of them fills one cache line
_EDGES_AHEAD = 128


@dataclass(frozen=True)
class Adjacency:
    """Â = D^−½ (A + I) D^−½, for the undirected edges A and the degrees D of A + I."""

    matrix: Any  # scipy's CSR array, float32

    @classmethod
    def of_edges(cls, starts: Ints, ends: Ints, size: int) -> Adjacency:
        """An edge may be given in either direction, or in both."""
        given = sparse.csr_array((np.ones(len(starts), bool), (starts, ends)), (size, size))
        links = given + given.T + sparse.eye_array(size, dtype=bool, format="csr")
        degrees = np.diff(links.indptr)
        scales = (degrees**-0.5).astype(np.float32)
        weights = scales.repeat(degrees)
        weights *= scales[links.indices]
        structure = (np.asarray(part, np.int32) for part in (links.indices, links.indptr))
        return cls(sparse.csr_array((weights, *structure), (size, size)))

    @classmethod
    def of_neighbours(cls, neighbours: Ints) -> Adjacency:
        """Two nodes are joined if either is in the other's row of (node, neighbour) indices."""
        size, count = neighbours.shape
        return cls.of_edges(np.arange(size, dtype=np.int32).repeat(count), neighbours.ravel(), size)

    @classmethod
    def without_edges(cls, size: int) -> Adjacency:
        return cls.of_neighbours(np.empty((size, 0), np.int32))

    def convolve(self, table: Floats, run: slice) -> Floats:
        """Some rows of Â × a (node, unit) table, turned to (unit, node)."""
        matrix, result = self.matrix, np.empty((UNITS, run.stop - run.start), np.float32)
        _convolve(matrix.indptr[run.start :], matrix.indices, matrix.data, table, result)
        return result


def unit_table(size: int) -> Floats:
    """(node, unit) memory in which no row straddles two cache lines."""
    memory = np.empty((size + 1) * UNITS, np.float32)
    return memory[-memory.ctypes.data % 64 // 4 :][: size * UNITS].reshape(size, UNITS)


@intrinsic
def _sum_rows(_: Any, table: Any, rows: Any, weights: Any, soon: Any, total: Any) -> Any:
    """total = weights @ table[rows], in registers. `Lanes` are too wide, and loops stay scalar.

    A large graph waits mostly for memory, so as many of the rows in `soon` are fetched meanwhile.
    """

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        table, rows, weights, soon, total = (
            context.make_array(kind)(context, builder, argument)
            for kind, argument in zip(signature.args, arguments, strict=True)
        )
        vector, whole = ir.VectorType(ir.FloatType(), UNITS), ir.IntType(32)
        vectors = builder.bitcast(table.data, vector.as_pointer())
        sums = cgutils.alloca_once_value(builder, vector(None))
        kind = ir.FunctionType(ir.VoidType(), [cgutils.voidptr_t, whole, whole, whole])
        prefetch = cgutils.get_or_insert_function(builder.module, kind, "llvm.prefetch")
        for_reading_data = whole(0), whole(3), whole(1)
        with cgutils.for_range(builder, rows.nitems) as loop:
            row, weight, later = (
                builder.load(builder.gep(a.data, [loop.index])) for a in (rows, weights, soon)
            )
            address = builder.bitcast(builder.gep(vectors, [later]), cgutils.voidptr_t)
            builder.call(prefetch, [address, *for_reading_data])
            first = builder.insert_element(vector(None), weight, whole(0))
            repeated = builder.shuffle_vector(first, first, ir.VectorType(whole, UNITS)(None))
            term = builder.fmul(builder.load(builder.gep(vectors, [row]), align=4), repeated)
            builder.store(builder.fadd(builder.load(sums), term), sums)
        builder.store(builder.load(sums), builder.bitcast(total.data, vectors.type), align=4)

    return types.void(table, rows, weights, soon, total), generate


@kernel
def _convolve(bounds: Ints, ends: Ints, weights: Floats, table: Floats, result: Floats) -> None:
    total = np.empty(UNITS, np.float32)
    for node in range(result.shape[1]):
        start, stop = bounds[node], bounds[node + 1]
        soon = ends[start + min(_EDGES_AHEAD, len(ends) - stop) :]
        _sum_rows(table, ends[start:stop], weights[start:stop], soon, total)
        for unit in range(UNITS):
            result[unit, node] = total[unit]
