"""Which row of its table a layer's value belongs to: by name, by number or by range."""

from __future__ import annotations

import math
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from ..arrays import Floats, Ints
from ..errors import InputError
from ..kernels.jit import kernel
from ..models.legend import ClassKey, class_key
from ..models.weighting import quantiles
from ..text import tr
from ..typed_lists import decimal, may_be_thousands

EXACT_CODES = 2**24  # float32 cannot tell larger ones apart
_MOST_CODES = 48  # more whole numbers than CORINE's 44 are taken for a measurement
_EDGE_DIGITS = 4
_NUMBER = r"([+-]?\d+(?:[.,]\d+)?(?:e[+-]?\d+)?)"
_RANGE = re.compile(rf"{_NUMBER}(?: ?(?:to|\.\.|[-–]) ?{_NUMBER})?")
_BOUND = re.compile(rf"([<>]=?) ?{_NUMBER}")
_SIGNS = str.maketrans({"−": "-", "≤": "<=", "≥": ">="})


@dataclass(frozen=True)
class Layer:
    """Hard evidence, among the rows of a block's values."""

    title: str
    row: int
    names: Mapping[int, str]  # of those values that have one
    is_numeric: bool  # or else its values only stand for their names


@dataclass(frozen=True)
class States:
    """Spans of values in rising order. Where two touch, that value belongs to the higher."""

    lows: Floats
    highs: Floats
    rows: Ints  # each span's row of the table
    count: int  # of the rows

    @classmethod
    def of(cls, texts: Sequence[str], layer: Layer) -> States:
        """If the layer names its values, a row may name one that it lacks."""
        named: dict[ClassKey | None, list[int]] = {}
        for value, name in layer.names.items():
            named.setdefault(class_key(name), []).append(value)
        spans: list[tuple[float, float, int]] = []
        for row, text in enumerate(texts):
            if class_key(text) in named:
                spans += [(value, value, row) for value in named[class_key(text)]]
            elif layer.is_numeric and (span := _span(text)):
                if span[0] == span[1] and abs(span[0]) >= EXACT_CODES:
                    message = tr(
                        "The codes of '{layer}' are too long to tell apart. Renumber them."
                    )
                    raise InputError(message.format(layer=layer.title))
                spans.append((*span, row))
            elif not layer.names:
                message = tr(
                    "'{layer}' holds numbers, but its table has the state '{state}'. Write "
                    "states such as 3, 10 to 20.5, < 10 or >= 1200."
                )
                raise InputError(message.format(layer=layer.title, state=text))
        spans.sort()
        for (low, high, row), (next_low, _, next_row) in pairwise(spans):
            if next_low < high or next_low == low:
                message = tr("The states '{first}' and '{second}' of '{layer}' overlap.")
                facts = {"first": texts[row], "second": texts[next_row], "layer": layer.title}
                raise InputError(message.format(**facts))
        lows, highs, rows = np.reshape(spans, (-1, 3)).T
        return cls(lows.astype(np.float32), highs.astype(np.float32), rows.astype(int), len(texts))

    def find(self, values: Floats) -> Ints:
        """Each value's row. That is `count` for nodata, and `count + 1` if it has no row."""
        return _find(values, self.lows, self.highs, self.rows, self.count)


def choose_states(
    seen: Floats, labelled: Floats, weights: Floats, names: Mapping[int, str], bins: int
) -> list[str]:
    """A state for each value that was `seen`, or ranges that share the labelled values evenly."""
    distinct = np.unique(seen)
    if not (distinct % 1).any() and (names or len(distinct) <= _MOST_CODES):
        texts = [names.get(value) or str(value) for value in sorted({*map(int, distinct), *names})]
        return list({class_key(text): text for text in texts}.values())
    shares = tuple(np.arange(1, bins) / bins)
    edges = [
        np.format_float_positional(edge, _EDGE_DIGITS, fractional=False, trim="-")
        for edge in quantiles(labelled, weights, shares)
    ]
    # With a fourth decimal, 1.234 cannot pass for thousands in a spreadsheet of any language.
    edges = [edge + "0" * (edge[-4:-3] == ".") for edge in dict.fromkeys(edges)]
    return [f"< {edges[0]}", *(f"{a} to {b}" for a, b in pairwise(edges)), f">= {edges[-1]}"]


def _span(text: str) -> tuple[float, float] | None:
    """The least and greatest value, as precise as a raster's are. None if it is no number."""
    text = text.translate(_SIGNS).casefold()
    if any(may_be_thousands(number.lstrip("+-")) for number in re.findall(_NUMBER, text)):
        return None
    if found := _RANGE.fullmatch(text):
        low, high = (_single(number) for number in (found[1], found[2] or found[1]))
        return (low, high) if low <= high else None
    if not (found := _BOUND.fullmatch(text)):
        return None
    edge, far = _single(found[2]), math.inf if found[1][0] == ">" else -math.inf
    near = edge if "=" in found[1] else float(np.nextafter(np.float32(edge), np.float32(far)))
    return min(near, far), max(near, far)


def _single(number: str) -> float:
    return float(np.float32(np.clip(decimal(number), -1e38, 1e38)))


@kernel
def _find(values: Floats, lows: Floats, highs: Floats, rows: Ints, count: int) -> Ints:
    found = np.full(len(values), count + 1, np.uint16)
    for i in range(len(values)):
        value = values[i]
        if value != value:
            found[i] = count
        elif i and value == values[i - 1]:
            found[i] = found[i - 1]
        elif len(lows):
            span, left = 0, len(lows)
            while left > 1:  # a binary search with no branch to mispredict
                half = left // 2
                span, left = span + half * (lows[span + half] <= value), left - half
            if lows[span] <= value <= highs[span]:
                found[i] = rows[span]
    return found
