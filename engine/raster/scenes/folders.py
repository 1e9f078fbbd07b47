"""The scenes in a folder and its subfolders."""

from __future__ import annotations

import os
import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from pathlib import Path, PurePath

from ...errors import InputError
from ...job import Job
from ...staging import UNFINISHED
from ...text import listing, tr
from ..gdal_calls import file_name, gdal_exceptions, stored_file
from ..grid import Grid, GridMapping
from ..products.choosing import find_products
from ..products.download import ARCHIVES, Download, is_safe, product_folder
from ..provenance import is_map, metadata_of
from ..source import Raster, describe, open_dataset
from ..vrt_writer import MASK_SUFFIX, WARPED_SUFFIX
from .scene import RASTERS, Scene, cannot_read, folder_name

_MOST_FILES = 2_000_000
_HIDDEN = ".", "__MACOSX", "$RECYCLE", "lost+found", UNFINISHED
_UNFINISHED_DOWNLOADS = ".part", ".crdownload", ".incomplete"
_SIDECARS = ".xml", ".ovr", ".qml", ".hdr", ".prj", ".tfw", ".msk", ".json", ".txt", ".csv"
_PICTURE = re.compile(r"(?<![a-z])(TCI|PVI|visual|preview|thumb\w*|true.?colou?r)(?![a-z])", re.I)
_MAPS_OF_A_SCENE = {"scene.json", "classes.tif"}  # the folder of one, in a batch's output


def scenes_in(folder: Path, left_out: Collection[Path], job: Job) -> list[Scene]:
    """In the order of their paths. What is passed over is named in the log."""
    paths = [path.as_posix() for path in _walk(folder, left_out, job)]
    files = tuple(path for path in paths if not os.path.isdir(path))
    scenes, parts = _loose_products(Download(folder, folder.as_posix(), files))
    others = []
    for path in sorted(set(paths) - parts):
        job.check()
        if not _may_be_scene(path):
            others += [] if path.lower().endswith(_SIDECARS) else [path]
        elif not _is_ours(path):
            scenes.append(Scene.of(path))
    doubles = _doubles(scenes, parts)
    for text, passed in (
        (tr("Files that are not scenes: {names}."), others),
        (tr("Passed over, because another scene has the same pixels: {names}."), sorted(doubles)),
    ):
        if passed:
            job.note(text.format(names=listing(map(file_name, passed))))
    return sorted((s for s in scenes if s.paths[0] not in doubles), key=lambda scene: scene.paths)


def _walk(top: Path, left_out: Collection[Path], job: Job) -> Iterator[Path]:
    """Files, and .SAFE folders."""
    seen, count = set[Path](), 0
    for parent, folders, names in os.walk(top, onerror=cannot_read, followlinks=True):
        job.check()
        seen.add(Path(parent).resolve())
        inner = [Path(parent, name) for name in sorted(folders) if not name.startswith(_HIDDEN)]
        inner = [path for path in inner if path.resolve() not in seen]
        folders[:] = [path.name for path in inner if not is_safe(path)]
        yield from (path for path in inner if is_safe(path))
        if not _MAPS_OF_A_SCENE.issubset(names):
            files = [Path(parent, name) for name in names if not name.startswith(_HIDDEN)]
            yield from (path for path in files if Path(os.path.realpath(path)) not in left_out)
        if (count := count + len(names)) > _MOST_FILES:
            message = tr("'{name}' holds too many files to search. List the scenes in a file.")
            raise InputError(message.format(name=top.name))


def _may_be_scene(path: str) -> bool:
    """Unfinished downloads and links to nothing count too, so that they fail by name."""
    suffix = PurePath(path).suffix.lower()
    if suffix in (*RASTERS, *ARCHIVES, *_UNFINISHED_DOWNLOADS) or not os.path.isfile(path):
        return True
    headers = Path(f"{path}.hdr"), Path(path).with_suffix(".hdr")  # ENVI's files have any suffix
    return suffix in ("", ".bin", ".envi", ".raw") and any(map(os.path.isfile, headers))


def _is_ours(path: str) -> bool:
    is_raster = path.lower().endswith(RASTERS)  # opening an archive would unpack it
    return is_raster and (path.endswith((MASK_SUFFIX, WARPED_SUFFIX)) or is_map(path))


def _loose_products(download: Download) -> tuple[list[Scene], set[str]]:
    """Products that lie unpacked as a file a band, and every raster that is part of one."""
    scenes, starts = [], defaultdict[str, list[str]](list)
    for files in find_products(download).values():
        bands = sorted(path for path in files if path.lower().endswith(RASTERS))
        if len(bands) > 1 and not _is_whole_scene(bands[0]):
            folder = product_folder(bands[0])
            start = re.sub(r"(SR_)?(B\d?)?$", "", os.path.commonprefix([*map(file_name, bands)]))
            name = folder_name(start.strip("_.-") or file_name(folder))
            scenes.append(Scene(name, (bands[0],), is_product=True))
            starts[folder].append(start)
    parts = {  # previews and quality layers too
        path
        for path in download.files
        if path.lower().endswith((".tif", ".tiff", ".jp2"))
        and file_name(path).startswith(tuple(starts[product_folder(path)]))
        and not _is_whole_scene(path)
    }
    return scenes, parts


def _is_whole_scene(path: str) -> bool:
    """And neither one band nor a picture."""
    with suppress(RuntimeError), gdal_exceptions():
        return not _PICTURE.search(file_name(path)) and open_dataset(path).RasterCount > 1
    return False


def _doubles(scenes: Sequence[Scene], parts: set[str]) -> set[str]:
    """A VRT replaces the scenes that it shows in full. A crop, a quick look or an import yields."""
    known, doubles = {scene.paths[0] for scene in scenes} | parts, set()
    for path in sorted(path for path in known if path.lower().endswith(".vrt")):
        with suppress(InputError):  # it fails later, by name
            vrt = describe(Raster(path))
            files = [PurePath(os.path.normpath(stored_file(file))) for file in vrt.files]
            read = {p.as_posix() for file in files for p in (file, *file.parents)} & known - {path}
            is_import = "BAYESCOVER_VERSION" in metadata_of(path)
            if read and not is_import and _shows_in_full(vrt.grid, set(vrt.files) & read):
                doubles |= read
            elif read:
                doubles.add(path)
    return doubles


def _shows_in_full(grid: Grid, paths: Collection[str]) -> bool:
    for own in (describe(Raster(path)).grid for path in paths):
        mapping = GridMapping(own, grid)
        if not (mapping.magnification() > 0.9 and grid.holds(*mapping(*own.lattice())).all()):
            return False
    return True
