"""The dock's choices and results, as a project file holds them."""

from __future__ import annotations

import json
from collections.abc import Callable
from dataclasses import asdict, dataclass, replace

from qgis.core import QgsProject

from .choices import Choices

_SCOPE, _KEY, _VERSION = "BayesCover", "dock", 1
_KEY_ORDER = "keys"
_FILES = "PRIOR_MODEL", "REALISATIONS"


@dataclass(frozen=True)
class State:
    choices: Choices | None
    layer_ids: dict[str, dict[str, str]]  # by kind of group, and then by view


def store(state: State) -> None:
    project = QgsProject.instance()
    choices = state.choices and _with_paths(state.choices, project.writePath)
    entry = {"format_version": _VERSION} | asdict(replace(state, choices=choices))
    project.writeEntry(_SCOPE, _KEY, json.dumps(entry))


def stored() -> State:
    """Empty if the project has none, or none that this version understands."""
    project = QgsProject.instance()
    try:
        entry = json.loads(project.readEntry(_SCOPE, _KEY)[0])
        if entry["format_version"] == _VERSION:
            choices = _with_paths(Choices(**entry["choices"]), project.readPath)
            return State(choices, {kind: dict(ids) for kind, ids in entry["layer_ids"].items()})
    except (ValueError, KeyError, TypeError, AttributeError):
        pass
    return State(None, {})


def stored_key_order() -> list[str]:
    """The classes that the number keys record."""
    return list(QgsProject.instance().readListEntry(_SCOPE, _KEY_ORDER)[0])


def store_key_order(names: list[str]) -> None:
    QgsProject.instance().writeEntry(_SCOPE, _KEY_ORDER, names)


def _with_paths(choices: Choices, convert: Callable[[str], str]) -> Choices:
    """Relative to the project, if its own paths are."""
    model, folder = (path and convert(path) for path in (choices.model, choices.folder))
    imagery, training = (
        {name: convert(value) if name in _FILES else value for name, value in values.items()}
        for values in (choices.imagery, choices.training)
    )
    return replace(choices, imagery=imagery, training=training, model=model, folder=folder)
