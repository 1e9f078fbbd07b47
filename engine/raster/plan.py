"""Cutting a stack into windows that follow its files' own blocks and fit in memory."""

from __future__ import annotations

import math
from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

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
_STRIP_ROWS = 64  # of a striped file that windows do not follow, decoded at once
_CHEAP_BLOCK_BYTES = 2**16  # decoding such a block again costs less than keeping it


class Sharing(NamedTuple):
    block: Window  # what is decoded at once
    most_blocks: int  # to keep


@dataclass(frozen=True)
class Plan:
    stack: Stack
    pattern: Window  # one window; the others repeat it in every direction
    most_threads: int
    shared: Mapping[Source, Sharing]  # the files whose blocks windows cut
    margin: int = 0  # pixels that `margins.read_with_margin` adds on every side of a window

    def windows(self, area: Window) -> list[Window]:
        return list(self.pattern.tiling(area))


def plan_windows(stack: Stack, extra_bytes: int, margin: int = 0) -> Plan:
    """`extra_bytes` is what the job itself holds for each pixel of a window."""
    grid = stack.grid
    on_grid = {source: _block_on(grid, source) for source in stack.rasters}
    striped = {} if margin else _lesser_strips(stack, on_grid)
    blocks, costs = zip(*(on_grid[own] for own in on_grid if own not in striped), strict=True)
    anchor, pixel_bytes = blocks[np.argmax(costs)], sum(cost for _, cost in on_grid.values())
    block_width = min(max(block.width for block in blocks), grid.width)
    block_height = min(max(block.height for block in blocks), grid.height)

    def cost(width: int, height: int) -> float:
        pixels = (min(width, grid.width) + 2 * margin) * (min(height, grid.height) + 2 * margin)
        return pixels * (extra_bytes + pixel_bytes)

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
    return Plan(stack, pattern, max(1, int(_BUDGET_BYTES // held)), shared | striped, margin)


def _lesser_strips(
    stack: Stack, on_grid: Mapping[Source, tuple[Window, float]]
) -> dict[Source, Sharing]:
    """Striped files that are the lesser part of a tiled stack, as elevation often is.

    Windows that followed them too would hold a whole row of tiles, and leave memory for one thread.
    """
    tiled = [(b, cost) for own, (b, cost) in on_grid.items() if own.block.width < own.grid.width]
    strips = [
        own
        for own in stack.band_files
        if own.block.width >= own.grid.width
        and own.block.height <= _STRIP_ROWS
        and GridMapping(own.grid, stack.grid).keeps_axes
    ]
    if not strips or sum(on_grid[own][1] for own in strips) > sum(cost for _, cost in tiled):
        return {}
    rows = 2 * _whole_blocks(max(block.height for block, _ in tiled))  # threads run a little apart
    sharings, held = {}, 0
    for own in strips:
        each = _STRIP_ROWS // own.block.height
        block = own.block._replace(height=each * own.block.height)
        height = GridMapping(own.grid, stack.grid).block(block).height
        sharings[own] = Sharing(block, math.ceil(rows / height) + 1)
        held += sharings[own].most_blocks * each * own.block_bytes
    return sharings if held <= _SHARED_BYTES else {}


def _shared(stack: Stack, pattern: Window) -> dict[Source, Sharing]:
    cut = [source for source in stack.band_files if _cuts(pattern, stack.grid, source)]
    return {s: Sharing(s.block, max(2, _SHARED_BYTES // len(cut) // s.block_bytes)) for s in cut}


def _shared_by_margins(stack: Stack, height: int, margin: int) -> dict[Source, Sharing]:
    """Margins cut every block. Keep those that one row of windows touches, for the next row."""
    cut = [source for source in stack.band_files if source.block_bytes > _CHEAP_BLOCK_BYTES]
    shared = {}
    for source in cut:
        block = GridMapping(source.grid, stack.grid).block(source.block)
        rows = math.ceil(height / block.height) + 2 * math.ceil(margin / block.height)
        columns = math.ceil(stack.grid.width / block.width) + 2  # threads run a little apart
        bands = sum(file is source for file, _ in stack.layers)
        block_bytes = bands * source.block.size * source.dtype.itemsize
        most = min(rows * columns, _SHARED_BYTES // len(cut) // block_bytes)
        shared[source] = Sharing(source.block, max(2, most))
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
