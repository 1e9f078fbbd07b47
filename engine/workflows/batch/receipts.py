"""The record that a scene is finished: with what, in which files, and what was found."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import asdict, dataclass
from pathlib import Path

from ...json_files import json_text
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


def stamp(path: Path) -> list[int]:
    """Size and time of writing, which renaming keeps. Empty if there is no such file here."""
    with suppress(OSError):
        status = path.stat()
        return [status.st_size, status.st_mtime_ns]
    return []


def checksum(facts: object, files: Iterable[str]) -> str:
    """Files count by name and not by folder, so that a batch can be moved with its scenes."""
    own = {Path(file) for file in files if not file.lower().endswith(_VIEWERS_FILES)}
    stamps = sorted([path.name, stamp(path)] for path in own)
    return hashlib.sha256(ascii([facts, stamps]).encode()).hexdigest()
