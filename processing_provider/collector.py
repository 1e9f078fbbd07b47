"""Keeping Python's garbage collector from stalling the window during background work."""

from __future__ import annotations

import gc
import threading
from collections.abc import Iterator
from contextlib import contextmanager

_LOCK = threading.Lock()
_NEW_OBJECTS = 30_000  # between collections
_users: list[tuple[int, int, int]] = []  # for each, the thresholds from before the first


@contextmanager
def sparing_older_objects() -> Iterator[None]:
    """Collections within this block skip what existed before it.

    Going through all of QGIS's and numba's objects stops every thread for a tenth of a second. It
    could also destroy another plugin's widgets, on a thread where that is not allowed.
    They are also rarer, since loading numba makes many objects and next to no garbage.
    """
    with _LOCK:
        _users.append(_users[0] if _users else gc.get_threshold())
        gc.freeze()
        gc.set_threshold(_NEW_OBJECTS)
    try:
        yield
    finally:
        with _LOCK:
            usual = _users.pop()
            if not _users:
                gc.unfreeze()
                gc.set_threshold(*usual)
