"""What the panel fills in for `batch`."""

from __future__ import annotations

import os
import zlib
from pathlib import Path

from ..engine.errors import InputError
from ..engine.staging import Staging, writing
from ..engine.text import tr
from .choices import MODEL_FILE, Choices
from .folders import profile_results, project_results
from .tasks import Values

_SHARED = "MASK", "INVERT_MASK", "SCALE", "OFFSET"


def batch_values(scenes: Path, model: Path, choices: Choices) -> Values:
    """The folder gets a copy of the model, since the panel's goes with its run."""
    try:
        content = model.read_bytes()
    except OSError:
        message = tr("The model '{path}' cannot be read. Classify, or load a model again.")
        raise InputError(message.format(path=model)) from None
    folder = _folder(scenes.resolve(), content, choices.folder)
    with writing(folder):
        folder.mkdir(parents=True, exist_ok=True)
        with Staging() as staging:
            staging.draft(folder / MODEL_FILE).write_bytes(content)
    paths = {"SCENES": scenes, "MODEL": folder / MODEL_FILE, "FOLDER": folder}
    shared = {name: value for name, value in choices.imagery.items() if name in _SHARED}
    return shared | {name: str(path) for name, path in paths.items()}


def _folder(scenes: Path, model: bytes, chosen: str) -> Path:
    """The same scenes and model resume in the same one, and another model replaces no maps."""
    name = f"batch-{scenes.name}-{zlib.crc32(os.fsencode(scenes) + model):08x}"
    homes = [Path(chosen) if chosen else project_results()]
    if os.access(scenes.parent, os.W_OK):
        homes.append(scenes.parent / f"{scenes.name}_bayescover")
    folders = [home / name for home in (*homes, profile_results()) if home]
    return next((folder for folder in folders if folder.is_dir()), folders[0])
