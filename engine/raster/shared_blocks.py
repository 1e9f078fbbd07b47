"""Decoding a file's block once, where several windows need parts of it.

Sentinel-2's JPEG 2000 bands have blocks of 10.24 and 12.8 km, so no window can follow them all.
"""

from __future__ import annotations

import threading
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass, field

import numpy as np

from ..arrays import Array
from .grid import Window


@dataclass
class _Kept:
    unread: int  # pixels
    values: Future[Array] = field(default_factory=Future)


class SharedBlocks:
    """One file's decoded blocks, for all threads. Each is dropped once it has all been read.

    If reads overlap, no count tells when that is, and a block stays until newer ones push it out.
    """

    def __init__(
        self, block: Window, whole: Window, most_blocks: int, *, reads_overlap: bool = False
    ) -> None:
        self._block, self._whole, self._most_blocks = block, whole, most_blocks
        self._reads_overlap = reads_overlap
        self._kept: dict[Window, _Kept] = {}
        self._lock = threading.Lock()

    def order(self, window: Window, decode: Callable[[Window], Array]) -> Callable[[], Array]:
        """Decode the blocks that no thread has begun. The result waits for the rest and joins them.

        A thread that orders from all its files before it collects from any is seldom kept waiting.
        """
        parts = []
        for part in self._block.tiling(window):
            block = self._block.tile_at(part.column, part.row).overlap(self._whole)
            values, is_ours = self._claim(block, part)
            if is_ours:
                try:
                    values.set_result(decode(block))
                except BaseException as error:
                    values.set_exception(error)  # or other threads would wait for ever
                    raise
            parts.append((part, block, values))

        def collect() -> Array:
            first = parts[0][2].result()
            joined = np.empty((len(first), window.height, window.width), first.dtype)
            for part, block, values in parts:
                part.within(window).cut(joined)[:] = part.within(block).cut(values.result())
            return joined

        return collect

    def _claim(self, block: Window, part: Window) -> tuple[Future[Array], bool]:
        with self._lock:
            is_new = block not in self._kept
            kept = self._kept.pop(block, None) or _Kept(block.size)
            kept.unread -= part.size
            if kept.unread > 0 or self._reads_overlap:
                self._kept[block] = kept
            if len(self._kept) > self._most_blocks:  # masks and extents leave parts unread
                del self._kept[next(iter(self._kept))]
        return kept.values, is_new
