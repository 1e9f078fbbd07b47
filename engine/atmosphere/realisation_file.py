"""The realisations file: versioned JSON that holds data only. docs/files.md describes it."""

from __future__ import annotations

from dataclasses import asdict
from pathlib import Path, PurePath
from typing import Any

import numpy as np

from ..json_files import FileKind, json_text, numbers, positive, require
from ..models.bands import MOST_BANDS, Band
from ..staging import write_text
from ..text import tr
from .realisations import Collected, Drawn, Haze, Reflectance
from .table import AEROSOLS, LONGEST, MOST_DEPTH, MOST_DRAWS, SHORTEST, Geometry


def _kind() -> FileKind:
    return FileKind(
        "bayescover-realisations",
        1,
        unreadable=tr("Cannot read the realisations '{name}': {cause}."),
        foreign=tr(
            "'{name}' is not a BayesCover realisations file, or is damaged. Choose the JSON file "
            "that 'Draw aerosol error' or 'Collect realisations' wrote."
        ),
        newer=tr("The realisations '{name}' come from a newer BayesCover. Update the plugin."),
        damaged=tr("The realisations '{name}' are damaged ({cause}). Make them again."),
    )


def save_realisations(realisations: Drawn | Collected, draft: Path, folder: Path) -> None:
    """Files beneath `folder`, where the draft is to go, are named from there."""
    if isinstance(realisations, Drawn):
        fields = asdict(realisations)
        content = {k: list(v) if isinstance(v, tuple) and v else v for k, v in fields.items()}
    else:
        content = {
            "files": [
                PurePath(path).relative_to(folder).as_posix()
                if PurePath(path).is_relative_to(folder)
                else path
                for path in realisations.paths
            ]
        }
    write_text(draft, json_text(_kind().heading() | content))


def load_realisations(path: Path) -> Drawn | Collected:
    def parse(document: dict[str, Any]) -> Drawn | Collected:
        if "files" not in document:
            return _drawn(document)
        files, folder = document["files"], path.resolve().parent
        require(isinstance(files, list) and 2 <= len(files) <= MOST_DRAWS, "files")
        return Collected(tuple(f if f[:4] == "/vsi" else str(folder / f) for f in files))

    return _kind().load(path, parse)


def _drawn(document: dict[str, Any]) -> Drawn:
    count, seed, bands = document["count"], document["seed"], document["bands"]
    require(isinstance(count, int) and 1 <= count <= MOST_DRAWS, "count")
    require(isinstance(seed, int) and seed >= 0, "seed")
    require(len(document["product_ids"]) == len(bands) <= MOST_BANDS, "bands")
    reflectances = tuple(_reflectance(entry, len(bands)) for entry in document["reflectances"])
    size = len(reflectances)
    return Drawn(
        count,
        tuple(map(str, document["product_ids"])),
        tuple(map(Band.from_entry, bands)),
        reflectances,
        tuple(_haze(entry, size, count) for entry in document["hazes"]),
        None if document["noise"] is None else numbers([document], "noise", size, size)[0],
        seed,
    )


def _reflectance(entry: dict[str, Any], band_count: int) -> Reflectance:
    wavelength, width, offset = (
        numbers([entry], key).item() for key in ("wavelength", "width", "offset")
    )
    require(isinstance(entry["band"], int) and 0 <= entry["band"] < band_count, "band")
    require(SHORTEST <= wavelength <= LONGEST and 0 <= width < SHORTEST, "wavelength")
    return Reflectance(entry["band"], wavelength, width, positive([entry], "scale").item(), offset)


def _haze(entry: dict[str, Any], band_count: int, draw_count: int) -> Haze:
    members = tuple(entry["members"])
    require(members and all(isinstance(i, int) and 0 <= i < band_count for i in members), "members")
    require(entry["aerosol"] in AEROSOLS, "aerosol")
    geometry = Geometry(**{k: numbers([entry["geometry"]], k).item() for k in entry["geometry"]})
    require(geometry.is_in_table, "geometry")
    depths = np.r_[numbers([entry], "depth"), numbers([entry], "draws", draw_count)[0]]
    require(depths.min() >= 0 and depths.max() <= MOST_DEPTH, "draws")
    uncertainty = entry["uncertainty"] and positive([entry], "uncertainty").item()
    require(depths[0] > 0 or not uncertainty, "depth")
    depth, *draws = depths.tolist()
    return Haze(members, entry["aerosol"], geometry, depth, uncertainty, tuple(draws))
