"""The scenes in a folder, or those that a text file lists."""

from __future__ import annotations

import csv
import os
import re
import zlib
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path, PurePath

from ..errors import InputError
from ..job import Job
from ..staging import UNFINISHED
from ..text import tr
from .gdal_calls import file_name, gdal_exceptions, stored_file
from .products.choosing import find_products
from .products.download import ARCHIVES, Download, is_safe, product_folder
from .products.sentinel2 import is_product_xml
from .source import dataset_files, open_dataset
from .vrt_writer import MASK_SUFFIX, WARPED_SUFFIX

MOST_SCENES = 100_000
_MOST_FILES = 2_000_000
_MOST_LIST_BYTES = 64 * 2**20
# By suffix and not by content, so that a damaged scene fails by name and is not passed over.
_RASTERS = (
    ".tif", ".tiff", ".vrt", ".jp2", ".img", ".nc", ".bsq", ".bil", ".bip", ".dat", ".pix", ".ers",
    ".kea", ".ntf", ".sdat", ".rst", ".grd", ".hdf", ".h5", ".ecw", ".sid",
)  # fmt: skip
_HEADINGS = {"scene", "scenes", "path", "paths", "file", "files", "filename", "product", "input"}
_QUOTES = "'“”"  # beside those that CSV knows
_LONGEST_NAME = 100


@dataclass(frozen=True)
class Scene:
    name: str  # fit for a folder, and unique in any case
    paths: tuple[str, ...]  # rasters to stack, or one product
    is_product: bool = False


def find_scenes(given: Path | Sequence[str], left_out: Sequence[Path], job: Job) -> list[Scene]:
    """From a folder, a list file or the lines of one. Searching passes over `left_out`."""
    search = _Search({path.resolve() for path in left_out}, job)
    if not isinstance(given, Path):
        title, found = tr("the list"), search.listed(given, Path.cwd())
    elif given.is_file() and given.suffix.lower() not in (*_RASTERS, *ARCHIVES):
        title, found = f"'{given.name}'", search.listed(_lines(given), given.resolve().parent)
    elif given.exists():
        title, found = f"'{given.name}'", search.at(given.resolve())
    else:
        message = tr("'{path}' does not exist. Give a folder of scenes, or a file that lists them.")
        raise InputError(message.format(path=given))
    scenes = list(dict.fromkeys(found))
    if not scenes:
        message = tr(
            "There is no scene in {place}. A scene is a raster, or a Sentinel-2 or Landsat product."
        )
        raise InputError(message.format(place=title))
    if len(scenes) > MOST_SCENES:
        message = tr("There are {count:,} scenes, and the limit is {most:,}. Split the batch.")
        raise InputError(message.format(count=len(scenes), most=MOST_SCENES))
    return _named_apart(scenes)


@dataclass(frozen=True)
class _Search:
    left_out: set[Path]
    job: Job

    def listed(self, lines: Sequence[str], folder: Path) -> list[Scene]:
        scenes = []
        rows = [cells for line in lines if (cells := _cells(line.strip(), folder))]
        for number, cells in enumerate(rows):
            self.job.check()
            paths = [_located(cell, folder) for cell in cells]
            is_heading = number == 0 and cells[0].lower() in _HEADINGS
            if is_heading and not os.path.lexists(paths[0]):
                continue
            if len(paths) == 1 and os.path.exists(paths[0]):  # noqa: PTH110 (it never raises)
                scenes += self.at(Path(paths[0])) or [Scene(_title(paths[0]), (paths[0],), True)]
            else:
                scenes.append(Scene(_title(paths[0]), tuple(paths)))
        return scenes

    def at(self, path: Path) -> list[Scene]:
        if path.is_dir() and not is_safe(path):
            return self._in_folder(path)
        if path.suffix.lower() in _RASTERS:
            return [Scene(_title(path.name), (path.as_posix(),))]
        is_metadata = is_product_xml(path.name) or path.name.lower() == "manifest.safe"
        is_packed = path.is_dir() or path.suffix.lower() in ARCHIVES
        title = _title(path.parent.name if is_metadata else path.name).removesuffix("_MTL")
        return [Scene(title, (path.as_posix(),), is_packed or is_metadata or "_MTL." in path.name)]

    def _in_folder(self, folder: Path) -> list[Scene]:
        paths = list(self._walk(folder))
        whole = [path for path in paths if path.is_dir() or path.suffix.lower() in ARCHIVES]
        files = tuple(path.as_posix() for path in paths if not path.is_dir())
        scenes = [scene for path in whole for scene in self.at(path)]
        products, parts = _loose_products(Download(folder, folder.as_posix(), files))
        rasters = [path for path in files if _is_raster(path) and path not in parts]
        scenes += products + [Scene(_title(path), (path,)) for path in rasters]
        maps = set()
        for path in rasters:
            self.job.check()
            maps |= {path} if is_map(path) else set()
        # A VRT stands for the files that it reads, as an imported product's does.
        hidden = maps | _read_by([path for path in rasters if path not in maps])
        return sorted((s for s in scenes if s.paths[0] not in hidden), key=lambda s: s.paths)

    def _walk(self, top: Path) -> Iterator[Path]:
        """Files, and .SAFE folders."""
        seen, count = set(self.left_out), 0
        for parent, folders, names in os.walk(top, onerror=_cannot_list, followlinks=True):
            self.job.check()
            seen.add(Path(parent).resolve())
            inner = [Path(parent, name) for name in sorted(folders) if not _is_hidden(name)]
            inner = [path for path in inner if path.resolve() not in seen]
            folders[:] = [path.name for path in inner if not is_safe(path)]
            yield from (path for path in inner if is_safe(path))
            files = [Path(parent, name) for name in names if not _is_hidden(name)]
            yield from (path for path in files if path.resolve() not in self.left_out)
            if (count := count + len(names)) > _MOST_FILES:
                message = tr("'{name}' holds too many files to search. List the scenes in a file.")
                raise InputError(message.format(name=top.name))


