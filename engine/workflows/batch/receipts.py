"""The record that a scene is finished: with what, in which files, and what was found."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import asdict, dataclass
from pathlib import Path

from ...json_files import json_text
from ...raster.gdal_calls import file_name, stamp
from ...staging import write_text

RECEIPT = "scene.json"
_HEADING = {"format": "bayescover-scene", "format_version": 1}
# QGIS adds these to a scene that is merely looked at.
_VIEWERS_FILES = ".aux.xml", ".ovr", ".qml", ".properties"


@dataclass(frozen=True)
class Receipt:
    inputs: str  # the checksum of all that the maps depend on
    files: Mapping[str, list[int]]  # the `stamp` of each map, by its file's name
    hectares: list[float]  # (class,)
    intervals: list[list[float]] | None  # (2, class), from aerosol error
    warnings: list[str]

    def save(self, path: Path) -> None:
        write_text(path, json_text(_HEADING | asdict(self)))

    def covers(self, inputs: str, maps: Iterable[Path]) -> bool:
        return inputs == self.inputs and all(stamp(p) == self.files.get(p.name) for p in maps)


def load_receipt(folder: Path) -> Receipt | None:
    """One that cannot be read only means that the scene is mapped again."""
    with suppress(OSError, ValueError, TypeError, KeyError, AttributeError):
        stored = json.loads((folder / RECEIPT).read_bytes())
        if {key: stored.pop(key) for key in _HEADING} == _HEADING:
            return Receipt(**stored | {"files": dict(stored["files"])})
    return None


def checksum(facts: object, sources: Iterable[Iterable[str]]) -> str:
    """Of each source's files, by name and not by folder, so that a batch can be moved."""
    stamps = [
        sorted([file_name(f), stamp(f)] for f in set(own) if not f.lower().endswith(_VIEWERS_FILES))
        for own in sources
    ]
    return hashlib.sha256(ascii([facts, stamps]).encode()).hexdigest()
