"""What one of our maps records of how it was made. Another tool's records nothing."""

from __future__ import annotations

import json
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from ..errors import InputError
from ..text import tr
from .gdal_calls import gdal_reading
from .source import open_dataset
from .stack import Stack

METHOD_KEY, MODEL_KEY = "BAYESCOVER_METHOD", "BAYESCOVER_MODEL_SHA256"
BANDS_KEY, PARAMETERS_KEY = "BAYESCOVER_BANDS", "BAYESCOVER_PARAMETERS"
_HISTORY_KEY = "BAYESCOVER_HISTORY"
_MODEL_KEYS = METHOD_KEY, MODEL_KEY, BANDS_KEY


@dataclass(frozen=True)
class Provenance:
    name: str
    metadata: Mapping[str, str]

    @classmethod
    def of(cls, stack: Stack) -> Provenance:
        return cls(stack.name, metadata_of(stack.sources[0].path))

    @property
    def method(self) -> str:
        return self.metadata.get(METHOD_KEY, "")

    @property
    def model(self) -> str:
        return self.metadata.get(MODEL_KEY, "")

    @property
    def runs(self) -> list[dict[str, Any]]:
        """The parameters of the run that mapped the imagery, and of each that revised the map."""
        with suppress(ValueError, TypeError):
            earlier = json.loads(self.metadata.get(_HISTORY_KEY, "[]"))
            return [
                dict(run) for run in (*earlier, json.loads(self.metadata.get(PARAMETERS_KEY, "{}")))
            ]
        return [{}]

    @property
    def inheritance(self) -> dict[str, str]:
        """The metadata of a map that is made from this one."""
        kept = {k: text for k, text in self.metadata.items() if k in _MODEL_KEYS}
        return kept | {_HISTORY_KEY: json.dumps(self.runs, ensure_ascii=False)}


def metadata_of(path: str) -> dict[str, str]:
    """Empty if the raster cannot be opened."""
    with suppress(InputError), gdal_reading(path):
        return open_dataset(path).GetMetadata()
    return {}


def is_map(path: str) -> bool:
    """Whether one of our models made this raster."""
    return METHOD_KEY in metadata_of(path)


def model_mismatch(stacks: Iterable[Stack | None]) -> str:
    """A sentence on two of the maps that different models made. Empty if there are none."""
    maps = (Provenance.of(stack) for stack in stacks if stack)
    names = list({own.model: own.name for own in maps if own.model}.values())
    text = tr("'{first}' and '{second}' were made by different models.")
    return text.format(first=names[0], second=names[1]) if len(names) > 1 else ""


def require_one_model(*stacks: Stack | None) -> None:
    if mismatch := model_mismatch(stacks):
        advice = tr("Give maps from one run. After training again, write all of the maps again.")
        raise InputError(f"{mismatch} {advice}")
