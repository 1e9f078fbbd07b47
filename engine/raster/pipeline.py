"""The one block pipeline. It owns the threads, progress and cancelling of every raster job."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

import numpy as np
from osgeo import gdal

from ..job import Job
from ..threads import Check, in_threads
from .block import Block
from .grid import Window
from .plan import Plan
from .reader import StackReader
from .shared_blocks import SharedBlocks
from .stack import Stack

Result = TypeVar("Result")


@dataclass(frozen=True)
class Worker:
    """What a task may use on its thread. Call `check` often: it raises once the job is over."""

    read: Callable[[Window], Block]
    check: Callable[[], None]

    def read_other(self, stack: Stack, window: Window) -> Block:
        """From another stack on the same grid. Its files are open for this read only."""
        return StackReader(stack, self.check, {}).read(window)


def for_each_window(
    plan: Plan, windows: Sequence[Window], task: Callable[[Worker, Window], Result], job: Job
) -> list[Result]:
    """Run `task` on every window, and return its results in the windows' order.

    Each thread takes a window from reading to writing before it takes another. So one thread's
    reading overlaps another's computing, and no queue of blocks can grow.
    """
    threads = max(1, min(job.threads, plan.most_threads, len(windows)))
    shared = {
        source: SharedBlocks(block, source.grid.window, most, reads_overlap=plan.margin > 0)
        for source, (block, most) in plan.shared.items()
    }

    @contextmanager
    def start(check: Check) -> Iterator[Callable[[Window], Result]]:
        # JPEG 2000's decoder would otherwise use every core, whatever the user allowed.
        with gdal.config_option("GDAL_NUM_THREADS", str(job.threads // threads)):
            yield partial(task, Worker(StackReader(plan.stack, check, shared).read, check))

    _keep_freed_memory()
    return in_threads(windows, start, threads, job)


def _keep_freed_memory() -> None:
    """glibc hands memory back to the system above twice the largest block that it has freed.

    Without this, each window's arrays may be faulted in afresh, which adds a quarter to a run.
    """
    np.empty(30 * 2**20, np.uint8)
