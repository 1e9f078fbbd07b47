"""What every scene of a batch is to be mapped with, as workers find it in the batch's folder."""

from __future__ import annotations

import json
import shutil
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import asdict, dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any

from ...errors import BayesCoverError
from ...models.model import Model
from ...models.model_file import load_model, model_checksum, save_model
from ...raster.source import Raster
from ...raster.vectors import write_features
from ...staging import UNFINISHED, write_text, writing
from ...text import tr
from ...version import VERSION

MAPS = "maps"  # the folder of the scenes' folders
DRAFTS = f"{UNFINISHED}batch-"  # apart from those of other algorithms that write there
_RUNNING = "bayescover-running-"
_MODEL, _SETTINGS, _POLYGONS = "model.json", "settings.json", "mask.gpkg"


@dataclass(frozen=True)
class Polygons:
    shapes: Sequence[bytes]  # WKB
    crs: str


@dataclass(frozen=True)
class Settings:
    maps: Sequence[str]
    extra: Sequence[Raster] = ()  # stacked after every scene's own bands
    mask: Raster | str | None = None  # a text stands for the polygons, and is their checksum
    invert_mask: bool = False
    mask_clouds: bool = True
    scale: float | None = None
    offset: float | None = None


@dataclass(frozen=True)
class Orders:
    """They stand for as long as their folder exists. So removing it stops every worker."""

    folder: Path
    settings: Settings
    model: Model
    model_checksum: str

    @property
    def polygons(self) -> Path:
        return self.folder / _POLYGONS

    def are_withdrawn(self) -> bool:
        return not (self.folder / _SETTINGS).exists()

    def scene_folder(self, name: str) -> Path:
        return self.folder.parent / MAPS / name


@contextmanager
def posted(
    output: Path, model: Model, settings: Settings, polygons: Polygons | None
) -> Iterator[Orders]:
    """Takes the output folder over from any earlier batch, whose workers may still be at work."""
    with writing(output):
        output.mkdir(parents=True, exist_ok=True)
        _sweep(output)
        folder = Path(tempfile.mkdtemp(prefix=_RUNNING, dir=output))
        shutil.copymode(output, folder)  # workers may run as other users
    try:
        save_model(model, folder / _MODEL)
        if polygons:
            rows = [(shape, ()) for shape in polygons.shapes]
            write_features(folder / _POLYGONS, polygons.crs, {}, rows)
        write_text(
            folder / _SETTINGS, json.dumps({"version": VERSION, **asdict(settings)}, default=sorted)
        )
        yield read_orders(folder)
    finally:
        if folder.exists():  # or the drafts there now are a later batch's
            _sweep(output)


@lru_cache(maxsize=1)
def read_orders(folder: Path) -> Orders:
    try:
        stored = json.loads((folder / _SETTINGS).read_bytes())
    except OSError as error:
        message = tr(
            "A worker cannot read '{folder}' ({cause}). Workers must see the scenes and the output "
            "folder under the same paths as this machine."
        )
        raise BayesCoverError(message.format(folder=folder.parent, cause=error.strerror)) from error
    if (version := stored.pop("version")) != VERSION:
        message = tr("A worker has BayesCover {theirs}. Install {ours} on every worker.")
        raise BayesCoverError(message.format(theirs=VERSION, ours=version))
    stored["extra"] = [_raster(entry) for entry in stored["extra"]]
    if isinstance(stored["mask"], dict):
        stored["mask"] = _raster(stored["mask"])
    model = load_model(folder / _MODEL)
    return Orders(folder, Settings(**stored), model, model_checksum(model))


def _raster(entry: dict[str, Any]) -> Raster:
    extra = {int(band): tuple(map(tuple, own)) for band, own in entry["extra_nodata"].items()}
    return Raster(entry["path"], entry["crs"], extra, frozenset(entry["ignored_nodata"]))


def _sweep(output: Path) -> None:
    """Withdraw all orders, and remove what killed processes have left half-written."""
    for pattern in f"{_RUNNING}*", f"{DRAFTS}*", f"{MAPS}/*/{UNFINISHED}*":
        for folder in list(output.glob(pattern)):
            shutil.rmtree(folder, ignore_errors=True)
    for folder in *output.glob(f"{MAPS}/*"), output / MAPS:
        with suppress(OSError):
            folder.rmdir()  # only if it is empty