def is_map(path: str) -> bool:
    """Whether we made this raster."""
    with suppress(RuntimeError), gdal_exceptions():
        return bool(open_dataset(path).GetMetadataItem("BAYESCOVER_METHOD"))
    return False


def _loose_products(download: Download) -> tuple[list[Scene], set[str]]:
    """Products that lie unpacked as a file a band, and every file that is part of one."""
    scenes, starts = [], defaultdict[str, list[str]](list)
    for files in find_products(download).values():
        bands = sorted(path for path in files if _is_raster(path))
        if len(bands) > 1 and _has_one_band(bands[0]):
            folder = product_folder(bands[0])
            start = re.sub(r"(SR_)?(B\d?)?$", "", os.path.commonprefix([*map(file_name, bands)]))
            scenes.append(Scene(_safe(start.strip("_.-") or file_name(folder)), (bands[0],), True))
            starts[folder].append(start)
    parts = {  # previews and quality layers too
        path
        for path in download.files
        if path.lower().endswith((".tif", ".tiff", ".jp2"))
        and file_name(path).startswith(tuple(starts[product_folder(path)]))
    }
    return scenes, parts


def _has_one_band(path: str) -> bool:
    with suppress(RuntimeError), gdal_exceptions():
        return open_dataset(path).RasterCount == 1
    return True


def _read_by(rasters: Sequence[str]) -> set[str]:
    """The other files that any VRTs among these read, and the archives and folders around them."""
    found = set()
    for path in (path for path in rasters if path.lower().endswith(".vrt")):
        with suppress(RuntimeError), gdal_exceptions():
            for file in dataset_files(open_dataset(path)) - {path}:
                inner = PurePath(os.path.normpath(stored_file(file)))
                found |= {place.as_posix() for place in (inner, *inner.parents)}
    return found


def _is_raster(path: str) -> bool:
    return path.lower().endswith(_RASTERS) and not path.endswith((MASK_SUFFIX, WARPED_SUFFIX))


def _is_hidden(name: str) -> bool:
    return name.startswith((".", "__MACOSX", "$RECYCLE", "lost+found", UNFINISHED))


def _cannot_list(error: OSError) -> None:
    message = tr("Cannot read '{name}': {cause}.")
    raise InputError(message.format(name=error.filename, cause=error.strerror))


def _lines(path: Path) -> list[str]:
    text = "\0"
    try:
        if path.stat().st_size <= _MOST_LIST_BYTES:
            text = path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError:
        pass
    except OSError as error:
        _cannot_list(error)
    if "\0" in text:
        message = tr("'{name}' is not a list in UTF-8 text. Save it as UTF-8, with a scene a line.")
        raise InputError(message.format(name=path.name))
    return text.splitlines()


def _cells(line: str, folder: Path) -> list[str]:
    """A line's paths. Commas and the like part them, unless they are in the name of a file."""
    for whole in line, line.strip(_QUOTES):
        if whole and os.path.lexists(_located(whole, folder)):
            return [whole]
    if line.startswith(("#", "sep=")):
        return []
    gap = next((mark for mark in "\t;," if mark in re.sub('"[^"]*"', "", line)), "\t")
    cells = next(csv.reader([line[: csv.field_size_limit()]], delimiter=gap, skipinitialspace=True))
    return [cell.strip().strip(_QUOTES) for cell in cells if cell.strip()]


def _located(text: str, folder: Path) -> str:
    """Relative paths start from the list's folder. GDAL's own names stay as they are."""
    if re.match(r"/vsi|\w{2,}:", text):
        return text
    path = folder / os.path.expanduser(text.replace("\\", "/"))  # noqa: PTH111 (it never raises)
    return PurePath(os.path.normpath(path)).as_posix()


def _title(path: str) -> str:
    return _safe(re.sub(r"(\.SAFE|\.tar)?\.[^.]*$", "", file_name(path), flags=re.I))


def _safe(name: str) -> str:
    """In letters that any system allows in a folder's name."""
    return re.sub(r'[<>:"/\\|?*\x00-\x1f]', "_", name)[:_LONGEST_NAME].strip(". ") or "scene"


def _named_apart(scenes: list[Scene]) -> list[Scene]:
    """Namesakes gain their folder's name and, if that is not enough, a checksum of their paths."""
    for rename in _after_folder, _with_checksum:
        counts = Counter(scene.name.casefold() for scene in scenes)
        scenes = [
            replace(s, name=rename(s)) if counts[s.name.casefold()] > 1 else s for s in scenes
        ]
    return scenes


def _after_folder(scene: Scene) -> str:
    return f"{_safe(PurePath(scene.paths[0]).parent.name)}_{scene.name}"


def _with_checksum(scene: Scene) -> str:
    return f"{scene.name}_{zlib.crc32(ascii(scene.paths).encode()):08x}"
