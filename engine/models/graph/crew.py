"""Threads that share out the parts of a step, and stop when the job is cancelled."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from ...job import Job

Part = TypeVar("Part")
Result = TypeVar("Result")


def runs(size: int, length: int) -> list[slice]:
    return [slice(start, min(start + length, size)) for start in range(0, size, length)]


def share_out(task: Callable[[Part], Result], parts: Sequence[Part], job: Job) -> list[Result]:
    """Each part's result, in the parts' order, so that sums do not depend on the threads."""
    threads, results = min(job.threads, len(parts)), list[Result]()
    pool = ThreadPoolExecutor(max(threads, 1), thread_name_prefix="bayescover")
    try:
        for result in pool.map(task, parts) if threads > 1 else map(task, parts):
            results.append(result)
            job.advance(len(results) / len(parts))
    finally:
        pool.shutdown(cancel_futures=True)
    return results
