"""Lists of scenes: a path on each line, or a table with columns of paths."""

from __future__ import annotations

import csv
import os
import re
from collections.abc import Sequence
from pathlib import Path, PurePath

from ...errors import InputError
from ...job import Job
from ...text import listing, tr
from .scene import SCENE_SUFFIXES, cannot_read

_MOST_BYTES = 64 * 2**20
_QUOTES = "\"'“”"
_GAPS = "\t;,"
_GDAL_NAME = re.compile(r"/vsi|\w{2,}:\S")


def listed_paths(path: Path, job: Job) -> list[list[str]]:
    """Each scene's paths."""
    folder = path.resolve().parent
    lines = [line.strip() for line in _text(path).splitlines()]
    lines = [line for line in lines if line and not _is_comment(line, folder)]
    whole = [[line.strip(_QUOTES)] for line in lines]
    # A path that has a comma in it, in a list that has no columns.
    lines = [
        f'"{own}"' if _exists(own, folder) else line
        for line, (own,) in zip(lines, whole, strict=True)
    ]
    rows = max(
        [whole, *(_table(lines, gap, path) for gap in _GAPS)],
        key=lambda rows: sum(_exists(cell, folder) + _is_scene(cell) for r in rows for cell in r),
    )
    columns = _path_columns(rows, folder)
    scenes, passed = [], []
    for number, row in enumerate(filter(any, rows)):
        job.check()
        cells = [row[column] for column in columns if column < len(row) and row[column]]
        is_heading = not number and not any(_may_be_path(cell, folder) for cell in cells)
        if cells and not is_heading:
            scenes.append([located(cell, folder) for cell in cells])
        else:
            passed.append(", ".join(filter(None, row)))
    if passed:
        job.note(tr("Lines that name no scene: {lines}.").format(lines=listing(map(repr, passed))))
    return scenes


def located(text: str, folder: Path) -> str:
    """Relative paths start from the folder. GDAL's own names stay as they are."""
    if _GDAL_NAME.match(text):
        return text
    path = folder / os.path.expanduser(text.replace("\\", "/"))  # noqa: PTH111 (it never raises)
    return PurePath(os.path.normpath(path)).as_posix()


def _text(path: Path) -> str:
    text = "\0"
    try:
        if path.stat().st_size <= _MOST_BYTES:
            text = path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError:
        pass
    except OSError as error:
        cannot_read(error)
    if "\0" in text:
        message = tr("'{name}' is not a list in UTF-8 text. Save it as UTF-8, a scene per line.")
        raise InputError(message.format(name=path.name))
    return text


def _is_comment(line: str, folder: Path) -> bool:
    """Rows of a table can begin with '#N/A' or '#3' too, and files' names with '#'."""
    if not line.startswith("#"):
        return line.startswith("sep=")
    first, *others = (cell.strip(_QUOTES + " ") for cell in re.split(f"[{_GAPS}]", line))
    is_row = not line.startswith("# ") and not _is_scene(first) and any(map(_is_scene, others))
    return not (is_row or _exists(first, folder))


def _table(lines: Sequence[str], gap: str, path: Path) -> list[list[str]]:
    try:
        rows = list(csv.reader(lines, delimiter=gap, skipinitialspace=True))
    except csv.Error as error:
        message = tr("Cannot read '{name}': {cause}.")
        raise InputError(message.format(name=path.name, cause=error)) from error
    return [[cell.strip().strip(_QUOTES) for cell in row] for row in rows]


def _path_columns(rows: Sequence[Sequence[str]], folder: Path) -> list[int]:
    """Those with files, or else the first with a folder. A region may be named like a folder."""
    cells = [(column, cell) for row in rows for column, cell in enumerate(row) if cell]
    files = {k for k, cell in cells if _is_scene(cell) or os.path.isfile(located(cell, folder))}
    return sorted(files) or [min((k for k, cell in cells if _exists(cell, folder)), default=0)]


def _exists(cell: str, folder: Path) -> bool:
    return bool(cell) and os.path.lexists(located(cell, folder))


def _is_scene(cell: str) -> bool:
    return cell.lower().endswith(SCENE_SUFFIXES) or cell.startswith("/vsi")


def _may_be_path(cell: str, folder: Path) -> bool:
    return _is_scene(cell) or _exists(cell, folder) or bool(re.search(r"[/\\]|\d{6}", cell))
