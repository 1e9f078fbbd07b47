"""From what the user gave to scenes with names of their own."""

from __future__ import annotations

import os
from collections.abc import Sequence
from pathlib import Path

from ...errors import InputError
from ...job import Job
from ...text import tr
from ..products.download import is_safe
from .folders import scenes_in
from .lists import listed_paths, located
from .scene import SCENE_SUFFIXES, Scene, named_apart

MOST_SCENES = 100_000


def find_scenes(given: Path | Sequence[str], left_out: Sequence[Path], job: Job) -> list[Scene]:
    """From a folder, a list file or paths. Searching a folder passes over the files `left_out`."""
    if not isinstance(given, Path):
        rows = [[located(path, Path.cwd())] for path in given]
    elif not given.exists():
        message = tr("'{path}' does not exist. Give a folder of scenes, or a file that lists them.")
        raise InputError(message.format(path=given))
    elif given.is_file() and given.suffix.lower() not in SCENE_SUFFIXES:
        rows = listed_paths(given, job)
    else:
        rows = [[given.resolve().as_posix()]]
    found, others = [], {path.resolve() for path in left_out}
    for row in rows:
        job.check()
        is_folder = len(row) == 1 and os.path.isdir(row[0]) and not is_safe(Path(row[0]))
        inside = scenes_in(Path(row[0]), others, job) if is_folder else []
        # An empty folder in a list is a scene that fails, so that it is not lost in silence.
        found += inside or ([] if is_folder and len(rows) == 1 else [Scene.of(*row)])
    scenes = list(dict.fromkeys(found))
    if not scenes:
        message = tr(
            "There is no scene in '{name}'. A scene is a raster, or a Sentinel-2 or Landsat "
            "product."
        )
        raise InputError(message.format(name=given.name if isinstance(given, Path) else given))
    if len(scenes) > MOST_SCENES:
        message = tr("There are {count:,} scenes, and the limit is {most:,}. Split the batch.")
        raise InputError(message.format(count=len(scenes), most=MOST_SCENES))
    return named_apart(scenes)
