"""Cutting a stack into windows that follow its files' own blocks and fit in memory."""

from __future__ import annotations

import math
from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from .grid import Grid, GridMapping, Window
from .source import Source
from .stack import Stack

_USUAL_SIDE = 512  # smaller windows spend their time in Python
_LEAST_SIDE = 16
_COMFORTABLE_BYTES = 64 * 2**20  # for one window
_MOST_BYTES = 400 * 2**20  # for one window
_BUDGET_BYTES = 800 * 2**20  # for all threads together
_SHARED_BYTES = 200 * 2**20  # for blocks that wait for their other windows
_CHEAP_BLOCK_BYTES = 2**16  # decoding such a block again costs less than keeping it


@dataclass(frozen=True)
class Plan:
    stack: Stack
    pattern: Window  # one window; the others repeat it in every direction
    most_threads: int
    shared: Mapping[Source, int]  # the files whose blocks windows cut, and how many to keep
    margin: int = 0  # pixels that `margins.read_with_margin` adds on every side of a window

    def windows(self, area: Window) -> list[Window]:
        return list(self.pattern.tiling(area))


def plan_windows(stack: Stack, extra_bytes: int, margin: int = 0) -> Plan:
    """`extra_bytes` is what the job itself holds for each pixel of a window."""
    grid = stack.grid
    blocks, costs = zip(*(_block_on(grid, source) for source in stack.rasters), strict=True)
    anchor = blocks[np.argmax(costs)]
    block_width = min(max(block.width for block in blocks), grid.width)
    block_height = min(max(block.height for block in blocks), grid.height)

    def cost(width: int, height: int) -> float:
        pixels = (min(width, grid.width) + 2 * margin) * (min(height, grid.height) + 2 * margin)
        return pixels * (extra_bytes + sum(costs))

    width, height = _whole_blocks(block_width), _whole_blocks(block_height)
    # Give up first the blocks beyond one, and only then the wholeness of a block.
    for limit, least_width, least_height in (
        (_COMFORTABLE_BYTES, block_width, block_height),
        (_MOST_BYTES, 1, 1),
    ):
        while cost(width, height) > limit and height >= 2 * max(least_height, _LEAST_SIDE):
            height = height // 2 // least_height * least_height
        while cost(width, height) > limit and width >= 2 * max(least_width, _LEAST_SIDE):
            width = width // 2 // least_width * least_width

    held = cost(max(width, block_width), max(height, block_height))
    pattern = Window(anchor.column, anchor.row, width, height)
    shared = _shared_by_margins(stack, height, margin) if margin else _shared(stack, pattern)
    return Plan(stack, pattern, max(1, int(_BUDGET_BYTES // held)), shared, margin)


def _shared(stack: Stack, pattern: Window) -> dict[Source, int]:
    cut = [source for source in stack.band_files if _cuts(pattern, stack.grid, source)]
    return {source: max(2, _SHARED_BYTES // len(cut) // source.block_bytes) for source in cut}


def _shared_by_margins(stack: Stack, height: int, margin: int) -> dict[Source, int]:
    """Margins cut every block. Keep those that one row of windows touches, for the next row."""
    cut = [source for source in stack.band_files if source.block_bytes > _CHEAP_BLOCK_BYTES]
    shared = {}
    for source in cut:
        block = GridMapping(source.grid, stack.grid).block(source.block)
        rows = math.ceil(height / block.height) + 2 * math.ceil(margin / block.height)
        columns = math.ceil(stack.grid.width / block.width) + 2  # threads run a little apart
        bands = sum(file is source for file, _ in stack.layers)
        block_bytes = bands * source.block.size * source.dtype.itemsize
        shared[source] = max(2, min(rows * columns, _SHARED_BYTES // len(cut) // block_bytes))
    return shared


def _cuts(pattern: Window, grid: Grid, source: Source) -> bool:
    """Whether the edges of windows run through blocks that are worth keeping."""
    mapping = GridMapping(source.grid, grid)
    if source.block_bytes <= _CHEAP_BLOCK_BYTES or not mapping.keeps_axes:
        return source.block_bytes > _CHEAP_BLOCK_BYTES
    block = mapping.block(source.block)
    return any(
        (start - block_start) % block_side or (side < whole and side % block_side)
        for start, side, block_start, block_side, whole in (
            (pattern.column, pattern.width, block.column, block.width, grid.width),
            (pattern.row, pattern.height, block.row, block.height, grid.height),
        )
    )


def _whole_blocks(side: int) -> int:
    return math.ceil(_USUAL_SIDE / side) * side


def _block_on(grid: Grid, source: Source) -> tuple[Window, float]:
    """A source's block on the grid, and the bytes that reading takes for each pixel there."""
    mapping = GridMapping(source.grid, grid)
    magnification = mapping.magnification()
    # GDAL's decoder, its cache and our array each hold a copy; resampling makes one more.
    copies = 3 / magnification + (source.grid != grid)
    is_coarse = magnification > 16  # so that decoding a block again costs little
    block = Window(0, 0, 1, 1) if is_coarse else mapping.block(source.block)
    return block, len(source.bands) * source.dtype.itemsize * copies
