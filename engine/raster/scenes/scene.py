"""A scene, what its path tells of it, and its name."""

from __future__ import annotations

import os
import re
import zlib
from collections import Counter
from dataclasses import dataclass, replace
from pathlib import PurePath

from ...errors import InputError
from ...text import tr
from ..gdal_calls import file_name
from ..products.download import ARCHIVES
from ..products.sentinel2 import is_product_xml

# By suffix and not by content, so that a damaged scene fails by name and is not passed over.
RASTERS = (
    ".tif", ".tiff", ".gtiff", ".vrt", ".jp2", ".img", ".nc", ".bsq", ".bil", ".bip", ".dat",
    ".pix", ".ers", ".kea", ".ntf", ".sdat", ".rst", ".grd", ".hdf", ".h5", ".ecw", ".sid",
)  # fmt: skip
SCENE_SUFFIXES = *RASTERS, *ARCHIVES, ".safe"
_LONGEST_NAME = 100


@dataclass(frozen=True)
class Scene:
    name: str  # fit for a folder
    paths: tuple[str, ...]  # rasters to stack, or one product
    is_product: bool = False

    @classmethod
    def of(cls, *paths: str) -> Scene:
        first = PurePath(paths[0])
        is_metadata = is_product_xml(first.name) or first.name.lower() == "manifest.safe"
        is_product = is_metadata or "_MTL." in first.name or first.suffix.lower() in ARCHIVES
        is_product = is_product or os.path.isdir(first)
        name = file_name(first.parent.name if is_metadata else paths[0])
        name = re.sub(r"(_MTL|\.SAFE|\.tar)?\.[^.]*$", "", name, flags=re.IGNORECASE)
        return cls(folder_name(name), paths, is_product and len(paths) == 1)


def folder_name(name: str) -> str:
    """In letters that any system allows."""
    return re.sub(r'[<>:"/\\|?*\x00-\x1f]', "_", name)[:_LONGEST_NAME].strip(". ") or "scene"


def named_apart(scenes: list[Scene]) -> list[Scene]:
    """Namesakes gain their folder's name and, if that is not enough, a checksum of their paths."""
    for rename in _after_folder, _with_checksum:
        counts = Counter(scene.name.casefold() for scene in scenes)
        scenes = [
            replace(s, name=rename(s)) if counts[s.name.casefold()] > 1 else s for s in scenes
        ]
    return scenes


def cannot_read(error: OSError) -> None:
    message = tr("Cannot read '{name}': {cause}.")
    raise InputError(message.format(name=error.filename, cause=error.strerror))


def _after_folder(scene: Scene) -> str:
    return f"{folder_name(PurePath(scene.paths[0]).parent.name)}_{scene.name}"


def _with_checksum(scene: Scene) -> str:
    return f"{scene.name}_{zlib.crc32(ascii(scene.paths).encode()):08x}"
