"""The files of a download, in a folder or an archive."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from xml.etree.ElementTree import ParseError

from osgeo import gdal

from ...errors import InputError
from ...text import tr
from ..gdal_calls import file_name, gdal_exceptions

ARCHIVES = {".zip": "/vsizip/", ".tar": "/vsitar/", ".tgz": "/vsitar/", ".gz": "/vsitar/"}
_DEEPEST = 5  # folders: a .SAFE within a folder of its own name has its bands at this depth
_MOST_FILES = 20_000


@dataclass(frozen=True)
class Download:
    chosen: Path  # the folder, archive or file that the user gave
    root: str  # the folder or archive around the files, as GDAL names it
    files: tuple[str, ...]

    @classmethod
    def at(cls, chosen: Path) -> Download:
        """A file that is no archive stands for the product around it."""
        if not chosen.exists():
            raise InputError(tr("The product '{path}' does not exist.").format(path=chosen))
        chosen = chosen.resolve()
        prefix = ARCHIVES.get(chosen.suffix.lower(), "") if chosen.is_file() else ""
        root, depth = chosen, _DEEPEST
        if chosen.is_file() and not prefix:
            safes = (folder for folder in chosen.parents[:_DEEPEST] if is_safe(folder))
            root = next(safes, None) or Path(product_folder(chosen.as_posix()))
            depth = _DEEPEST if is_safe(root) else 1
        with gdal.ExceptionMgr(useExceptions=False), gdal.quiet_errors():
            files = tuple(islice(_walk(prefix + root.as_posix(), depth), _MOST_FILES + 1))
        if len(files) > _MOST_FILES:
            message = tr("'{name}' holds too many files to be one product. Choose its own folder.")
            raise InputError(message.format(name=root.name))
        if prefix and not files:
            message = tr("Cannot open the archive '{name}'. It may be incomplete: get it again.")
            raise InputError(message.format(name=chosen.name))
        return cls(chosen, prefix + root.as_posix(), files)

    @property
    def chosen_file(self) -> str:
        """Empty if a folder or an archive was chosen."""
        return self.chosen.as_posix() if self.chosen.as_posix() in self.files else ""

    def within(self, path: str) -> str:
        return path.removeprefix(self.root).lstrip("/")

    def named(self, pattern: str) -> list[str]:
        """The files whose whole names match, in any case."""
        return [path for path in self.files if re.fullmatch(pattern, file_name(path), re.I)]


@contextmanager
def metadata_file(path: str) -> Iterator[bytes]:
    """A file's bytes, for a block in which anything missing or malformed is the file's fault."""
    try:
        with gdal_exceptions():
            handle = gdal.VSIFOpenL(path, "rb")
            try:
                content = bytes(gdal.VSIFReadL(1, gdal.VSIStatL(path).size, handle) or b"")
            finally:
                gdal.VSIFCloseL(handle)
        yield content
    except (RuntimeError, ParseError, LookupError, ValueError, TypeError, ArithmeticError) as error:
        message = tr("Cannot read the metadata '{name}' ({cause}). Download the product again.")
        raise InputError(message.format(name=file_name(path), cause=error)) from error


def product_folder(path: str) -> str:
    """The folder that a file's product fills: above Sentinel-2's granule or resolution folders."""
    return re.sub(r"(/GRANULE/.*|/DATASTRIP/.*|(/R[126]0m)?/[^/]*)$", "", path, count=1)


def is_safe(folder: Path) -> bool:
    return (folder / "GRANULE").is_dir()


def _walk(root: str, depth: int) -> Iterator[str]:
    folders = [root]
    for _ in range(depth + 1):
        parents, folders = folders, []
        for parent in parents:
            # Archives made on a Mac hold a hidden twin of every file.
            for name in sorted(n for n in gdal.ReadDir(parent) or () if not n.startswith(".")):
                status = gdal.VSIStatL(f"{parent}/{name}")
                if status and status.IsDirectory():
                    folders.append(f"{parent}/{name}")
                else:
                    yield f"{parent}/{name}"
