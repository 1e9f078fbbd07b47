"""What a long job needs from whoever runs it: threads, a log, a progress bar and a stop button."""

from __future__ import annotations

import os
from collections.abc import Callable
from dataclasses import dataclass, replace

from .errors import Cancelled
from .text import tr


def _ignore(_: object) -> None:
    pass


def usable_cores() -> int:
    """Fewer than the machine has where a cluster or a container confines this process."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


@dataclass(frozen=True)
class Job:
    """The callbacks are only ever called from the thread that started the job."""

    threads: int = usable_cores()
    note: Callable[[str], None] = _ignore
    warn: Callable[[str], None] = _ignore
    progress: Callable[[float], None] = _ignore
    is_cancelled: Callable[[], bool] = lambda: False

    def check(self) -> None:
        if self.is_cancelled():
            raise Cancelled(tr("Cancelled. Nothing was written."))

    def advance(self, done: float) -> None:
        """Report the share of the work that is done, and stop here if cancelled."""
        self.progress(done)
        self.check()

    def part(self, start: float, stop: float) -> Job:
        """The same job, with its progress from 0 to 1 shown from `start` to `stop`."""
        return replace(self, progress=lambda done: self.progress(start + done * (stop - start)))
