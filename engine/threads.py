"""Work on several threads, with progress, cancelling and errors on the one that started it."""

from __future__ import annotations

import threading
from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import FIRST_EXCEPTION, ThreadPoolExecutor, wait
from contextlib import AbstractContextManager, nullcontext, suppress
from dataclasses import replace
from functools import partial
from typing import TypeAlias, TypeVar

from .job import Job

Item = TypeVar("Item")
Result = TypeVar("Result")
Check: TypeAlias = Callable[[], None]  # call it often: it raises once the job is over
_HEARTBEAT_SECONDS = 0.05


class _Stopped(Exception):
    """Ends a worker whose job is over for a reason that is reported elsewhere."""


def runs(size: int, length: int) -> list[slice]:
    return [slice(start, min(start + length, size)) for start in range(0, size, length)]


def share_out(task: Callable[[Item], Result], items: Sequence[Item], job: Job) -> list[Result]:
    """A brief task's results, in the items' order. A lone thread is not worth starting."""
    if min(job.threads, len(items)) > 1:
        return in_threads(items, lambda _: nullcontext(task), job.threads, job)
    results = []
    for item in items:
        results.append(task(item))
        job.advance(len(results) / len(items))
    return results


def side_by_side(
    task: Callable[[Item, Job], Result], items: Sequence[Item], job: Job
) -> list[Result]:
    """A long task's results. Each item gets a job of one thread, for progress and cancelling."""
    done = [0.0] * len(items)

    def run(check: Check, index: int) -> Result:
        def is_cancelled() -> bool:
            check()
            return False

        own = Job(1, progress=partial(done.__setitem__, index), is_cancelled=is_cancelled)
        return task(items[index], own)

    whole = replace(job, progress=lambda _: job.progress(sum(done) / max(1, len(done))))
    return in_threads(
        range(len(items)), lambda check: nullcontext(partial(run, check)), job.threads, whole
    )


def in_threads(
    items: Sequence[Item],
    start: Callable[[Check], AbstractContextManager[Callable[[Item], Result]]],
    threads: int,
    job: Job,
) -> list[Result]:
    """Results in the items' order. Each thread enters `start` to get its task."""
    waiting, stop = deque(enumerate(items)), threading.Event()
    results: dict[int, Result] = {}

    def check() -> None:
        if stop.is_set():
            raise _Stopped

    def take() -> tuple[int, Item]:
        check()
        try:
            return waiting.popleft()
        except IndexError:
            raise _Stopped from None

    def work() -> None:
        with suppress(_Stopped), start(check) as task:
            while True:
                index, item = take()
                results[index] = task(item)

    with ThreadPoolExecutor(threads, thread_name_prefix="bayescover") as pool:
        try:
            running = {pool.submit(work) for _ in range(min(threads, max(1, len(items))))}
            while running:
                ended, running = wait(running, _HEARTBEAT_SECONDS, FIRST_EXCEPTION)
                for future in ended:
                    future.result()
                job.advance(len(results) / max(1, len(items)))
        finally:
            stop.set()
    return [results[index] for index in range(len(items))]
