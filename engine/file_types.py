"""The types of file that outputs can be."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

from .errors import OutputError
from .text import tr

GEOTIFF = "tif", "tiff"
TABLE_SUFFIXES: tuple[str, ...] = "gpkg", "csv"


def typed_path(path: str, suffixes: Sequence[str]) -> Path:
    if Path(path).suffix.lower()[1:] not in suffixes:
        message = tr("'{path}' cannot be written as that type of file. End it with {suffixes}.")
        endings = " / ".join(f".{suffix}" for suffix in suffixes)
        raise OutputError(message.format(path=path, suffixes=endings))
    return Path(path)
