"""Keeping Python's garbage collector from stalling the window during background work."""

from __future__ import annotations

import gc
import threading
from collections.abc import Iterator
from contextlib import contextmanager

_LOCK = threading.Lock()
_users: list[None] = []


@contextmanager
def sparing_older_objects() -> Iterator[None]:
    """Collections within this block skip what existed before it.

    Going through all of QGIS's and numba's objects stops every thread for a tenth of a second. It
    could also destroy another plugin's widgets, on a thread where that is not allowed.
    """
    with _LOCK:
        _users.append(None)
        gc.freeze()
    try:
        yield
    finally:
        with _LOCK:
            _users.pop()
            if not _users:
                gc.unfreeze()
