"""GDAL's failures as our errors, without changing how GDAL behaves for the rest of QGIS."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path, PurePath

from osgeo import gdal, ogr, osr

from ..errors import BayesCoverError, InputError
from ..staging import cannot_write
from ..text import tr


def file_name(path: str) -> str:
    """A dataset's name without the tokens and passwords of a URL or a connection string."""
    return PurePath(re.split(r"[?\s]\w+=", path)[0]).name


def stored_file(path: str) -> str:
    """The archive around a file in one, and any other path as it is."""
    packed = re.match(r"/vsi(?:zip|tar|gzip)/\{?(.+?\.(?:zip|tar|tgz|gz))\}?(/|$)", path, re.I)
    return packed[1] if packed else path


@contextmanager
def gdal_exceptions() -> Iterator[None]:
    """Make GDAL raise RuntimeError, in this thread only."""
    with gdal.ExceptionMgr(), ogr.ExceptionMgr(), osr.ExceptionMgr():
        yield


@contextmanager
def _failing_as(explain: Callable[[Exception], BayesCoverError]) -> Iterator[None]:
    try:
        with gdal_exceptions():
            yield
    except RuntimeError as error:
        raise explain(error) from error


@contextmanager
def gdal_reading(path: str) -> Iterator[None]:
    message = tr("Cannot read '{name}'. It may be damaged or incomplete, or have moved. ({cause})")
    name = file_name(path)
    with _failing_as(lambda cause: InputError(message.format(name=name, cause=cause))):
        yield


@contextmanager
def gdal_writing(path: Path) -> Iterator[None]:
    with _failing_as(lambda cause: cannot_write(path, cause)):
        yield
