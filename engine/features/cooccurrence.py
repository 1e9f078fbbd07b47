"""Measures of the grey-level co-occurrence matrix in a sliding window.

The matrix is symmetric, and counts the pairs of neighbours that lie in the window and have data.
A window without any pair counts as flat. Grey levels come as a (row, column) table with NaN for
nodata, and results are for the windows that fit in it.
"""

from __future__ import annotations

from functools import lru_cache

import numpy as np

from ..arrays import Array, Floats, Ints
from ..kernels.jit import kernel
from .box_sums import box_sums
from .texture_settings import Step, Texture

_BIT = 2**32  # entropy is summed in whole numbers, which leave no trace of the path taken
_NO_PAIR = 0  # the cell for pairs that touch nodata


def contrast_and_homogeneity(grey: Floats, texture: Texture) -> tuple[Floats, Floats]:
    """Means over the pairs of (i − j)² and of 1 / (1 + (i − j)²), which need no matrix."""
    shape = [side - texture.window + 1 for side in grey.shape]
    pairs, contrast, unlikeness = np.zeros((3, *shape), np.float32)
    for step in texture.steps:
        squares, box = np.subtract(*_pairs(grey, step)) ** 2, _box(texture.window, step)
        pairs += box_sums(np.isfinite(squares).astype(np.float32), *box)
        squares = np.fmax(squares, 0)
        contrast += box_sums(squares, *box)
        unlikeness += box_sums(squares / (1 + squares), *box)
    pairs = np.maximum(pairs, 1)
    return contrast / pairs, 1 - unlikeness / pairs


def entropy(grey: Floats, texture: Texture) -> Floats:
    """−Σ p log₂ p over the matrix."""
    cells = np.full((len(texture.steps), *grey.shape), _NO_PAIR, np.uint16)
    places = np.arange(cells.size, dtype=np.uint32).reshape(cells.shape)
    boxes = []
    for plane, step in enumerate(texture.steps):
        own = _cells(*_pairs(grey, step), texture.levels)
        cells[plane, : own.shape[0], : own.shape[1]] = own
        height, width = _box(texture.window, step)
        boxes.append(places[plane, :height, :width])
    inside = np.concatenate([box.ravel() for box in boxes])
    leaving = np.concatenate([box[:, 0] for box in boxes])
    entering = np.concatenate([box[:, -1] + 1 for box in boxes])

    result = np.empty([side - texture.window + 1 for side in grey.shape], np.float32)
    empty, terms = _tally(texture.levels, len(inside))
    _slide(cells.ravel(), grey.shape[1], inside, leaving, entering, empty.copy(), terms, result)
    return result


def _pairs(grey: Floats, step: Step) -> tuple[Floats, Floats]:
    """Both ends of every pair, by the upper left corner of the pair's own rectangle."""
    (rows, columns), (down, across) = grey.shape, step
    left, right = slice(0, columns - abs(across)), slice(abs(across), columns)
    upper, lower = (left, right) if across >= 0 else (right, left)
    return grey[: rows - down, upper], grey[down:, lower]


def _box(window: int, step: Step) -> tuple[int, int]:
    """How many rows and columns of pairs a window holds."""
    return window - step[0], window - abs(step[1])


def _cells(first: Floats, second: Floats, levels: int) -> Floats:
    """One number from 1 for both (i, j) and (j, i), by diagonals and with the main one first."""
    gap = np.abs(first - second)
    before = gap * (levels + 0.5 - 0.5 * gap)  # each diagonal is one shorter than the last
    return np.fmax(1 + before + np.minimum(first, second), _NO_PAIR)


@lru_cache(maxsize=1)
def _tally(levels: int, most_pairs: int) -> tuple[Ints, Ints]:
    """Each cell's place in a table of terms while it is empty, and that table.

    With N pairs, N × entropy = N log₂ 2N − Σ terms. A cell of n pairs has the term n log₂ n, or
    n log₂ 2n on the diagonal, where both orders of a pair meet. `_NO_PAIR`'s terms are 0.
    """
    n = np.arange(most_pairs + 1)
    plain = np.rint(n * np.log2(n.clip(1)) * _BIT).astype(np.int64)
    empty = np.full(1 + levels * (levels + 1) // 2, 2 * len(n), np.uint32)
    empty[_NO_PAIR], empty[1 : levels + 1] = 0, len(n)
    return empty, np.concatenate([0 * n, plain + n * _BIT, plain])


@kernel
def _slide(
    cells: Array,
    stride: int,
    inside: Array,
    leaving: Array,
    entering: Array,
    tally: Array,
    terms: Array,
    result: Floats,
) -> None:
    """Move one matrix along each row, and change only the cells of pairs that leave or enter.

    `inside`, `leaving` and `entering` are places in `cells`, counted from the window's corner.
    """
    gains, on_diagonal = terms[1:] - terms[:-1], terms[len(inside) + 1 :]
    one = np.uint32(1)  # unsigned indices spare numba its test for negative ones
    for row in range(len(result)):
        window, total = cells[row * stride :], 0
        for place in inside:
            total += gains[tally[window[place]]]
            tally[window[place]] += one
        for column in range(result.shape[1]):
            if column:
                for k in range(len(leaving)):
                    old, new = window[leaving[k]], window[entering[k]]
                    fewer = tally[old] - one
                    tally[old] = fewer
                    before = tally[new]
                    tally[new] = before + one
                    total += gains[before] - gains[fewer]
                window = window[1:]
            pairs = len(inside) - int(tally[_NO_PAIR])
            result[row, column] = (on_diagonal[pairs] - total) / (max(pairs, 1) * _BIT)
        for place in inside:
            tally[window[place]] -= one
