"""What our JSON files share: a named and versioned format, readable lines, and checked numbers."""

from __future__ import annotations

import json
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

import numpy as np

from .arrays import Floats, Ints
from .errors import InputError
from .version import VERSION

Content = TypeVar("Content")


@dataclass(frozen=True)
class FileKind:
    """A format, and what to say of a file's {name} and the {cause} when it cannot be loaded."""

    name: str
    version: int
    unreadable: str
    foreign: str
    newer: str
    damaged: str

    def heading(self) -> dict[str, Any]:
        written_by = f"BayesCover {VERSION}"
        return {"format": self.name, "format_version": self.version, "written_by": written_by}

    def load(self, path: Path, parse: Callable[[dict[str, Any]], Content]) -> Content:
        try:
            document = json.loads(path.read_bytes())
        except OSError as error:
            raise InputError(
                self.unreadable.format(name=path.name, cause=error.strerror)
            ) from error
        except (ValueError, RecursionError):
            document = None
        if not isinstance(document, dict) or document.get("format") != self.name:
            raise InputError(self.foreign.format(name=path.name))
        try:
            if document["format_version"] > self.version:
                raise InputError(self.newer.format(name=path.name))
            return parse(document)
        except (KeyError, TypeError, ValueError, OverflowError) as error:
            raise InputError(self.damaged.format(name=path.name, cause=error)) from error


def json_text(document: Mapping[str, object]) -> str:
    """One line for each key and each item of a list, so that files can be read and compared."""
    return "{\n" + ",\n".join(f' "{key}": {_lines(v)}' for key, v in document.items()) + "\n}\n"


def numbers(entries: list[Any], key: str, *shape: int) -> Floats:
    """Each entry's finite value under a key."""
    values = np.array([entry[key] for entry in entries], float)
    require(values.shape == (len(entries), *shape) and np.isfinite(values).all(), key)
    return values


def positive(entries: list[Any], key: str, *shape: int) -> Floats:
    values = numbers(entries, key, *shape)
    require((values > 0).all(), key)
    return values


def indices(entries: list[Any], key: str, count: int, *shape: int) -> Ints:
    """Whole numbers from 0 up to `count`, which is left out."""
    values = numbers(entries, key, *shape)
    require(((values >= 0) & (values < count) & (values % 1 == 0)).all(), key)
    return values.astype(int)


def symmetric(entries: list[Any], key: str, size: int) -> Floats:
    """Matrices that were stored as their `lower_triangle`."""
    rows, columns = np.tril_indices(size)
    triangles = numbers(entries, key, len(rows))
    matrices = np.empty((len(entries), size, size))
    matrices[:, rows, columns] = matrices[:, columns, rows] = triangles
    return matrices


def lower_triangle(matrix: Floats) -> Floats:
    return matrix[np.tril_indices(len(matrix))]


def require(condition: object, key: str) -> None:
    if not condition:
        raise ValueError(key)


def _lines(value: object) -> str:
    if isinstance(value, list):
        return "[\n  " + ",\n  ".join(map(_lines, value)) + "\n ]"
    return json.dumps(value, ensure_ascii=False, allow_nan=False, default=np.ndarray.tolist)
