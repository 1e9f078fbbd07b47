"""Where a batch's tasks are done: in this process, or on a Dask cluster."""

from __future__ import annotations

import os
import queue
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import CancelledError
from contextlib import contextmanager, suppress
from functools import partial
from importlib import import_module
from operator import methodcaller
from typing import Any, TypeAlias
from uuid import uuid4

from ...dependencies import import_dask
from ...errors import BayesCoverError
from ...job import Job
from ...text import tr
from .tasks import Message, perform

# Each task's index and answer, as they come.
Runner: TypeAlias = Callable[[Sequence[Message], Job], Iterator[tuple[int, Message]]]

_TASKS_MODULE = "bayescover.engine.workflows.batch.tasks"
_CONNECT_SECONDS, _HEARTBEAT_SECONDS = 10, 0.1


@contextmanager
def open_runner(scheduler: str, job: Job) -> Iterator[Runner]:
    """`scheduler` is an address, a Dask scheduler file, or empty for this process's threads."""
    if not scheduler:
        yield _run_here
        return
    where = {"scheduler_file" if os.path.isfile(scheduler) else "address": scheduler}
    try:
        client = import_dask().Client(**where, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError, KeyError, TypeError, AssertionError) as error:
        message = tr(
            "Cannot reach a Dask scheduler at '{address}' ({cause}). Give the address that "
            "'dask scheduler' prints, such as tcp://127.0.0.1:8786, or unset SCHEDULER."
        )
        raise BayesCoverError(message.format(address=scheduler, cause=error)) from error
    try:
        if threads := client.nthreads():
            message = tr("Dask workers: {workers}. Scenes at a time: {threads}.")
            job.note(message.format(workers=len(threads), threads=sum(threads.values())))
        else:
            job.warn(tr("The scheduler has no workers yet. Waiting for 'dask worker' to join."))
        yield partial(_run_on, client)
    finally:
        with suppress(OSError):  # the scheduler is gone, which has been reported
            client.close(_CONNECT_SECONDS)


def _run_here(tasks: Sequence[Message], job: Job) -> Iterator[tuple[int, Message]]:
    for index, task in enumerate(tasks):
        yield index, perform(task, job.part(index / len(tasks), (index + 1) / len(tasks)))


def _run_on(client: Any, tasks: Sequence[Message], job: Job) -> Iterator[tuple[int, Message]]:
    """Only names and plain data are sent. So the scheduler needs no BayesCover, and workers find
    theirs whatever the plugin's folder is called here.
    """
    pipe, run = import_module("tlz").pipe, uuid4().hex
    ended: queue.SimpleQueue[Any] = queue.SimpleQueue()
    indices = {}
    for index, task in enumerate(tasks):
        job.check()
        steps = _TASKS_MODULE, import_module, methodcaller("perform", task)
        key = f"bayescover-{run}", task["name"]
        future = client.submit(pipe, *steps, key=key, priority=-index)
        indices[future] = index
        future.add_done_callback(ended.put)
    while indices:
        with suppress(queue.Empty):
            future = ended.get(timeout=_HEARTBEAT_SECONDS)
            yield indices.pop(future), _answer(future)
        job.advance(1 - len(indices) / len(tasks))


def _answer(future: Any) -> Message:
    try:
        if (error := future.exception()) is None:
            return future.result()
    except (CancelledError, OSError) as lost:
        error = lost
    if isinstance(error, CancelledError | ConnectionError) or future.status == "cancelled":
        return {"halt": tr("The connection to the Dask scheduler was lost.")}
    if isinstance(error, ImportError):
        message = tr("A worker cannot load BayesCover ({cause}). Install it on every worker.")
        return {"halt": message.format(cause=error)}
    if isinstance(error, import_dask().KilledWorker):
        return {"failure": tr("Every worker that tried this scene died, perhaps out of memory.")}
    return {"failure": repr(error)}
